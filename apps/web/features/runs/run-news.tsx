import Link from "next/link";
import { useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import { queryOf } from "../review/view";
import { messages } from "./messages";
import { useRuns } from "./use-runs";

/** What the run under review brought that the one before it had not. */
export function RunNews() {
  const t = useMessages(messages);
  const { id: projectId, runId } = useProject();
  const run = useRuns().data?.find(({ id }) => id === runId);
  const news = run?.summary?.news;
  if (!news) return null;
  const sentences = [
    news.extending > 0 && t.news.extending(news.extending),
    news.repeated > 0 && t.news.repeated(news.repeated),
    news.settled > 0 && t.news.settled(news.settled),
  ];
  return (
    <p className="border-rule border-t pt-3 text-muted">
      <span className="font-medium text-ink">{t.news.fresh(run.number, news.fresh + news.extending)}</span>{" "}
      {sentences.filter(Boolean).join(" ")}{" "}
      {news.conflicting > 0 && (
        <Link href={`/projects/${projectId}/sets${queryOf({ status: "overruled" })}`} className="text-accent underline">
          {t.news.conflicting(news.conflicting)}
        </Link>
      )}
    </p>
  );
}
