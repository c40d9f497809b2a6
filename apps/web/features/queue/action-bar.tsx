import { KeyButton } from "@/ui/key-button";
import { type Action, type Actions, KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { dropTarget } from "../cards/drag-handle";
import { ACTION_BAR, BAR_HINT } from "../cards/look";
import { messages } from "./messages";
import type { CardState } from "./use-card";

const TAKING_WORDS: Action[] = ["reject", "split", "setAside", "doubtful", "loan", "compare"];

/** Its buttons keep their places from card to card, so that the mouse can rest on one. */
export function ActionBar({ state: { draft, outcome }, actions }: { state: CardState; actions: Actions }) {
  const t = useMessages(messages);
  const picked = draft.picked.length;
  const takesWords = (action: Action) => picked > 0 && TAKING_WORDS.includes(action) && dropTarget(actions[action]);
  const button = (action: keyof typeof t.buttons) => (
    <KeyButton name={KEYS[action]} action={actions[action]} title={t.keys[action]} {...takesWords(action)}>
      {t.buttons[action]}
    </KeyButton>
  );
  const { parts, dropped } = outcome;
  return (
    <div className={ACTION_BAR}>
      <KeyButton tone="primary" className="min-w-36" name={KEYS.accept} action={actions.accept}>
        {parts.length > 1 ? t.acceptParts(parts.length) : dropped.length ? t.acceptWithout(dropped.length) : t.accept}
      </KeyButton>
      <KeyButton
        className="min-w-26"
        name={KEYS.reject}
        action={actions.reject}
        title={t.keys.reject}
        {...takesWords("reject")}
      >
        {picked ? t.drop : t.reject}
      </KeyButton>
      {button("unsure")}
      <span className={BAR_HINT}>{picked ? t.picked(picked) : t.pickHint}</span>
      {button("split")}
      {button("setAside")}
      {button("doubtful")}
      {button("loan")}
      {button("compare")}
      {button("pickAll")}
      {button("clear")}
    </div>
  );
}
