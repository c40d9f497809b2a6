import type { IrregularColumn } from "@etymon/engine/patterns/find-irregular";
import { showSound } from "@etymon/engine/patterns/notation";
import { sharedSense } from "@etymon/formats/senses";
import { entryOf } from "@etymon/judgments/member";
import type { IrregularRow } from "@etymon/server/evidence/sound-tables";
import clsx from "clsx";
import { useMemo } from "react";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { useVirtualRows } from "@/ui/use-virtual-rows";
import { LanguageSelect } from "../entries/language-select";
import { useEntries } from "../entries/use-entries";
import { useLanguageNames } from "../projects/use-language-names";
import { Detail } from "./detail";
import { messages } from "./messages";
import { TableFrame } from "./table-frame";
import { useCursor } from "./use-cursor";
import { useChoices, useTable } from "./use-table";

/** One reason of one set. A set's reasons follow each other. */
type Line = IrregularRow & { reason: IrregularColumn };

const ROW_HEIGHT = 29;
const NAMED_WORDS = 6;
const GRID = "grid grid-cols-[minmax(0,1fr)_minmax(0,14rem)_8.5rem] gap-x-3 px-4";

const keyOf = ({ members, reason }: Line) => `${members[0]} ${reason.column}`;
const heightOf = () => ROW_HEIGHT;

function Words({ members, accepted }: Line) {
  const t = useMessages(messages);
  const ids = members.slice(0, NAMED_WORDS).map(entryOf);
  const entries = useEntries(ids);
  const words = ids.flatMap((id) => entries.get(id) ?? []);
  const sense = sharedSense(words);
  return (
    <>
      <span className="truncate font-serif text-[15px]">
        {sense && <span className="mr-2">‘{sense}’</span>}
        <span className="text-muted">{words.map(({ form }) => form).join(", ")}</span>
      </span>
      {!accepted && (
        <span className="ml-auto shrink-0">
          <Tag tone="warning">{t.unreviewed}</Tag>
        </span>
      )}
    </>
  );
}

function Lines({ lines, cursor, onChoose }: { lines: Line[]; cursor: number; onChoose(index: number): void }) {
  const t = useMessages(messages);
  const { nameOf } = useLanguageNames();
  const { scroller, visible, height } = useVirtualRows({ items: lines, keyOf, heightOf, cursor });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div ref={scroller} tabIndex={0} className="min-h-0 flex-1 overflow-y-auto bg-sheet -outline-offset-2">
      <table aria-label={t.tabs.irregular} aria-rowcount={lines.length + 1} className="block">
        <thead className="sticky top-0 z-10 block border-rule border-b bg-shade text-[13px] text-muted">
          <tr className={`${GRID} py-1 text-left *:font-medium`}>
            <th>{t.words}</th>
            <th>{t.correspondence}</th>
            <th>{t.reason}</th>
          </tr>
        </thead>
        <tbody className="relative block" style={{ height }}>
          {visible.map(({ index, top }) => {
            const line = lines[index];
            const { own, other, count, rejected } = line.reason;
            const isFirst = line.reason === line.reasons[0];
            return (
              <tr
                key={keyOf(line)}
                aria-rowindex={index + 2}
                aria-current={index === cursor || undefined}
                onClick={() => onChoose(index)}
                className={clsx(
                  GRID,
                  "absolute w-full cursor-pointer items-center hover:bg-shade aria-[current]:bg-accent-wash aria-[current]:shadow-[inset_3px_0_var(--color-accent)]",
                  line.reason === line.reasons.at(-1) && "border-rule border-b",
                )}
                style={{ height: ROW_HEIGHT, transform: `translateY(${top}px)` }}
              >
                <td className="flex items-center gap-2">{isFirst && <Words {...line} />}</td>
                <td className="flex items-baseline gap-1 text-[13px] text-muted">
                  {[own, other].map(({ language, sound }, i) => [
                    i > 0 && ":",
                    <span key={language} className="truncate">
                      {nameOf(language)}
                    </span>,
                    <span key={`${language} ${sound}`} className="font-serif text-base text-ink">
                      {showSound(sound)}
                    </span>,
                  ])}
                </td>
                <td className={clsx("truncate text-[13px]", rejected ? "text-danger" : "text-muted")}>
                  {rejected ? t.verdicts.rejected : t.rare(count)}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

/** The sets with a rare or rejected correspondence, for another look. */
export function IrregularSets() {
  const t = useMessages(messages);
  const { position, language, choose } = useChoices();
  const answer = useTable({ table: "irregular", position, language });
  const { rows, sets = 0 } = answer.data ?? {};
  const lines = useMemo(() => rows?.flatMap((row) => row.reasons.map((reason) => ({ ...row, reason }))) ?? [], [rows]);
  const { cursor, row: line, moveTo } = useCursor(lines, keyOf);
  return (
    <TableFrame
      answer={answer}
      empty={!lines.length && t.noIrregular}
      filters={
        <span className="flex *:h-7 *:text-[13px]">
          <LanguageSelect value={language} onChange={(language) => choose({ language })} />
        </span>
      }
      footer={rows && `${t.setCount(sets)}. ${rows.length < sets ? t.firstOnly(rows.length) : ""}`}
      detail={
        line && (
          <Detail
            key={keyOf(line)}
            reflexes={[line.reason.own, line.reason.other]}
            position={position}
            suspect={{ ...line, column: line.reason.column, deviant: [line.reason.own.language] }}
          />
        )
      }
    >
      <Lines lines={lines} cursor={cursor} onChoose={moveTo} />
    </TableFrame>
  );
}
