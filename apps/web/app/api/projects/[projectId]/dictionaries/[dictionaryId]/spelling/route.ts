import { spellingSchema, startRespelling } from "@etymon/server/spelling/start-respelling";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId" | "dictionaryId">(async ({ actor, projectId, dictionaryId, request }) =>
  startRespelling(actor, projectId, Number(dictionaryId), await readJson(request, spellingSchema, 2e6)),
);
