import { CheckCheck } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { useLayer, useOnCommand } from "../layer/use-layer";
import { useLevel } from "../projects/use-project";
import { acceptable } from "./acceptable";
import type { Group } from "./groups";
import { messages } from "./messages";

interface Props extends Omit<ComponentProps<typeof Button>, "onClick"> {
  groups: Group[];
  onAccepted?(): void;
}

/** Accepts many proposals as one change, and says how many it had to leave out until the next one. */
export function BulkAccept({ groups, onAccepted, children, ...props }: Props) {
  const t = useMessages(messages);
  const layer = useLayer();
  const level = useLevel();
  const [outcome, setOutcome] = useState<{ accepted: number; left: number }>();
  useOnCommand(() => setOutcome(undefined));

  function accept() {
    const all = groups.map((group) => group.members);
    const taken = acceptable(layer.store.getState().current.judgments, level, all);
    if (taken.length && !layer.give({ type: "accept", level, groups: taken })) return;
    // This notice takes the place of the one that any edit gets.
    layer.store.setState({ last: null });
    setOutcome({ accepted: taken.length, left: all.length - taken.length });
    onAccepted?.();
  }

  return (
    <>
      <Button {...props} disabled={props.disabled || !groups.length} onClick={accept}>
        <CheckCheck /> {children}
      </Button>
      {outcome && (
        <div className="pointer-events-none fixed inset-x-0 bottom-14 z-30 mx-auto w-fit shadow-md">
          <Notice tone={outcome.left ? "warning" : "info"}>
            {t.bulkAccepted(outcome.accepted)} {outcome.left > 0 && t.bulkLeft(outcome.left)}
          </Notice>
        </div>
      )}
    </>
  );
}
