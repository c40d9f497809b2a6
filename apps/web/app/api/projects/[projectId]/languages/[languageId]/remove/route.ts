import { removeLanguage } from "@etymon/server/languages/remove-language";
import { route } from "@/http/route";

export const POST = route<"projectId" | "languageId">(({ actor, projectId, languageId }) =>
  removeLanguage(actor, projectId, Number(languageId)),
);
