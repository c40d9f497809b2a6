import { useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { useRuns } from "./use-runs";

/** What the run under review brought that the one before it had not. */
export function RunNews() {
  const t = useMessages(messages);
  const { runId } = useProject();
  const run = useRuns().data?.find(({ id }) => id === runId);
  const news = run?.summary?.news;
  if (!news) return null;
  const sentences = [
    news.extending > 0 && t.news.extending(news.extending),
    news.repeated > 0 && t.news.repeated(news.repeated),
    news.settled > 0 && t.news.settled(news.settled),
    news.conflicting > 0 && t.news.conflicting(news.conflicting),
  ];
  return (
    <p className="border-rule border-t pt-3 text-muted">
      <span className="font-medium text-ink">{t.news.fresh(run.number, news.fresh + news.extending)}</span>{" "}
      {sentences.filter(Boolean).join(" ")}
    </p>
  );
}
