import type { ListedDifference } from "@etymon/server/reimports/list-differences";
import type { SourceState } from "@etymon/server/reimports/source-state";
import type { ReactNode } from "react";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { Marked, MarkedEntry } from "./marked-text";
import { messages } from "./messages";

/** A caption, a form, a definition and remarks. */
export const LINE = "grid grid-cols-[4.5rem_minmax(0,13rem)_minmax(0,1fr)_auto] items-baseline gap-x-3 px-2";
export const ROW = "grid grid-cols-[7.5rem_minmax(0,1fr)] items-baseline px-3 py-1.5";

export function Line({ caption, children }: { caption?: string; children: ReactNode }) {
  return (
    <div className={LINE}>
      <span className="text-muted text-xs">{caption}</span>
      {children}
    </div>
  );
}

export const LanguageName = ({ name }: { name?: string }) => (
  <span className="truncate text-[13px] text-muted" title={name}>
    {name}
  </span>
);

/** What differs beside the form and the definition. */
function Details({ before, after }: { before: SourceState; after: SourceState }) {
  const t = useMessages(messages);
  const valuesOf = (state: SourceState) =>
    new Map([
      ...Object.entries(state.fields),
      ...Object.entries(t.details).map(([name, label]): [string, string] => {
        const value = state[name as keyof typeof t.details];
        return [label, Array.isArray(value) ? value.join(" ") : value === true ? t.yes : String(value || "")];
      }),
    ]);
  const [old, now] = [valuesOf(before), valuesOf(after)];
  return [...new Set([...old.keys(), ...now.keys()])].map((name) => {
    const [was, is] = [old.get(name) ?? "", now.get(name) ?? ""];
    return (
      was !== is && (
        <Line key={name}>
          <span className="col-span-3 break-words text-[13px]">
            <span className="text-muted">{name}: </span>
            {was ? <Marked text={was} other={is} side="old" by="words" /> : "–"} →{" "}
            {is ? <Marked text={is} other={was} side="new" by="words" /> : "–"}
          </span>
        </Line>
      )
    );
  });
}

export function CorrectionLine({ difference: { before, correction } }: { difference: ListedDifference }) {
  const t = useMessages(messages);
  if (!before || !correction) return null;
  return (
    <Line caption={t.correctedTo}>
      <MarkedEntry
        text={{ form: correction.form ?? before.form, senses: correction.senses ?? before.senses }}
        side="new"
      />
      <Tag tone="accent">{t.stays}</Tag>
    </Line>
  );
}

export function DifferenceRow({ difference, language }: { difference: ListedDifference; language?: string }) {
  const t = useMessages(messages);
  const { kind, before, after, judged } = difference;
  const isReworded =
    before && after && [before.form, ...before.senses].join("\t") !== [after.form, ...after.senses].join("\t");
  const first = before ?? after;
  return (
    <li className={ROW}>
      <LanguageName name={language} />
      <div>
        <Line caption={isReworded ? t.was : undefined}>
          {first && <MarkedEntry text={first} other={after} side="old" />}
          <span className="flex gap-1.5">
            {(kind === "returned" || kind === "absent") && <Tag tone="accent">{t.returns}</Tag>}
            {judged && <Tag tone="warning">{t.judged}</Tag>}
          </span>
        </Line>
        {isReworded && (
          <Line caption={t.now}>
            <MarkedEntry text={after} other={before} side="new" />
          </Line>
        )}
        {after && <CorrectionLine difference={difference} />}
        {before && after && <Details before={before} after={after} />}
      </div>
    </li>
  );
}
