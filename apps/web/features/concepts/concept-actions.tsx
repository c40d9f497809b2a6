import { KeyButton } from "@/ui/key-button";
import { type Actions, KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { dropTarget } from "../cards/drag-handle";
import { ACTION_BAR, BAR_HINT } from "../cards/look";
import { messages as queueMessages } from "../queue/messages";
import { messages } from "./messages";
import type { SortingState } from "./use-sorting";

export function ConceptActions({ state, actions }: { state: SortingState; actions: Actions }) {
  const t = useMessages(messages);
  const queue = useMessages(queueMessages);
  const picked = state.sorting.picked.length;
  const labels = { ...queue.buttons, ...t.buttons };
  const hints = { ...queue.keys, ...t.keys };
  const button = (action: keyof typeof labels, takesWords = false) => (
    <KeyButton
      name={KEYS[action]}
      action={actions[action]}
      title={hints[action]}
      {...(takesWords && dropTarget(actions[action]))}
    >
      {labels[action]}
    </KeyButton>
  );
  return (
    <div className={ACTION_BAR}>
      <KeyButton tone="primary" className="min-w-36" name={KEYS.accept} action={actions.accept} title={hints.accept}>
        {picked ? t.acceptAlone(picked) : state.isDone ? t.next : t.accept}
      </KeyButton>
      {button("unsure")}
      <span className={BAR_HINT}>{picked ? t.picked(picked) : queue.pickHint}</span>
      {button("split", true)}
      {button("reject", true)}
      {button("doubtful", true)}
      {button("loan", true)}
      {button("pickAll")}
      {button("clear")}
    </div>
  );
}
