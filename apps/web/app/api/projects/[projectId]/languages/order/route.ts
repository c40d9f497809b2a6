import { orderLanguages, orderSchema } from "@etymon/server/languages/order-languages";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  orderLanguages(actor, projectId, await readJson(request, orderSchema)),
);
