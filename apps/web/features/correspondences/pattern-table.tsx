import { GAP_SIGN } from "@etymon/engine/alignment/multiple";
import type { PatternReflex } from "@etymon/engine/patterns/find-patterns";
import { showSound, starred } from "@etymon/engine/patterns/notation";
import type { PatternRow } from "@etymon/server/evidence/sound-tables";
import clsx from "clsx";
import { Check, X } from "lucide-react";
import { memo } from "react";
import { useFormat, useMessages } from "@/ui/locale";
import { segmentClass } from "@/ui/segments";
import { useVirtualRows } from "@/ui/use-virtual-rows";
import { useJudgments } from "../layer/use-layer";
import { shortName, useProject } from "../projects/use-project";
import { messages } from "./messages";
import { useChoices } from "./use-table";

const ROW_HEIGHT = 29;
/** With more languages than this, their names are turned. */
const MOST_UPRIGHT = 6;

const keyOf = (row: PatternRow) => row.key;
const heightOf = () => ROW_HEIGHT;

const Reflexes = memo(function Reflexes({ row, cell }: { row: PatternRow; cell: string }) {
  const { languages } = useProject();
  const byLanguage = new Map(row.reflexes.map((reflex) => [reflex.language, reflex]));
  const counted = ({ others, ...own }: PatternReflex) =>
    [own, ...others].map(({ sound, sets }) => `${showSound(sound)} ×${sets}`).join(", ");
  return languages.map(({ id, name }) => {
    const reflex = byLanguage.get(id);
    return (
      <td
        key={id}
        title={reflex && `${name}: ${counted(reflex)}`}
        className={clsx(cell, "items-center font-serif text-base")}
      >
        {reflex && (
          <span
            className={clsx(
              segmentClass(reflex.sets > 1 ? reflex.sound : GAP_SIGN),
              "relative w-7! leading-6",
              reflex.sets > 1 && "text-ink!",
            )}
          >
            {showSound(reflex.sound)}
            {reflex.others.length > 0 && (
              <span className="absolute -top-1 right-0 font-sans text-[9px] text-muted leading-4">+</span>
            )}
          </span>
        )}
      </td>
    );
  });
});

/** A row for each pattern and a column for each language. The counts stay in view when it is scrolled sideways. */
export function PatternTable({
  rows,
  cursor,
  onChoose,
}: {
  rows: PatternRow[];
  cursor: number;
  onChoose(index: number): void;
}) {
  const t = useMessages(messages);
  const format = useFormat();
  const { languages } = useProject();
  const { judgments } = useJudgments();
  const { position, proposals } = useChoices();
  const { scroller, visible, height } = useVirtualRows({ items: rows, keyOf, heightOf, cursor });
  const isTurned = languages.length > MOST_UPRIGHT;
  const cell = clsx("flex shrink-0 justify-center", isTurned ? "w-8" : languages.length > 5 ? "w-18" : "w-21");
  const [proto, figure] = [
    "sticky left-0 z-1 w-24 shrink-0 bg-inherit pl-4",
    "sticky z-1 shrink-0 bg-inherit pr-3 text-right",
  ];
  const [sets, accepted] = [`${figure} left-24 w-14`, `${figure} left-38 w-18`];

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div ref={scroller} tabIndex={0} className="min-h-0 flex-1 overflow-auto bg-sheet -outline-offset-2">
      <table aria-label={t.tabs.patterns} aria-rowcount={rows.length + 1} className="block w-max min-w-full">
        <thead className="sticky top-0 z-10 block border-rule border-b text-[13px] text-muted">
          <tr className="flex bg-shade *:flex *:items-end *:py-1 *:font-medium">
            <th className={proto}>{t.protoColumn}</th>
            <th className={`${sets} justify-end`}>{t.sets}</th>
            {proposals && <th className={`${accepted} justify-end`}>{t.acceptedColumn}</th>}
            {languages.map((language) => (
              <th key={language.id} title={language.name} className={cell}>
                <span className={clsx("truncate", isTurned && "max-h-28 rotate-180 [writing-mode:vertical-rl]")}>
                  {shortName(language)}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="relative block" style={{ height }}>
          {visible.map(({ index, top }) => {
            const row = rows[index];
            const reflexes = row.judgedAs ?? row.reflexes;
            const [own, general] = [position, null].map((position) => judgments.judgmentsOf({ reflexes, position })[0]);
            const verdict = own?.verdict ?? general?.verdict;
            const protoSound = own?.protoSound || general?.protoSound;
            const Mark = verdict === "confirmed" ? Check : X;
            return (
              <tr
                key={row.key}
                aria-rowindex={index + 2}
                aria-current={index === cursor || undefined}
                onClick={() => onChoose(index)}
                className="absolute flex w-full cursor-pointer border-rule border-b bg-sheet leading-7 hover:bg-shade aria-[current]:bg-accent-wash"
                style={{ height: ROW_HEIGHT, transform: `translateY(${top}px)` }}
              >
                <td
                  className={clsx(
                    proto,
                    "flex items-center gap-1",
                    index === cursor && "shadow-[inset_3px_0_var(--color-accent)]",
                  )}
                >
                  <span className="size-4 shrink-0">
                    {verdict && (
                      <Mark
                        role="img"
                        aria-label={t.verdicts[verdict]}
                        className={clsx("size-4", verdict === "confirmed" ? "text-accent" : "text-danger")}
                      />
                    )}
                  </span>
                  <span className="truncate font-serif text-base">{protoSound && starred(protoSound)}</span>
                </td>
                <td className={`${sets} tabular-nums`}>{format(row.sets)}</td>
                {proposals && <td className={`${accepted} text-muted tabular-nums`}>{format(row.accepted)}</td>}
                <Reflexes row={row} cell={cell} />
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
