import { listForms } from "@etymon/server/spelling/list-forms";
import { route } from "@/http/route";

export const GET = route<"projectId" | "dictionaryId">(
  async ({ actor, projectId, dictionaryId }) =>
    new Response(await listForms(actor, projectId, Number(dictionaryId)), {
      headers: { "Content-Type": "application/json", "Cache-Control": "no-store" },
    }),
);
