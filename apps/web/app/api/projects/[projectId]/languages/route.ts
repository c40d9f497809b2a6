import { addLanguage, newLanguageSchema } from "@etymon/server/languages/add-language";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  addLanguage(actor, projectId, await readJson(request, newLanguageSchema)),
);
