import { MAX_FILE_BYTES } from "@etymon/formats/limits";
import { type Upload, uploadSchema } from "@etymon/server/imports/upload";
import { parseJson, readBytes } from "./request-body";

/** The request's body is the file, and its `upload` parameter the file's name and options. */
export async function readUpload(request: Request): Promise<Upload> {
  const description = parseJson(new URL(request.url).searchParams.get("upload") ?? "", uploadSchema);
  return { ...description, bytes: await readBytes(request, MAX_FILE_BYTES) };
}
