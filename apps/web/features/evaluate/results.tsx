import type { Report } from "@etymon/server/evaluation/report";
import type { EvaluationRequest, Reference } from "@etymon/server/evaluation/start-evaluation";
import type { Run } from "@etymon/server/runs/list-runs";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { jobDone, post } from "@/http/api";
import { buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { EmptyState } from "@/ui/page";
import { useLayerState } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { messages as runMessages } from "../runs/messages";
import { CurvePlot } from "./curve-plot";
import { messages } from "./messages";
import { Mistakes } from "./mistakes";
import { ScoreTable } from "./score-table";
import { LOOKS } from "./series";

function useReport(request: EvaluationRequest) {
  const path = `/projects/${useProject().id}/evaluations`;
  // A worker scores the decisions that the server has. The report is asked for again when waiting ones have arrived.
  const allSaved = useLayerState((state) => state.waiting === 0);
  return useQuery({
    queryKey: ["evaluation", request],
    async queryFn({ signal }) {
      const { id } = await post<{ id: string }>(path, request, signal);
      return (await jobDone<{ report: Report }>(`${path}/${id}`, signal)).report;
    },
    enabled: allSaved,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    structuralSharing: false,
  });
}

export function Results({ runs, reference }: { runs: Run[]; reference: Reference }) {
  const t = useMessages(messages);
  const { run: nameOf } = useMessages(runMessages);
  const { id } = useProject();
  const { data: report, error, isFetching, refetch } = useReport({ runIds: runs.map((run) => run.id), reference });
  if (error && !isFetching) return <ErrorNotice error={error} onRetry={refetch} />;
  if (!report || (isFetching && !report.runs.length)) return <EmptyState text={t.scoring} />;

  const { words, sets, unmatched, unscored, within } = report;
  const isAccepted = reference.kind === "accepted";
  if (!report.runs.length) {
    return (
      <EmptyState text={words.scored < words.all ? t.nothingLeft : isAccepted ? t.nothingReviewed : t.noSets}>
        <Link href={`/projects/${id}/queue`} className={buttonClass()}>
          {t.review}
        </Link>
      </EmptyState>
    );
  }
  const series = runs.flatMap((run, i) =>
    report.runs
      .filter(({ runId }) => runId === run.id)
      .map((score) => ({ ...score, name: nameOf(run.number), look: LOOKS[i] })),
  );
  if (!series.length) return <EmptyState text={t.scoring} />;
  const notes = [
    reference.kind !== "file" && reference.level === "morpheme" && t.byMorpheme,
    words.given > 0 && t.given(words.given),
    words.unread > 0 && t.unread(words.unread),
    within && t.within[within],
    unmatched > 0 && t.unmatched(unmatched),
    ...runs.filter((run) => unscored.includes(run.id)).map((run) => t.unscored(nameOf(run.number))),
  ];
  return (
    <div aria-busy={isFetching} className={clsx("grid grid-cols-1 gap-8", isFetching && "opacity-50")}>
      <div className="grid grid-cols-1 gap-3">
        <output>
          <span className="font-medium">{isFetching ? t.scoring : t.scored(words.scored, sets)}</span>{" "}
          {!isFetching && notes.filter(Boolean).join(" ")}
        </output>
        <div className={clsx("grid grid-cols-1 items-start gap-4", series.length < 4 && "lg:grid-cols-2")}>
          <ScoreTable series={series} note={isAccepted ? t.acceptedNote : t.goldNote} />
          <CurvePlot series={series} />
        </div>
      </div>
      <Mistakes series={series} />
    </div>
  );
}
