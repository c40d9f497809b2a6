import { checkHealth } from "@etymon/server/queue/health";
import { openRoute } from "@/http/route";

export const GET = openRoute(async () => {
  const health = await checkHealth();
  return Response.json(health, { status: health.database && health.worker ? 200 : 503 });
});
