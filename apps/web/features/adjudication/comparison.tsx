import type { Column, Place } from "@etymon/judgments/agreement/line-up";
import clsx from "clsx";
import { KeyHint } from "@/ui/key-button";
import { ROW_KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { CURSOR_ID } from "../cards/use-row-keys";
import { ColumnCounts } from "../evidence/column-counts";
import { messages as evidenceMessages } from "../evidence/messages";
import { spell } from "../morphemes/boundaries";
import { partsOf } from "../morphemes/use-morphemes";
import { useLevel } from "../projects/use-project";
import { GroupWords } from "../review/group-words";
import type { AlignedWord } from "../review/use-aligned-words";
import { messages } from "./messages";
import type { DisputeState } from "./use-dispute";

const SET_COLOURS = ["bg-set-1", "bg-set-2", "bg-set-3", "bg-set-5", "bg-set-6", "bg-set-8", "bg-set-7"];
const CELL = "flex w-24 shrink-0 items-center gap-1 overflow-hidden whitespace-nowrap pr-1 pl-2";
const RESULT = "border-edge border-l";

function Mark({ place, isAlone }: { place: Place; isAlone: boolean }) {
  const t = useMessages(messages);
  const { set, status } = place;
  if (set === null) return <span className="text-danger text-xs">✕ {t.out}</span>;
  return (
    <>
      <span
        className={clsx(
          "w-6 shrink-0 rounded-sm text-center font-semibold text-xs leading-5",
          SET_COLOURS[set % SET_COLOURS.length],
        )}
      >
        {(set + 10).toString(36).toUpperCase()}
      </span>
      <span className="text-muted text-xs">{isAlone ? t.alone : status !== "certain" && t.marks[status]}</span>
    </>
  );
}

const signOf = (place: Place | undefined) =>
  place && place.set !== null ? `${place.set} ${place.status} ${place.member}` : "";

interface Props {
  names: string[];
  state: DisputeState;
  words: AlignedWord[];
  /** The row that the arrow keys have reached. */
  cursor: number | null;
}

/** The aligned words, and before each the set in which every annotator, the precedent and the result put it. */
export function Comparison({ names, state: { rows, columns, before, result, picked, pick }, words, cursor }: Props) {
  const t = useMessages(messages);
  const { withCorrespondence } = useMessages(evidenceMessages);
  const hasParts = useLevel() === "morpheme";
  const all: { name: string; column?: Column }[] = [
    ...names.map((name, i) => ({ name, column: columns[i] })),
    ...(before ? [{ name: t.already, column: before }] : []),
    { name: t.result, column: result },
  ];
  const given = columns.filter((column) => column !== undefined);
  const differs = (row: number) =>
    new Set([...given, ...(before?.[row] ? [before] : [])].map((column) => signOf(column[row]))).size > 1;

  function lead({ member, entry }: AlignedWord, line: number) {
    const row = rows.indexOf(member);
    const isRecut = all.some(({ column }) => (column?.[row]?.member ?? member) !== member);
    return (
      <span className="flex h-5 items-center">
        <span className="flex w-7 text-muted">{ROW_KEYS[line] && <KeyHint name={ROW_KEYS[line]} />}</span>
        <span className="w-4 font-semibold text-warning" title={t.differs}>
          {differs(row) && "≠"}
        </span>
        {all.map(({ name, column }, i) => {
          const place = column?.[row];
          const isAlone = column?.filter((other) => other?.set === place?.set).length === 1;
          const slice = isRecut && place && partsOf(entry).sliceOf(place.member);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: two people can have one name.
            <span key={i} data-column={name} className={clsx(CELL, "h-[27px]", column === result && RESULT)}>
              <span className="sr-only">{name}: </span>
              {place ? (
                <Mark place={place} isAlone={isAlone} />
              ) : (
                <span className="w-6 text-center text-muted">{column ? "·" : "?"}</span>
              )}
              {slice && <span className="font-serif">{spell(entry.segments, slice)}</span>}
            </span>
          );
        })}
      </span>
    );
  }

  return (
    <>
      <div aria-hidden className="sticky top-0 z-10 flex bg-sheet pl-[67px] font-medium text-[13px]">
        {all.map(({ name, column }, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: as above.
          <span key={i} title={name} className={clsx(CELL, "h-9", column === result && [RESULT, "text-accent"])}>
            <span className="line-clamp-2 whitespace-normal leading-4">{name}</span>
          </span>
        ))}
      </div>
      <GroupWords
        words={words}
        picked={picked}
        onPick={pick}
        lead={lead}
        cursor={cursor}
        below={hasParts ? undefined : [withCorrespondence, <ColumnCounts key="counts" members={rows} />]}
        rowProps={({ member }, line) => ({
          id: line === cursor ? CURSOR_ID : undefined,
          className: clsx(
            differs(rows.indexOf(member)) && "bg-warning-wash/60",
            line === cursor && "outline outline-accent -outline-offset-1",
          ),
        })}
      />
    </>
  );
}
