"use client";

import type { Run } from "@etymon/server/runs/list-runs";
import { useLocale, useMessages } from "@/ui/locale";
import { ErrorNotice, Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { SmallTable } from "@/ui/small-table";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { RunForm } from "./run-form";
import { RunProgress } from "./run-progress";
import { isUnfinished, useRuns } from "./use-runs";

function Result({ run: { id, summary, error, createdAt, finishedAt } }: { run: Run }) {
  const t = useMessages(messages);
  const { runId } = useProject();
  if (!summary) return <span className={error ? "text-danger" : "text-muted"}>{error ?? t.cancelled}</span>;
  const seconds = Math.ceil((Date.parse(finishedAt ?? createdAt) - Date.parse(createdAt)) / 1000);
  return (
    <>
      {t.result(summary.proposals, summary.entries, seconds)}
      {id === runId && <span className="ml-2 rounded bg-accent-wash px-1.5 py-0.5 text-xs">{t.current}</span>}
      <p className="text-muted text-xs">
        {[summary.vectors && t.vectors(summary.vectors), ...summary.notes].join(" ")}
      </p>
    </>
  );
}

function RunRow({ run }: { run: Run }) {
  const t = useMessages(messages);
  const { level, method, threshold } = run.settings;
  const started = new Date(run.createdAt).toLocaleString(useLocale(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <tr className="align-top">
      <td className="whitespace-nowrap">{started}</td>
      <td className="whitespace-nowrap">{t.levels[level].name}</td>
      <td>
        {t.methods[method]}
        {threshold !== undefined && <p className="text-muted text-xs">{`${t.strictness}: ${threshold}`}</p>}
      </td>
      <td>
        <Result run={run} />
      </td>
    </tr>
  );
}

/** Starts a run or follows the one under way, and lists those that have ended. */
export function Runs() {
  const t = useMessages(messages);
  const { runId } = useProject();
  const { data: runs, error } = useRuns();
  if (!runs) return <ErrorNotice error={error} />;
  const active = runs.find(isUnfinished);
  const ended = runs.filter((run) => run !== active);
  return (
    <>
      <Section title={runId ? t.findAgain : t.find}>
        {runs[0]?.error && <Notice tone="danger">{runs[0].error}</Notice>}
        {active ? <RunProgress run={active} /> : <RunForm key={runId} />}
      </Section>
      {ended.length > 0 && (
        <Section title={t.runs}>
          <SmallTable columns={t.columns}>
            {ended.map((run) => (
              <RunRow key={run.id} run={run} />
            ))}
          </SmallTable>
        </Section>
      )}
    </>
  );
}
