import { openLayer } from "@etymon/server/layers/open-layer";
import { syncLayer, syncSchema } from "@etymon/server/layers/sync-layer";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

/** Room for a bulk edit of every proposal in a very large project. */
const MAX_SYNC_BYTES = 100e6;

export const GET = route<"projectId" | "layerId">(({ actor, projectId, layerId }) =>
  openLayer(actor, { projectId, layerId }),
);

export const POST = route<"projectId" | "layerId">(async ({ actor, projectId, layerId, request }) =>
  syncLayer(actor, { projectId, layerId }, await readJson(request, syncSchema, MAX_SYNC_BYTES)),
);
