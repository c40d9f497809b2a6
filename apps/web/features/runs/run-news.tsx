import type { RunNews as News } from "@etymon/server/runs/compare-runs";
import { X } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Link } from "@/ui/link";
import { useLocale, useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import type { Listing } from "../review/use-listing";
import { queryOf } from "../review/view";
import { messages } from "./messages";
import { useRuns } from "./use-runs";

const LINK = "cursor-pointer text-accent underline";
/** How long the queue tells of a run that has ended. */
const NEWS_MS = 5 * 60_000;

const countNew = (news: News) => news.fresh + news.extending;

/** The proposals that are most worth a look. */
function noveltyOf(news: News) {
  if (countNew(news) > 0) return "new";
  return news.changed > 0 ? "changed" : undefined;
}

function Changes({ run, news }: { run: number; news: News }) {
  const t = useMessages(messages).news;
  const sentences = [
    news.extending > 0 && t.extending(news.extending),
    news.changed > 0 && t.changed(news.changed),
    news.gone > 0 && t.gone(news.gone),
  ];
  return (
    <>
      <span className="font-medium text-ink">{t.fresh(run, countNew(news))}</span> {sentences
        .filter(Boolean)
        .join(" ")}{" "}
    </>
  );
}

/** What the run under review brought that the one before it had not. */
export function RunNews() {
  const t = useMessages(messages).news;
  const { id: projectId, runId } = useProject();
  const run = useRuns().data?.find(({ id }) => id === runId);
  const news = run?.summary?.news;
  if (!news) return null;
  const novelty = noveltyOf(news);
  return (
    <p className="border-rule border-t pt-3 text-muted">
      <Changes run={run.number} news={news} />
      {news.repeated > 0 && `${t.repeated(news.repeated)} `}
      {news.settled > 0 && `${t.settled(news.settled)} `}
      {news.conflicting > 0 && (
        <Link href={`/projects/${projectId}/sets${queryOf({ status: "overruled" })}`} className={LINK}>
          {t.conflicting(news.conflicting)}
        </Link>
      )}{" "}
      {novelty && (
        <Link href={`/projects/${projectId}/queue${queryOf({ novelty })}`} className={LINK}>
          {t.show[novelty]}
        </Link>
      )}
    </p>
  );
}

/** A line of the filter bar: what a run that has just ended changed, or why it failed. */
export function QueueNews({ listing: { view, setView } }: { listing: Listing }) {
  const t = useMessages(messages).news;
  const locale = useLocale();
  const { runId } = useProject();
  const [openedAt] = useState(Date.now);
  const [dismissed, setDismissed] = useState<string>();
  const run = useRuns().data?.find(({ id, error }) => error || id === runId);
  const news = run?.summary?.news;
  if (!run?.finishedAt || run.id === dismissed || openedAt - Date.parse(run.finishedAt) > NEWS_MS) return null;
  if (!news && !run.error) return null;
  const novelty = news && noveltyOf(news);
  return (
    <div role="status" className="flex w-full items-center gap-3 text-[13px] text-muted">
      <p>
        {news ? <Changes run={run.number} news={news} /> : <span className="text-danger">{run.error?.[locale]}</span>}
      </p>
      {novelty && !view.novelty && (
        <button type="button" className={`${LINK} shrink-0`} onClick={() => setView({ novelty, status: null })}>
          {t.show[novelty]}
        </button>
      )}
      <Button small tone="quiet" aria-label={t.dismiss} onClick={() => setDismissed(run.id)}>
        <X />
      </Button>
    </div>
  );
}
