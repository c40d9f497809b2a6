import { handleAuthRequest } from "@etymon/server/accounts/auth";
import { readBytes } from "@/http/request-body";
import { openRoute } from "@/http/route";

export const GET = openRoute(handleAuthRequest);

export const POST = openRoute(async (request) => {
  const { url, method, headers } = request;
  return handleAuthRequest(new Request(url, { method, headers, body: await readBytes(request, 1e4) }));
});
