import { entryOf } from "@etymon/judgments/member";
import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { Comments } from "../comments/comments";
import { WordPicker } from "../lexicon/word-picker";
import { useProject } from "../projects/use-project";
import type { GroupIndex } from "../review/group-index";
import { WORD_HEIGHT } from "../review/group-words";
import type { Group } from "../review/groups";
import { useAlignedWords } from "../review/use-aligned-words";
import { ActionBar, type Actions } from "./action-bar";
import { CardLines } from "./card-lines";
import { CardTitle } from "./card-title";
import { KeyButton } from "./key-button";
import { type Action, KEYS, ROW_KEYS } from "./keys";
import { messages } from "./messages";
import { type Drafts, useCard } from "./use-card";
import { useKeys } from "./use-keys";

interface Props {
  index: GroupIndex;
  group: Group;
  drafts: Drafts;
  onDecided(): void;
  /** Stands beside the title. */
  steps: ReactNode;
}

/** One group, with all that bears on it and all that can be done to it. */
export function Card({ index, group, drafts, onDecided, steps }: Props) {
  const t = useMessages(messages);
  const router = useRouter();
  const project = useProject();
  const state = useCard(index, group, drafts, onDecided);
  const { card, outcome, pick, add } = state;
  const { judgments, level } = index;
  const words = useAlignedWords(card.members);
  const [cursor, setCursor] = useState<number | null>(null);
  const [isFinding, setFinding] = useState(false);
  const commentBox = useRef<HTMLTextAreaElement>(null);

  const rows = card.members.length;
  const underCursor = cursor !== null && words?.[cursor];
  const [set] = card.sets;
  // Nothing is decided on words that are not yet on the screen.
  const actions: Actions = words
    ? {
        ...state.actions,
        down: () => setCursor(((cursor ?? -1) + 1) % rows),
        up: () => setCursor(((cursor ?? 0) + rows - 1) % rows),
        pickHere: underCursor && (() => pick?.(underCursor.member)),
        find: add && (() => setFinding(true)),
        comment: add && (() => commentBox.current?.focus()),
        openSet: set && (() => router.push(`/projects/${project.id}/sets/${set.id}`)),
      }
    : {};
  useKeys({
    ...Object.fromEntries(Object.entries(actions).map(([action, handler]) => [KEYS[action as Action], handler])),
    ...Object.fromEntries(
      words?.slice(0, ROW_KEYS.length).map(({ member }, row) => [ROW_KEYS[row], () => pick?.(member)]) ?? [],
    ),
  });
  const lifts = outcome.parts.some(({ claimed }) => judgments.separationsWithin(level, claimed).length > 0);

  return (
    <>
      <div className="flex min-h-0 flex-1 flex-col gap-3 px-4 pb-3">
        <article aria-label={t.card} data-key={group.key} className={`${PANEL} flex min-h-32 flex-col`}>
          <header className="flex h-11 shrink-0 items-center gap-2 border-rule border-b pr-2 pl-4">
            <CardTitle group={group} card={card} words={words} />
            {set && (
              <KeyButton tone="quiet" name={KEYS.openSet} action={actions.openSet}>
                {t.buttons.openSet}
              </KeyButton>
            )}
            {steps}
          </header>
          <div className="min-h-0 overflow-auto p-2">
            {words ? (
              <CardLines index={index} state={state} words={words} cursor={cursor} />
            ) : (
              <div style={{ height: rows * WORD_HEIGHT }} />
            )}
          </div>
        </article>
        {lifts && <Notice tone="warning">{t.lifts}</Notice>}
        <div className="flex gap-2">
          <KeyButton name={KEYS.find} action={actions.find}>
            {t.buttons.find}
          </KeyButton>
          <Comments
            level={level}
            members={group.members}
            setId={group.status === "accepted" ? group.key : null}
            ref={commentBox}
          />
        </div>
      </div>
      {pick && <ActionBar state={state} actions={actions} />}
      {isFinding && (
        <WordPicker
          title={t.keys.find}
          exclude={card.members.map(entryOf)}
          onPick={(entry) => add?.([entry.id])}
          onClose={() => setFinding(false)}
        />
      )}
    </>
  );
}
