import { type NextRequest, NextResponse } from "next/server";

/** Gives each page a content security policy: only our own scripts run, and nothing is fetched from another host. */
export function proxy(request: NextRequest) {
  const policy = [
    "default-src 'self'",
    `script-src 'nonce-${btoa(crypto.randomUUID())}' 'strict-dynamic'`,
    "style-src 'self'",
    "style-src-attr 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
  // Next reads the nonce from the request's copy of the policy, and puts it on its scripts.
  const headers = new Headers(request.headers);
  headers.set("Content-Security-Policy", policy);
  return NextResponse.next({ request: { headers }, headers: { "Content-Security-Policy": policy } });
}

// A proxy makes Next buffer and cut off request bodies, so the API stays out of it.
export const config = { matcher: "/((?!api/|_next/static/|fonts/).*)" };
