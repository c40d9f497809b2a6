import { affixesSchema, setAffixes } from "@etymon/server/spelling/set-affixes";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId" | "languageId">(async ({ actor, projectId, languageId, request }) =>
  setAffixes(actor, projectId, Number(languageId), await readJson(request, affixesSchema)),
);
