import type { Answer } from "@etymon/server/reimports/answer-questions";
import type { ListedDifference } from "@etymon/server/reimports/list-differences";
import clsx from "clsx";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { keepFocus } from "@/ui/keep-focus";
import { KeyHint } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { useKeys } from "@/ui/use-keys";
import { CorrectionLine, LanguageName, LINE, Line, ROW } from "./difference-row";
import { MarkedEntry } from "./marked-text";
import { messages } from "./messages";
import { useDictionaries } from "./use-dictionaries";

const NONE_KEY = "0";

interface ChoiceProps {
  /** Shown on the question that the keys answer. */
  keyName: string | false;
  isChosen: boolean;
  onChoose(): void;
  children: ReactNode;
}

function Choice({ keyName, isChosen, onChoose, children }: ChoiceProps) {
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      onClick={onChoose}
      // A clicked choice would keep the focus, and take the next Enter for itself.
      onMouseDown={keepFocus}
      className={`${LINE} w-full cursor-pointer rounded border border-transparent text-left hover:bg-shade aria-pressed:border-accent`}
    >
      <span className="flex h-6 items-center gap-2 self-start text-muted">
        {isChosen ? (
          <CircleCheck className="size-4 text-accent" />
        ) : (
          <span className="m-px size-3.5 rounded-full border border-edge" />
        )}
        {keyName && <KeyHint name={keyName} />}
      </span>
      {children}
    </button>
  );
}

interface Props {
  questions: ListedDifference[];
  answer(given: Answer): void;
  /** The cursor has gone past the page's last question, or its first. */
  onLeave(direction: 1 | -1): void;
}

/** A page of questions. A key answers the one under the cursor, and moves on. */
export function Questions({ questions, answer, onLeave }: Props) {
  const t = useMessages(messages);
  const dictionaries = useDictionaries();
  const [cursor, setCursor] = useState(() =>
    Math.max(
      0,
      questions.findIndex((question) => question.answer === null),
    ),
  );
  const current = useRef<HTMLLIElement>(null);
  const hasMoved = useRef(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the ref moves with the cursor.
  useEffect(() => {
    if (hasMoved.current) current.current?.scrollIntoView({ block: "center" });
    hasMoved.current = false;
  }, [cursor]);
  function move(direction: 1 | -1) {
    hasMoved.current = true;
    if (questions[cursor + direction]) setCursor(cursor + direction);
    else onLeave(direction);
  }
  const { number, candidates } = questions[cursor];
  const give = (choice: number) => () => {
    answer({ question: number, answer: choice });
    move(1);
  };
  useKeys({
    ...Object.fromEntries(candidates?.map((candidate, i) => [i + 1, give(candidate.number)]) ?? []),
    [NONE_KEY]: give(0),
    [KEYS.down]: () => move(1),
    [KEYS.up]: () => move(-1),
  });

  return questions.map((question, place) => {
    const { before, judged, kind } = question;
    const isCurrent = place === cursor;
    const choice = (value: number, key: string) => ({
      keyName: isCurrent && key,
      isChosen: question.answer === value,
      onChoose() {
        answer({ question: question.number, answer: question.answer === value ? null : value });
        setCursor(place);
      },
    });
    return (
      <li
        key={question.number}
        ref={isCurrent ? current : undefined}
        aria-current={isCurrent}
        className={clsx(ROW, isCurrent && "bg-paper shadow-[inset_3px_0_var(--color-accent)]")}
      >
        <LanguageName name={dictionaries.get(question.dictionaryId)?.language} />
        <fieldset aria-label={t.questionOn(before?.form ?? "")} className="min-w-0">
          <div className="px-px">
            <Line caption={t.was}>
              {before && <MarkedEntry text={before} side="old" />}
              <span className="flex gap-1.5">
                {kind === "absent" && <Tag>{t.retiredEarlier}</Tag>}
                {judged && <Tag tone="warning">{t.judged}</Tag>}
              </span>
            </Line>
            <CorrectionLine difference={question} />
          </div>
          {question.candidates?.map(({ number, text, takenBy }, i) => (
            <Choice key={number} {...choice(number, String(i + 1))}>
              <MarkedEntry text={text} other={before} side="new" />
              {takenBy !== null && question.answer !== number ? (
                <Tag>{t.takenBy(takenBy)}</Tag>
              ) : (
                number === question.suggestion && <Tag tone="accent">{t.close}</Tag>
              )}
            </Choice>
          ))}
          <Choice {...choice(0, NONE_KEY)}>
            <span className="text-[13px] text-muted leading-6">{t.none}</span>
          </Choice>
        </fieldset>
      </li>
    );
  });
}
