import { listDifferences, pageSchema } from "@etymon/server/reimports/list-differences";
import { readQuery } from "@/http/request-body";
import { route } from "@/http/route";

export const GET = route<"projectId" | "reimportId">(({ actor, request, ...address }) =>
  listDifferences(actor, address, readQuery(request, pageSchema)),
);
