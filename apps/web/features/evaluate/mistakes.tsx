import { clamp } from "@etymon/engine/basics/arithmetic";
import { entryOf } from "@etymon/judgments/member";
import type { Mistake } from "@etymon/server/evaluation/report";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { useHotkeys } from "react-hotkeys-hook";
import { Button } from "@/ui/button";
import { useFormat, useMessages, usePercent } from "@/ui/locale";
import { EmptyState, PANEL, Section } from "@/ui/page";
import { ToggleGroup } from "@/ui/toggle-group";
import { useEntries } from "../entries/use-entries";
import { messages } from "./messages";
import { MistakeCard } from "./mistake-card";
import type { Series } from "./series";

const KINDS = ["joined", "missed"] as const;
const PER_PAGE = 8;

/** It is in the address, so that coming back from a set leads to the same error. */
const PLACE = {
  of: parseAsString,
  errors: parseAsStringLiteral(KINDS).withDefault("joined"),
  error: parseAsInteger.withDefault(1),
};

/** The errors around the one that is open, each by the first word of its first two pieces. */
function Neighbours({ listed, at, onOpen }: { listed: Mistake[]; at: number; onOpen(at: number): void }) {
  const start = at - (at % PER_PAGE);
  // The next page's words are fetched too, so that stepping on never waits.
  const entries = useEntries(
    listed.slice(start, start + 2 * PER_PAGE).flatMap(({ pieces }) => pieces.flat().map(entryOf)),
  );
  return (
    <ol className="grid grid-cols-4 gap-1 border-rule border-b p-2">
      {listed.slice(start, start + PER_PAGE).map(({ pieces }, i) => (
        <li key={pieces[0][0]}>
          <button
            type="button"
            aria-current={start + i === at || undefined}
            onClick={() => onOpen(start + i)}
            className="w-full cursor-pointer truncate rounded border border-transparent px-2 py-0.5 text-left font-serif text-[15px] hover:bg-shade aria-[current]:border-accent aria-[current]:bg-accent-wash"
          >
            <span className="mr-1 font-sans text-muted text-xs">{start + i + 1}</span>{" "}
            {pieces
              .slice(0, 2)
              .map(([first]) => entries.get(entryOf(first))?.form ?? "…")
              .join(" · ")}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Mistakes({ series }: { series: Series[] }) {
  const t = useMessages(messages);
  const format = useFormat();
  const percent = usePercent(0);
  const [place, setPlace] = useQueryStates(PLACE);
  const run = series.find(({ runId }) => runId === place.of) ?? series[0];
  const { listed, count } = run[place.errors];
  const at = clamp(place.error - 1, 0, listed.length - 1);
  const mistake = listed.at(at);
  const open = (index: number) => listed[index] && setPlace({ error: index + 1 });
  useHotkeys("left", () => open(at - 1), [open]);
  useHotkeys("right", () => open(at + 1), [open]);
  const choices = (
    <>
      {series.length > 1 && (
        <ToggleGroup
          label={t.runs}
          value={run.runId}
          options={series.map(({ runId, name }) => [runId, name])}
          onChange={(of) => setPlace({ of, error: null })}
        />
      )}
      <ToggleGroup
        label={t.errors}
        value={place.errors}
        options={KINDS.map((kind) => [kind, `${t.kinds[kind]} ${format(run[kind].count)}`])}
        onChange={(errors) => setPlace({ errors, error: null })}
      />
    </>
  );
  return (
    <Section title={t.errors} actions={choices}>
      <div className={`${PANEL} min-h-96`}>
        {mistake ? (
          <>
            <Neighbours listed={listed} at={at} onOpen={open} />
            <div className="flex items-center gap-2 p-3">
              <p className="mr-auto">
                {mistake.proposal
                  ? t.explanations.joined(mistake.pieces.length, percent(mistake.proposal.confidence))
                  : t.explanations.missed(mistake.pieces.length)}
              </p>
              <output className="whitespace-nowrap text-muted tabular-nums">
                {t.place(format(at + 1), format(listed.length))}
              </output>
              <Button small aria-label={t.previous} title="←" disabled={at === 0} onClick={() => open(at - 1)}>
                <ChevronLeft />
              </Button>
              <Button small aria-label={t.next} title="→" disabled={!listed[at + 1]} onClick={() => open(at + 1)}>
                <ChevronRight />
              </Button>
            </div>
            <div className="overflow-x-auto px-2 pb-3">
              <MistakeCard mistake={mistake} />
            </div>
          </>
        ) : (
          <EmptyState text={t.noErrors[place.errors]} />
        )}
      </div>
      {count > listed.length && <p className="text-muted">{t.firstOnly(format(listed.length))}</p>}
    </Section>
  );
}
