import type { Settlement } from "@etymon/judgments/agreement/settlement";
import { entryOf } from "@etymon/judgments/member";
import type { Dispute } from "@etymon/server/adjudication/list-disputes";
import { type ReactNode, useState } from "react";
import { KeyButton } from "@/ui/key-button";
import { byKey, COLUMN_KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { Tag } from "@/ui/tag";
import { useKeys } from "@/ui/use-keys";
import { ACTION_BAR, BAR_HINT, CARD_HEADER } from "../cards/look";
import { useRowKeys } from "../cards/use-row-keys";
import { WordPicker } from "../entries/word-picker";
import { Why } from "../evidence/why";
import { PartPicker } from "../morphemes/part-picker";
import { useLevel } from "../projects/use-project";
import { useAlignedWords } from "../review/use-aligned-words";
import { titleOfWords } from "../review/words-title";
import { Comparison } from "./comparison";
import { DISPUTE_KEYS as KEYS } from "./keys";
import { messages } from "./messages";
import { useDispute } from "./use-dispute";
import { Voices } from "./voices";

interface Props {
  dispute: Dispute;
  onSettle(settlement: Settlement): void;
  /** Takes back the step before this card's own changes. */
  onUndo(): void;
  /** Stands beside the title. */
  steps: ReactNode;
}

function State({ dispute: { settlement, clashes, hasLapsed } }: { dispute: Dispute }) {
  const t = useMessages(messages);
  if (clashes) return <Tag tone="warning">{t.heldBack}</Tag>;
  if (!settlement) return hasLapsed && <Tag tone="warning">{t.lapsed}</Tag>;
  const { ruling, author } = settlement;
  return <Tag tone="accent">{t.settledBy[typeof ruling === "string" ? ruling : "settled"](author.name)}</Tag>;
}

const EDITS = ["join", "split", "doubtful", "loan", "compare", "find", "clear"] as const;

export function DisputeCard({ dispute, onSettle, onUndo, steps }: Props) {
  const t = useMessages(messages);
  const state = useDispute(dispute, onSettle);
  const { rows, picked, pick } = state;
  const words = useAlignedWords(rows);
  const cursor = useRowKeys(words, pick);
  const [isFinding, setFinding] = useState(false);
  // Evidence is of whole words.
  const hasWholeWords = useLevel() !== "morpheme";
  const actions = {
    ...state.actions,
    find: () => setFinding(true),
    withhold: (dispute.precedent !== null || dispute.clashes) && state.withhold,
  };
  // Nothing is decided on words that are not yet on the screen.
  const bindings = words && [
    ...Object.entries(byKey(KEYS, actions)),
    ...state.takes.map((take, i) => [COLUMN_KEYS[i], take]),
    ...state.copies.map((copy, i) => [`Shift+${COLUMN_KEYS[i]}`, copy]),
  ];
  useKeys({ ...Object.fromEntries(bindings ?? []), [KEYS.undo]: state.undo || onUndo });
  const finding = { title: t.findTitle, exclude: rows.map(entryOf), onClose: () => setFinding(false) };
  const names = dispute.voices.map(({ name, isEarlierResult }) => (isEarlierResult ? t.earlier : name));

  return (
    <>
      <div className="flex min-h-0 flex-1 flex-col gap-2 px-4 pb-2">
        <article aria-label={t.card} data-key={dispute.number} className={`${PANEL} flex min-h-28 flex-col`}>
          <header className={CARD_HEADER}>
            <h3 className="truncate font-serif text-lg">{words && titleOfWords(words)}</h3>
            <State dispute={dispute} />
            <div className="ml-auto flex items-center gap-2">{steps}</div>
          </header>
          <div className="min-h-0 overflow-auto px-2 pb-2">
            {words && <Comparison names={names} state={state} words={words} cursor={cursor} />}
          </div>
        </article>
        {words && <Voices dispute={dispute} state={state} words={words} />}
        {state.isOverruling && <Notice tone="warning">{t.overruling}</Notice>}
        {hasWholeWords && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
          <section tabIndex={0} aria-label={t.evidence} className="min-h-0 flex-1 overflow-y-auto px-4 pt-2">
            <Why members={rows} withAlignment={false} />
          </section>
        )}
      </div>
      <div className={ACTION_BAR}>
        <KeyButton tone="primary" className="min-w-44" name={KEYS.accept} action={words && actions.accept}>
          {picked.length ? t.settleWithout(picked.length) : state.isOverruling ? t.overrule : t.settle}
        </KeyButton>
        <KeyButton className="min-w-26" name={KEYS.reject} action={words && actions.reject}>
          {picked.length ? t.leaveOut : t.reject}
        </KeyButton>
        <KeyButton name={KEYS.unsure} action={words && actions.unsure}>
          {t.buttons.unsure}
        </KeyButton>
        <span className={BAR_HINT}>{!picked.length && t.pickHint}</span>
        {EDITS.map((edit) => (
          <KeyButton
            key={edit}
            name={KEYS[edit]}
            action={actions[edit]}
            title={edit === "join" ? t.joinHint : undefined}
          >
            {t.buttons[edit]}
          </KeyButton>
        ))}
      </div>
      {isFinding &&
        (hasWholeWords ? (
          <WordPicker {...finding} onPick={({ id }) => state.add(id)} />
        ) : (
          <PartPicker {...finding} onPick={state.add} />
        ))}
    </>
  );
}
