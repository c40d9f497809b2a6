import type { Problem } from "@etymon/formats/entry";
import { useInfiniteQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { get } from "@/http/api";
import { Button, buttonClass } from "@/ui/button";
import { useLocale, useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { listMessages } from "./list-messages";
import { Problems } from "./problems";

/** The rows that the import at `path` skipped or changed, a page at a time. */
export function ImportReport({ path, total }: { path: string; total: number }) {
  const t = useMessages(listMessages);
  const report = useInfiniteQuery({
    queryKey: ["import report", path],
    queryFn: ({ pageParam }) => get<Problem[]>(`${path}/report?from=${pageParam}`),
    initialPageParam: 0,
    getNextPageParam: (page, _, from) => (from + page.length < total ? from + page.length : null),
    staleTime: "static",
  });
  return (
    <div className="mt-2 grid grid-cols-1 gap-2 rounded border border-rule bg-paper px-3 py-2">
      <ErrorNotice error={report.error} />
      {report.data && <Problems problems={report.data.pages.flat()} total={total} />}
      <div className="flex gap-2">
        {report.hasNextPage && (
          <Button small disabled={report.isFetching} onClick={() => report.fetchNextPage()}>
            {t.showMore}
          </Button>
        )}
        <a href={`/api${path}/report/file?locale=${useLocale()}`} download className={buttonClass({ small: true })}>
          <Download /> {t.download}
        </a>
      </div>
    </div>
  );
}
