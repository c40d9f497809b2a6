import { languageChangeSchema, updateLanguage } from "@etymon/server/languages/update-language";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId" | "languageId">(async ({ actor, projectId, languageId, request }) =>
  updateLanguage(actor, projectId, Number(languageId), await readJson(request, languageChangeSchema)),
);
