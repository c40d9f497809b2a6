import { Readable } from "node:stream";
import { downloadExport } from "@etymon/server/exports/get-export";
import { route } from "@/http/route";

/** The printable page is shown, not saved. It needs its own styles and our font, and may run nothing. */
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; font-src 'self'; form-action 'none'; frame-ancestors 'none'";

export const GET = route<"projectId" | "exportId">(async ({ actor, projectId, exportId }) => {
  const { name, mediaType, size, chunks } = await downloadExport(actor, projectId, exportId);
  const disposition = mediaType.startsWith("text/html") ? "inline" : "attachment";
  return new Response(Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream, {
    headers: {
      "Content-Type": mediaType,
      "Content-Length": String(size),
      "Content-Disposition": `${disposition}; filename*=UTF-8''${encodeURIComponent(name)}`,
      "Content-Security-Policy": POLICY,
      "Cache-Control": "no-store",
    },
  });
});
