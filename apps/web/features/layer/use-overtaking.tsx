import { type Portrait, portray } from "@etymon/judgments/log/portrait";
import { entryOf, type Member } from "@etymon/judgments/member";
import { deepEqual } from "fast-equals";
import { type ReactNode, useState } from "react";
import { KeyButton } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { useKeys } from "@/ui/use-keys";
import { useCanJudge, useLevel } from "../projects/use-project";
import { useNames } from "./colleagues";
import { messages } from "./messages";
import { Portraits } from "./portraits";
import { useJudgments, useLayer } from "./use-layer";

interface Props {
  by: string[];
  before: Portrait;
  now: Portrait;
  onStay(): void;
  onLeave(): void;
}

function Overtaken({ by, before, now, onStay, onLeave }: Props) {
  const t = useMessages(messages).collision;
  useKeys({ [KEYS.clear]: onStay });
  return (
    <Notice tone="warning">
      <div className="grid gap-2">
        <strong>{t.justNow(useNames()(by), by.length)}</strong>
        <div className="max-h-40 overflow-y-auto">
          <Portraits
            moments={[
              [t.before, before],
              [t.now, now],
            ]}
          />
        </div>
        <div className="flex gap-2">
          <KeyButton name={KEYS.skip} action={onLeave}>
            {t.goOn}
          </KeyButton>
          <KeyButton name={KEYS.clear} action={onStay}>
            {t.stay}
          </KeyButton>
        </div>
      </div>
    </Notice>
  );
}

/**
 * A notice, if a colleague has changed a card's words since the person came to it. The caller decides nothing while it
 * is there, since the next key was meant for the card as it was, and binds the key that leaves.
 */
export function useOvertaking(card: { key: string; members: Member[] } | null, onLeave: () => void): ReactNode {
  const layer = useLayer();
  const level = useLevel();
  const canJudge = useCanJudge();
  const { judgments } = useJudgments();
  const members = card?.members ?? [];
  const portrait = portray(judgments, { level, members, setIds: [] });
  const now = { key: card?.key, portrait, heard: layer.store.getState().heard };
  const [seen, setSeen] = useState(now);
  if (seen.key === now.key && deepEqual(seen.portrait, portrait)) return null;

  const topics = [...members.map(entryOf), ...[...seen.portrait.sets, ...portrait.sets].map(({ id }) => id)];
  const by = canJudge && seen.key === now.key ? layer.whoChanged(topics, seen.heard) : [];
  if (by.length)
    return <Overtaken by={by} before={seen.portrait} now={portrait} onStay={() => setSeen(now)} onLeave={onLeave} />;
  setSeen(now);
  return null;
}
