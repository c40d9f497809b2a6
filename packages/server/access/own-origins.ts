import { readConfig } from "../config";

/** The origins of our own pages: the configured address, and whichever name the browser used to reach this server. */
export function ownOrigins(headers?: Headers): string[] {
  const { url } = readConfig();
  const host = headers?.get("host");
  return host ? [url, `${new URL(url).protocol}//${host}`] : [url];
}
