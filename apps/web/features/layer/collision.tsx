import { lifting } from "@etymon/judgments/command";
import { type Portrait, portray } from "@etymon/judgments/log/portrait";
import { useMemo } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { useNames } from "./colleagues";
import { messages } from "./messages";
import type { KeptEdit } from "./outbox-store";
import { Portraits } from "./portraits";
import { useJudgments, useLayer } from "./use-layer";

interface Props {
  edit: KeptEdit;
  by?: string[];
  /** What the person typed for it, which they can copy if it can no longer be applied. */
  typed: string;
}

/** An edit that someone else's got ahead of: how its words stood, stand and would stand, and the choice. */
export function Collision({ edit: { commandId, command, saw }, by = [], typed }: Props) {
  const t = useMessages(messages);
  const layer = useLayer();
  const current = useJudgments();
  const names = useNames()(by);
  // The person sees the separations that this withdraws, as the sets that it would join.
  const onTop = useMemo(() => lifting(command) ?? command, [command]);
  const [now, mine] = useMemo(
    () => (saw ? [portray(current.judgments, saw.subject), layer.foresee(onTop, saw.subject)] : []),
    [layer, current, saw, onTop],
  );
  const refusal = mine && "reason" in mine ? mine : undefined;
  const moments: [string, Portrait | undefined][] = [
    [t.collision.before, saw?.portrait],
    [t.collision.now, now],
    [t.collision.withMine, mine && !("reason" in mine) ? mine : undefined],
  ];
  const hasWords = saw && saw.subject.members.length + saw.subject.setIds.length > 0;
  return (
    <Notice tone="danger">
      <div className="pointer-events-auto grid gap-2">
        <p>
          <strong>{t.notSaved}</strong> {by.length ? t.collision.first(names, by.length) : t.collision.meanwhile}
        </p>
        {hasWords && <Portraits moments={moments.flatMap(([name, one]) => (one ? [[name, one]] : []))} />}
        {refusal && typed && <p className="font-serif">{typed}</p>}
        <div className="flex items-center gap-2">
          <Button small onClick={() => layer.dismiss(commandId)}>
            {t.collision.keepTheirs}
          </Button>
          <Button small disabled={!!refusal} onClick={() => layer.give(onTop) && layer.dismiss(commandId)}>
            {t.collision.applyMine}
          </Button>
          {refusal && <span className="text-[13px]">{t.reasons[refusal.reason].replace(/:$/, ".")}</span>}
        </div>
      </div>
    </Notice>
  );
}

interface TextProps {
  /** The ID of the entry or set whose text it is. */
  about: number | string;
  before: string;
  now: string;
  onKeep(): void;
  onApply(): void;
}

/** The same choice, for a text that changed while the person was typing over it. */
export function TextCollision({ about, before, now, onKeep, onApply }: TextProps) {
  const t = useMessages(messages).collision;
  const by = useLayer().whoChanged([about]);
  return (
    <Notice tone="warning">
      {t.whileTyping(useNames()(by), by.length)}{" "}
      <span className="font-serif text-[15px]">
        “{before}” → “{now}”
      </span>
      <div className="mt-1 flex gap-2">
        <Button small onClick={onKeep}>
          {t.keepTheirs}
        </Button>
        <Button small onClick={onApply}>
          {t.applyMine}
        </Button>
      </div>
    </Notice>
  );
}
