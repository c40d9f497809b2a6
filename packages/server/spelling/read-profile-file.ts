import { type ProfileReading, readProfile } from "@etymon/formats/orthography/read";
import { type Actor, requireRole } from "../access/require-role";

/** The rules of an uploaded profile, for the editor. Nothing is stored. */
export async function readProfileFile(actor: Actor, projectId: string, bytes: Uint8Array): Promise<ProfileReading> {
  await requireRole(actor, projectId, "curator");
  return readProfile(bytes);
}
