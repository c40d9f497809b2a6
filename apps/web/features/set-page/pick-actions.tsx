import type { Command } from "@etymon/judgments/command";
import { KeyButton } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { useKeys } from "@/ui/use-keys";
import { cardButtons } from "../cards/messages";
import { useLayer } from "../layer/use-layer";
import { messages } from "./messages";
import { cut, mark, place } from "./set-commands";
import type { Picks } from "./use-picks";

const MARKS = ["doubtful", "loan", "compare"] as const;

/** A button's key and text, and the command that it gives the picked words if it can. */
export interface PickAction {
  name: string;
  text: string;
  command: Command | null | undefined;
  title?: string;
}

/** What can be done with the picked words, by the keys that do it in the queue. */
export function PickActions({ picks: { set, members, clear }, more = [] }: { picks: Picks; more?: PickAction[] }) {
  const t = useMessages(messages);
  const card = useMessages(cardButtons);
  const layer = useLayer();
  const buttons: PickAction[] = [
    ...more,
    ...MARKS.map((status) => ({
      name: KEYS[status],
      text: card[status],
      command: set && mark(set, members, status),
    })),
    { name: KEYS.split, text: card.split, command: set && cut(set, members, "split") },
    { name: KEYS.reject, text: t.drop, title: t.dropHint, command: set && cut(set, members, "drop") },
    { name: "O", text: t.takeOff, title: t.takeOffHint, command: set && place(set, members, null) },
  ];
  const actions = Object.fromEntries(
    buttons.map(({ name, command }) => [name, command ? () => layer.give(command) && clear() : undefined]),
  );
  useKeys({ ...actions, [KEYS.clear]: set && clear });
  return (
    <div className="flex min-w-0 flex-wrap items-center gap-1.5">
      <output className="mr-0.5 min-w-22 whitespace-nowrap text-[13px] text-muted">
        {set ? t.picked(members.length) : t.pickHint}
      </output>
      {buttons.map(({ name, text, title }) => (
        <KeyButton key={name} name={name} title={title} action={actions[name]}>
          {text}
        </KeyButton>
      ))}
    </div>
  );
}
