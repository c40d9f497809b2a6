import clsx from "clsx";
import { TriangleAlert, X } from "lucide-react";
import { KeyHint } from "@/ui/key-button";
import { ROW_KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { DragHandle } from "../cards/drag-handle";
import { CURSOR_ID } from "../cards/use-row-keys";
import { ColumnCounts } from "../evidence/column-counts";
import { messages as evidenceMessages } from "../evidence/messages";
import { useWeakest } from "../evidence/use-weakest";
import type { GroupIndex } from "../review/group-index";
import { GroupWords } from "../review/group-words";
import type { AlignedWord } from "../review/use-aligned-words";
import { WordTags } from "../review/word-tags";
import { messages } from "./messages";
import type { CardState } from "./use-card";

interface Props {
  index: GroupIndex;
  state: CardState;
  words: AlignedWord[];
  /** The row that the arrow keys have reached. */
  cursor: number | null;
}

/** More words than this are set smaller, to fit a small screen. */
const ROOMY_WORDS = 13;

export function CardLines({ index, state: { card, draft, pick, pickAlike, add }, words, cursor }: Props) {
  const t = useMessages(messages);
  const { weakest: weakestLabel, withCorrespondence } = useMessages(evidenceMessages);
  const weakest = useWeakest(card.members);

  function note({ member, entry }: AlignedWord) {
    const mark = card.markOf(member);
    const part = draft.parts.findIndex((words) => words.includes(member));
    const isAdded = draft.added.includes(member);
    return (
      <>
        {weakest?.entry === entry.id && (
          <span className="whitespace-nowrap text-[13px] text-warning">
            <TriangleAlert className="mr-1 inline size-3.5 align-[-2px]" />
            {weakestLabel}: {weakest.reason}
          </span>
        )}
        {mark === "dropped" ? (
          <Tag tone="danger">{t.dropped}</Tag>
        ) : (
          <WordTags
            status={mark}
            isNew={!isAdded && card.additions.includes(member)}
            place={card.places.get(member)}
            seemsLoan={weakest?.entry !== entry.id && (entry.loan || index.loans.has(entry.id))}
          />
        )}
        {part >= 0 && mark !== "dropped" && <Tag tone="accent">{t.part(part + 2)}</Tag>}
        {isAdded && (
          <Tag tone="accent">
            {card.strays.includes(member) && mark !== "compare" ? t.leavesItsSet : t.added}
            <button
              type="button"
              aria-label={t.takeOff(entry.form)}
              title={t.takeOff(entry.form)}
              onClick={() => add?.([member])}
              className="-mr-1 cursor-pointer px-1 align-[-2px]"
            >
              <X className="size-3" />
            </button>
          </Tag>
        )}
      </>
    );
  }

  return (
    <div className={clsx(words.length > ROOMY_WORDS && "[zoom:0.85]")}>
      <GroupWords
        words={words}
        picked={draft.picked}
        onPick={pick}
        onPickAlike={pick && pickAlike}
        cursor={cursor}
        lead={({ member }, row) => (
          <span className="flex w-7 text-muted">
            {pick && (
              <DragHandle title={t.dragHint} isPicked={draft.picked.includes(member)} onToggle={() => pick(member)} />
            )}
            {pick && ROW_KEYS[row] && <KeyHint name={ROW_KEYS[row]} />}
          </span>
        )}
        note={note}
        below={index.parts ? undefined : [withCorrespondence, <ColumnCounts key="counts" members={card.members} />]}
        rowProps={({ member }, row) => ({
          id: row === cursor ? CURSOR_ID : undefined,
          className: clsx(
            words.length <= 8 && "py-[3px]!",
            row === cursor && "outline outline-accent -outline-offset-1",
            card.markOf(member) === "dropped" && "text-muted [&_[data-form]]:line-through",
          ),
        })}
      />
    </div>
  );
}
