import { dictionaryChangeSchema, updateDictionary } from "@etymon/server/languages/update-dictionary";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId" | "dictionaryId">(async ({ actor, projectId, dictionaryId, request }) =>
  updateDictionary(actor, projectId, Number(dictionaryId), await readJson(request, dictionaryChangeSchema)),
);
