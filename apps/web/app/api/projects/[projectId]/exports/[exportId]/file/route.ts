import { downloadExport } from "@etymon/server/exports/get-export";
import { route } from "@/http/route";

export const GET = route<"projectId" | "exportId">(async ({ actor, projectId, exportId }) => {
  const { fileName, bytes } = await downloadExport(actor, projectId, exportId);
  return new Response(bytes, {
    headers: {
      "Content-Type": "text/tab-separated-values; charset=utf-8",
      "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(fileName)}`,
      "Cache-Control": "no-store",
    },
  });
});
