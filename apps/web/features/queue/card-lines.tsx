import clsx from "clsx";
import { X } from "lucide-react";
import { type ComponentProps, useEffect } from "react";
import { useMessages } from "@/ui/locale";
import type { GroupIndex } from "../review/group-index";
import { GroupWords } from "../review/group-words";
import type { AlignedWord } from "../review/use-aligned-words";
import { Tag, WordTags } from "../review/word-tags";
import { KeyHint } from "./key-button";
import { ROW_KEYS } from "./keys";
import { messages } from "./messages";
import type { CardState } from "./use-card";

interface Props extends Pick<ComponentProps<typeof GroupWords>, "below"> {
  index: GroupIndex;
  state: CardState;
  words: AlignedWord[];
  /** The row that the arrow keys have reached. */
  cursor: number | null;
}

const CURSOR_ID = "card-cursor";

export function CardLines({ index, state: { card, draft, pick, add }, words, cursor, below }: Props) {
  const t = useMessages(messages);
  useEffect(() => {
    if (cursor !== null) document.getElementById(CURSOR_ID)?.scrollIntoView({ block: "nearest" });
  }, [cursor]);

  function note({ member, entry }: AlignedWord) {
    const mark = card.markOf(member);
    const part = draft.parts.findIndex((words) => words.includes(member));
    const isAdded = draft.added.includes(member);
    return (
      <>
        {mark === "dropped" ? (
          <Tag tone="danger">{t.dropped}</Tag>
        ) : (
          <WordTags
            status={mark}
            isNew={!isAdded && card.additions.includes(member)}
            seemsLoan={entry.loan || index.loans.has(entry.id)}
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
    <GroupWords
      words={words}
      picked={draft.picked}
      onPick={pick}
      lead={(_, row) => (
        <span className="flex w-7 text-muted">{pick && ROW_KEYS[row] && <KeyHint name={ROW_KEYS[row]} />}</span>
      )}
      note={note}
      below={below}
      rowProps={({ member }, row) => ({
        id: row === cursor ? CURSOR_ID : undefined,
        className: clsx(
          words.length <= 8 && "py-[3px]!",
          row === cursor && "outline outline-accent -outline-offset-1",
          card.markOf(member) === "dropped" && "text-muted [&_[data-form]]:line-through",
        ),
      })}
    />
  );
}
