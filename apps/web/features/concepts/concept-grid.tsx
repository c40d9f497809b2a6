import { GAP_SIGN } from "@etymon/engine/alignment/multiple";
import { joinSenses } from "@etymon/formats/senses";
import clsx from "clsx";
import { KeyHint } from "@/ui/key-button";
import { ROW_KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { Segments } from "@/ui/segments";
import { DragHandle, dropTarget } from "../cards/drag-handle";
import { CURSOR_ID } from "../cards/use-row-keys";
import type { GroupIndex } from "../review/group-index";
import { messages as reviewMessages } from "../review/messages";
import type { AlignedWord } from "../review/use-aligned-words";
import { WordTags } from "../review/word-tags";
import { ColumnHead } from "./column-head";
import { messages } from "./messages";
import { ALONE, statusOf } from "./sorting";
import type { SortingState } from "./use-sorting";

export interface GridRow extends AlignedWord {
  /** The lone words' column comes after the sets'. */
  column: number;
  /** It is of another concept, and is here with its set. */
  isGuest: boolean;
}

interface Props {
  index: GroupIndex;
  state: SortingState;
  rows: GridRow[];
  /** The row that the arrow keys have reached. */
  cursor: number | null;
}

/** More words than this are set smaller, to fit a small screen. */
const ROOMY_WORDS = 18;
const HEAD = "sticky top-0 border-rule border-b bg-shade px-2 py-1 text-left font-normal text-[13px] text-muted";

/** In cells of an alignment: the room beside the words on a small screen, and what any column takes. */
const ROOM = { roomy: 29, small: 33, head: 6, lastHead: 4 };

/** Whether each column has room to show an alignment. The largest sets come first; the others' words are written plainly. */
function withRoom(rows: GridRow[], columns: number, room: number): boolean[] {
  let left = room - (columns - 1) * ROOM.head - ROOM.lastHead;
  return Array.from({ length: columns }, (_, column) => {
    const widths = rows.map((row) => (row.column === column ? row.alignment.length : 0));
    const least = column < columns - 1 ? ROOM.head : ROOM.lastHead;
    const more = Math.max(least, ...widths) - least;
    const fits = more <= Math.max(0, left) || column === 0;
    if (fits) left -= more;
    return fits;
  });
}

/** A row for each word and a column for each set, down which its words are aligned. */
export function ConceptGrid({ index, state, rows, cursor }: Props) {
  const t = useMessages(messages);
  const { pick: pickLabel } = useMessages(reviewMessages);
  const { columns, sorting, handling } = state;
  const keys = [...columns.map(({ key }) => key), ALONE];
  const isSmall = rows.length > ROOMY_WORDS;
  const isAligned = withRoom(rows, keys.length, isSmall ? ROOM.small : ROOM.roomy);
  const hasLongNames = rows.some(({ entry }) => entry.language.length > 16);

  return (
    <div className="min-h-0 scroll-pt-8 scroll-pl-72 overflow-auto">
      <table
        className={clsx(
          "min-w-full border-separate border-spacing-0",
          isSmall ? "[--room:0] [zoom:0.85]" : "[--room:1px]",
        )}
      >
        <thead>
          <tr>
            <th scope="col" className={clsx(HEAD, "left-0 z-20 w-0 pl-4")}>
              {t.word}
            </th>
            {columns.map((column, position) => (
              <th key={column.key} scope="col" className={clsx(HEAD, "z-10 w-0 border-l")}>
                <ColumnHead index={index} state={state} column={column} position={position} />
              </th>
            ))}
            <th scope="col" className={clsx(HEAD, "z-10 border-l")}>
              {t.alone}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ member, entry, alignment, ignored, column, isGuest }, row) => {
            const isPicked = sorting.picked.includes(member);
            const pick = () => handling?.pick(member);
            return (
              <tr
                key={member}
                data-entry={entry.id}
                data-column={column}
                className={clsx(
                  "group/word",
                  isPicked ? "bg-accent-wash" : "bg-sheet hover:bg-shade",
                  row === cursor && "*:shadow-[inset_0_1px_var(--color-accent),inset_0_-1px_var(--color-accent)]",
                )}
              >
                <th scope="row" className="sticky left-0 bg-inherit py-(--room) pr-3 pl-3 text-left font-normal">
                  <label
                    className={clsx(
                      "relative flex items-center gap-1.5 whitespace-nowrap",
                      handling && "cursor-pointer",
                    )}
                  >
                    {handling && <DragHandle title={t.dragHint} isPicked={isPicked} onToggle={pick} />}
                    <input
                      type="checkbox"
                      aria-label={pickLabel(entry.form)}
                      disabled={!handling}
                      checked={isPicked}
                      onChange={pick}
                      className="ml-1.5 opacity-0 checked:opacity-100 focus-visible:opacity-100 not-disabled:group-hover/word:opacity-100"
                    />
                    <span className="flex w-7 shrink-0 text-muted">
                      {handling && ROW_KEYS[row] && <KeyHint name={ROW_KEYS[row]} />}
                    </span>
                    <span
                      className={clsx("shrink-0 truncate text-[13px] text-muted", hasLongNames ? "w-44" : "w-28")}
                      title={entry.language}
                    >
                      {entry.language}
                    </span>
                    <span className="max-w-56 truncate font-serif text-base leading-[23px]" title={entry.form}>
                      {entry.form}
                      {isGuest && <span className="text-[15px] text-muted"> ‘{joinSenses(entry.senses)}’</span>}
                    </span>
                    {/* Its column may be out of sight. */}
                    {keys.length > 3 && (
                      <span aria-hidden className="ml-auto pl-2 text-muted text-xs tabular-nums">
                        {keys[column] === ALONE ? "–" : column + 1}
                      </span>
                    )}
                  </label>
                </th>
                {keys.map((key, position) => (
                  // biome-ignore lint/a11y/useKeyWithClickEvents: rows and columns have keys of their own.
                  <td
                    key={key}
                    id={row === cursor && position === column ? CURSOR_ID : undefined}
                    title={handling && position !== column ? t.moveHere : undefined}
                    onClick={position === column ? pick : () => handling?.move(member, key)}
                    {...dropTarget(sorting.picked.length > 0 && (() => handling?.choose(key, [])))}
                    className={clsx(
                      "border-rule border-l px-2 py-(--room) -outline-offset-1 outline-accent data-over:outline",
                      handling &&
                        (position === column ? "cursor-pointer" : "cursor-copy hover:outline-1 hover:outline-dashed"),
                    )}
                  >
                    {position === column && (
                      <span className="flex items-baseline gap-1.5">
                        {isAligned[column] ? (
                          <Segments segments={alignment} ignored={ignored} />
                        ) : (
                          <span className="whitespace-nowrap rounded-xs bg-shade px-1 font-serif text-[15px] leading-[22px]">
                            {alignment.filter((cell) => cell !== GAP_SIGN).join("")}
                          </span>
                        )}
                        <WordTags
                          status={key === ALONE ? "certain" : statusOf(index, sorting, member)}
                          seemsLoan={entry.loan || index.loans.has(entry.id)}
                        />
                      </span>
                    )}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
