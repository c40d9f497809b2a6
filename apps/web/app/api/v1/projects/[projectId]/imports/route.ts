import { InputError } from "@etymon/engine/input-error";
import { MAX_FILE_BYTES } from "@etymon/formats/limits";
import { startImport } from "@etymon/server/imports/start-import";
import { uploadSchema } from "@etymon/server/imports/upload";
import { readBytes, readQuery } from "@/http/request-body";
import { tokenRoute } from "@/http/route";

const querySchema = uploadSchema.shape.options
  .pick({ language: true, encoding: true, sheet: true, definitionLanguage: true, judgments: true })
  .extend({ name: uploadSchema.shape.name })
  .strict();

export const POST = tokenRoute<"projectId">(async ({ actor, projectId, request }) => {
  const { name, ...options } = readQuery(request, querySchema);
  if (request.headers.get("content-type")?.startsWith("multipart/"))
    throw new InputError("Send the file itself as the body, not a form: with curl, use --data-binary @FILE.");
  return startImport(actor, projectId, { name, options, bytes: await readBytes(request, MAX_FILE_BYTES) });
});
