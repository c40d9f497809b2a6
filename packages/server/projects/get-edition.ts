import { type Actor, requireRole } from "../access/require-role";
import { readEdition } from "./read-edition";

/** A short text that changes when anyone changes the project's dictionaries, so that open screens can follow. */
export async function getEdition(actor: Actor, projectId: string): Promise<string> {
  await requireRole(actor, projectId, "viewer");
  return readEdition(projectId);
}
