import { resolve } from "node:path";

const root = resolve(import.meta.dirname, "../..");

/** @type {import("next").NextConfig} */
export default {
  turbopack: { root },
  outputFileTracingRoot: root,
  // Next would reach these through links in .next, which `npm pack` leaves out.
  transpilePackages: ["pg", "@prisma/client"],
  // `npm run typecheck` checks all source at once.
  typescript: { ignoreBuildErrors: true },
  poweredByHeader: false,
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "Referrer-Policy", value: "same-origin" },
      ],
    },
    // The browser would otherwise ask for the icon again at every click.
    { source: "/(fonts/.+|icon.svg)", headers: [{ key: "Cache-Control", value: "public, max-age=2592000" }] },
  ],
};
