"use client";

import { levelOf } from "@etymon/engine/pipeline/settings";
import type { Run } from "@etymon/server/runs/list-runs";
import { parseAsArrayOf, parseAsInteger, parseAsString, useQueryStates } from "nuqs";
import { buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { Pending } from "@/ui/notice";
import { EmptyState, PANEL, Page, Section } from "@/ui/page";
import { toggled } from "@/ui/toggled";
import { WithLayer } from "../layer/layer-provider";
import { useLevel, useProject } from "../projects/use-project";
import { useHasSets } from "../review/use-groups";
import { messages as runMessages } from "../runs/messages";
import { useRuns } from "../runs/use-runs";
import { messages } from "./messages";
import { listReferences, ReferenceChoice, useGolds } from "./reference-choice";
import { Results } from "./results";
import { LOOKS, Marker } from "./series";

const CHOICES = { against: parseAsString, runs: parseAsArrayOf(parseAsInteger) };

function RunChoice({ runs, chosen, onToggle }: { runs: Run[]; chosen: Run[]; onToggle(run: Run): void }) {
  const t = useMessages(messages);
  const { run: nameOf, levels, methods, strictness } = useMessages(runMessages);
  return (
    <fieldset aria-label={t.runs} className="mt-0.5 max-h-38 min-w-0 overflow-y-auto">
      {runs.map((run) => {
        const look = LOOKS[chosen.indexOf(run)];
        const { method, threshold } = run.settings;
        const about = [
          levels[levelOf(run.settings)].name,
          methods[method],
          threshold !== undefined && `${strictness} ${threshold}`,
        ];
        return (
          <label key={run.id} className="flex h-7 w-fit items-center gap-2 px-0.5">
            <input
              type="checkbox"
              checked={Boolean(look)}
              disabled={!look && chosen.length === LOOKS.length}
              onChange={() => onToggle(run)}
            />
            <span className="flex w-3">{look && <Marker look={look} />}</span>
            {nameOf(run.number)} <span className="text-muted">{about.filter(Boolean).join(" · ")}</span>
          </label>
        );
      })}
    </fieldset>
  );
}

function Evaluation({ runs, golds }: { runs: ReturnType<typeof useRuns>; golds: ReturnType<typeof useGolds> }) {
  const t = useMessages(messages);
  const { id, runId } = useProject();
  const level = useLevel();
  const hasSets = useHasSets();
  const [choices, choose] = useQueryStates(CHOICES);
  const error = runs.error ?? golds.error;
  if (!runs.data || !golds.data) return <Pending error={error} />;

  const finished = runs.data.filter((run) => run.status === "done" && !run.pruned);
  if (!finished.length) {
    return (
      <EmptyState text={t.noRuns}>
        <Link href={`/projects/${id}`} className={buttonClass({ tone: "primary" })}>
          {t.toOverview}
        </Link>
      </EmptyState>
    );
  }
  const numbers = choices.runs ?? [(finished.find((run) => run.id === runId) ?? finished[0]).number];
  const chosen = [...new Set(numbers)]
    .flatMap((number) => finished.filter((run) => run.number === number))
    .slice(0, LOOKS.length);
  const references = listReferences(golds.data);
  const column = level === "morpheme" && golds.data.hasPartColumn ? "parts" : "column";
  const gold = hasSets ? undefined : (golds.data.files.at(-1)?.id ?? column);
  const against = [choices.against, gold, level].find((key) => key && references.has(key)) ?? "word";
  const reference = references.get(against);
  return (
    <Section title={t.title}>
      <div className={`${PANEL} grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-2 p-3`}>
        <span className="font-medium leading-8">{t.against}</span>
        <ReferenceChoice
          golds={golds.data}
          refetch={golds.refetch}
          value={against}
          onChange={(key) => choose({ against: key })}
        />
        <span className="font-medium leading-8">{t.runs}</span>
        <RunChoice runs={finished} chosen={chosen} onToggle={(run) => choose({ runs: toggled(numbers, run.number) })} />
      </div>
      {reference && chosen.length ? (
        <Results runs={chosen} reference={reference} />
      ) : (
        <EmptyState text={t.chooseRuns} />
      )}
    </Section>
  );
}

export function EvaluateScreen() {
  // Asked for beside the layer, and not after it.
  const [runs, golds] = [useRuns(), useGolds()];
  return (
    <WithLayer>
      <Page>
        <Evaluation runs={runs} golds={golds} />
      </Page>
    </WithLayer>
  );
}
