import { chooseLevel, levelChoiceSchema } from "@etymon/server/projects/choose-level";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  chooseLevel(actor, projectId, await readJson(request, levelChoiceSchema)),
);
