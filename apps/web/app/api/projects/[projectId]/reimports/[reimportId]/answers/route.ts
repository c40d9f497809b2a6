import { answerQuestions, answerSchema } from "@etymon/server/reimports/answer-questions";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId" | "reimportId">(async ({ actor, request, ...address }) =>
  answerQuestions(actor, address, await readJson(request, answerSchema)),
);
