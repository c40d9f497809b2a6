import { GAP_SIGN } from "@etymon/engine/alignment/multiple";
import { joinSenses } from "@etymon/formats/senses";
import clsx from "clsx";
import { Fragment } from "react";
import { segmentClass } from "@/ui/segments";
import { useLanguageNames } from "../projects/use-language-names";
import { useAlignedWords } from "../review/use-aligned-words";
import { useGroupIndex } from "../review/use-groups";
import { GroupLink } from "./group-link";

const REACH = 7;

/** A row of an alignment, with `reach` columns on either side of the marked one, which so has one place in every set. */
export function MarkedRow({ cells, column, reach }: { cells: string[]; column: number; reach: number }) {
  const columns = Array.from({ length: 2 * reach + 1 }, (_, i) => column - reach + i);
  return (
    <span className="flex gap-px font-serif text-[15px] leading-[22px]">
      {columns.map((at, i) => {
        const isCut = (i === 0 && at > 0) || (i === 2 * reach && at < cells.length - 1);
        const segment = isCut ? "…" : (cells[at] ?? "\u00a0");
        const Cell = at === column ? "mark" : "span";
        return (
          <Cell
            key={at}
            className={clsx(
              segmentClass(at === column ? segment : GAP_SIGN),
              at === column ? "font-bold text-ink outline outline-accent -outline-offset-1" : "text-ink!",
              at === column && segment === GAP_SIGN && "bg-transparent",
            )}
          >
            {segment === GAP_SIGN ? "·" : segment}
          </Cell>
        );
      })}
    </span>
  );
}

interface Props {
  entries: number[];
  column: number;
  /** The languages whose words are shown. */
  languages: number[];
  onLeave(): void;
}

/** A set that shows a correspondence: its words in the languages at hand, aligned, with the column marked. */
export function SupportingSet({ entries, column, languages, onLeave }: Props) {
  const { nameOf } = useLanguageNames();
  const group = useGroupIndex()?.groupOf(entries[0]);
  const words = useAlignedWords(entries)?.filter(({ entry }) => languages.includes(entry.languageId));
  return (
    <li className="grid min-h-14 grid-cols-[7.5rem_9rem_auto_1fr_6.5rem] items-baseline gap-x-3 gap-y-px border-rule border-b px-4 py-1.5">
      {words?.map(({ entry, alignment }, row) => (
        <Fragment key={entry.id}>
          <span className="truncate text-[13px] text-muted">{nameOf(entry.languageId)}</span>
          <span className="break-words font-serif text-base">{entry.form}</span>
          <MarkedRow cells={alignment} column={column} reach={REACH} />
          <span className="min-w-0 font-serif text-[15px]">{joinSenses(entry.senses)}</span>
          <span className="truncate text-right">
            {row === 0 && group && (
              <GroupLink
                setId={group.status === "accepted" ? group.key : null}
                proposal={group.number ?? null}
                onClick={onLeave}
              />
            )}
          </span>
        </Fragment>
      ))}
    </li>
  );
}
