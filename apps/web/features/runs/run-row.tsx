import { isDistanceMethod, isOnePerLanguage, levelOf } from "@etymon/engine/pipeline/settings";
import type { Run } from "@etymon/server/runs/list-runs";
import { Link } from "@/ui/link";
import { useLocale, useMessages, useRegionalLocale } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";

const SMALL = "text-muted text-xs";

function Settings({ run: { settings, summary } }: { run: Run }) {
  const t = useMessages(messages);
  const { method, threshold, scope, cluster, runs, cuts } = settings;
  const glossLanguage = summary?.glossLanguage ?? settings.glossLanguage;
  const names = new Intl.DisplayNames(useRegionalLocale(), { type: "language" });
  const details = [
    summary?.refreshed && t.refreshed,
    settings.grow && t.grown,
    threshold !== undefined && `${isDistanceMethod(method) ? t.distance : t.strictness} ${threshold}`,
    cluster && t.clusterings[cluster],
    runs && t.permutationsUsed(runs),
    cuts && `${t.cuts}: ${t.cuttings[cuts].toLowerCase()}`,
    scope === "concept" && t.withinConcepts,
    isOnePerLanguage(settings) ? t.oneEach : t.severalEach,
    glossLanguage && glossLanguage !== "und" && t.definedIn(names.of(glossLanguage) ?? glossLanguage),
    summary?.vectors && t.vectors(summary.vectors),
  ];
  return (
    <>
      {t.levels[levelOf(settings)].name} · {t.methods[method]}
      <p className={SMALL}>{details.filter(Boolean).join(" · ")}</p>
      {summary && summary.leftOut.length > 0 && <p className="text-warning text-xs">{t.leftOut(summary.leftOut)}</p>}
    </>
  );
}

function Result({ run: { summary, error, createdAt, finishedAt } }: { run: Run }) {
  const t = useMessages(messages);
  const locale = useLocale();
  if (!summary) return <span className={error ? "text-danger" : "text-muted"}>{error?.[locale] ?? t.cancelled}</span>;
  const seconds = Math.ceil((Date.parse(finishedAt ?? createdAt) - Date.parse(createdAt)) / 1000);
  return (
    <>
      {t.result(summary.proposals, summary.entries, seconds)}
      <p className={SMALL}>{summary.notes.map((note) => note[locale]).join(" ")}</p>
    </>
  );
}

export function RunRow({ run }: { run: Run }) {
  const t = useMessages(messages);
  const { id, runId } = useProject();
  const started = new Date(run.createdAt).toLocaleString(useRegionalLocale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <tr className="align-top">
      <td className="whitespace-nowrap">
        {t.run(run.number)}
        {run.id === runId && <span className="ml-2 rounded bg-accent-wash px-1.5 py-0.5 text-xs">{t.current}</span>}
        <p className={`${SMALL} max-w-52 truncate`}>{`${started} · ${run.author}`}</p>
      </td>
      <td>
        <Settings run={run} />
      </td>
      <td className="w-1/3">
        <Result run={run} />
        {run.pruned && <p className={SMALL}>{t.pruned}</p>}
        {run.summary && !run.pruned && (
          <Link href={`/projects/${id}/evaluate?runs=${run.number}`} className="text-accent text-xs underline">
            {t.evaluate(run.number)}
          </Link>
        )}
      </td>
    </tr>
  );
}
