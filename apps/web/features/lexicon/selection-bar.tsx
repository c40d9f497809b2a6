import type { Command } from "@etymon/judgments/command";
import { X } from "lucide-react";
import { useState } from "react";
import { KeyButton } from "@/ui/key-button";
import { KeyHints } from "@/ui/key-hints";
import { useMessages } from "@/ui/locale";
import { useKeys } from "@/ui/use-keys";
import { useEntries } from "../entries/use-entries";
import { WordPicker } from "../entries/word-picker";
import { useJudgments, useLayer } from "../layer/use-layer";
import { EditPartsKey } from "../morphemes/edit-parts";
import { useCanJudge, useLevel } from "../projects/use-project";
import { messages } from "./messages";
import type { Cursor } from "./use-lexicon-cursor";

const NAMED = 12;

function SelectedWords({ cursor }: { cursor: Cursor }) {
  const t = useMessages(messages);
  const named = [...cursor.selected].slice(-NAMED);
  const entries = useEntries(named);
  return (
    <div className="flex h-7 min-w-0 flex-1 flex-wrap items-center gap-x-1.5 overflow-hidden">
      <output className="mr-1 font-medium leading-7">{t.selected(cursor.selected.size)}</output>
      {named
        .flatMap((id) => entries.get(id) ?? [])
        .map(({ id, form }) => (
          <button
            key={id}
            type="button"
            aria-label={t.unselect(form)}
            onClick={() => cursor.select([id], false)}
            className="flex h-7 cursor-pointer items-center gap-1 rounded bg-accent-wash px-2 font-serif text-[15px] -outline-offset-2"
          >
            {form} <X className="size-3 text-muted" />
          </button>
        ))}
    </div>
  );
}

/** What can be done with the selected entries, or with the cursor's while none is selected. */
export function SelectionBar({ cursor }: { cursor: Cursor }) {
  const t = useMessages(messages);
  const layer = useLayer();
  const level = useLevel();
  // At morpheme level a whole word joins no set, so its parts are opened instead.
  const canJudge = useCanJudge() && level !== "morpheme";
  const { judgments } = useJudgments();
  const [choosing, setChoosing] = useState(false);
  const members = cursor.selected.size || !cursor.id ? [...cursor.selected] : [cursor.id];
  const homes = members.map((member) => judgments.setOf(level, member));
  const setCount = new Set(homes.filter(Boolean)).size;
  const isFree = members.length > 0 && setCount === 0;
  const clear = () => cursor.select(members, false);
  const give = (command: Command) => layer.give(command) && clear();
  const isOneSet = setCount === 1 && homes.every(Boolean);
  const actions = {
    M: canJudge && members.length > 1 && !isOneSet && (() => give({ type: "accept", level, groups: [members] })),
    A: canJudge && members.length > 0 && (() => setChoosing(true)),
    O: canJudge && isFree && (() => give({ type: "accept", level, groups: members.map((member) => [member]) })),
    Escape: cursor.selected.size > 0 && clear,
  };
  useKeys(actions);
  return (
    <div className="flex h-11 shrink-0 items-center gap-2 border-rule border-t px-4">
      {cursor.selected.size > 0 ? <SelectedWords cursor={cursor} /> : <KeyHints hints={t.keys} />}
      {canJudge && (
        <>
          {members.length > 1 && (
            <KeyButton name="M" tone="primary" action={actions.M}>
              {setCount ? t.joinSets(setCount) : t.makeSet}
            </KeyButton>
          )}
          <KeyButton name="A" action={actions.A}>
            {t.addToSet}
          </KeyButton>
          <KeyButton name="O" title={t.confirmAloneHint} action={actions.O}>
            {t.confirmAlone}
          </KeyButton>
        </>
      )}
      <EditPartsKey members={members} />
      {actions.Escape && (
        <KeyButton name="Escape" tone="quiet" action={clear}>
          {t.clear}
        </KeyButton>
      )}
      {choosing && (
        <WordPicker
          title={t.chooseSet}
          exclude={members}
          inSetsOnly
          onPick={({ id }) => give({ type: "place", set: { level, member: id }, members, status: "certain" })}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
