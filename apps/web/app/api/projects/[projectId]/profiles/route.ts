import { MAX_PROFILE_BYTES } from "@etymon/formats/orthography/limits";
import { readProfileFile } from "@etymon/server/spelling/read-profile-file";
import { readBytes } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  readProfileFile(actor, projectId, await readBytes(request, MAX_PROFILE_BYTES)),
);
