import { listDifferences, pageSchema } from "@etymon/server/reimports/list-differences";
import { route } from "@/http/route";

export const GET = route<"projectId" | "reimportId">(({ actor, request, ...address }) =>
  listDifferences(actor, address, pageSchema.parse(Object.fromEntries(new URL(request.url).searchParams))),
);
