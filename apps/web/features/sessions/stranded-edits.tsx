// Edits wait in this browser for the layer that they were made in. These are the ones whose layer is not the open one.
import type { Edit } from "@etymon/judgments/log/history";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Button } from "@/ui/button";
import { ConfirmedButton } from "@/ui/confirmed-button";
import { useMessages } from "@/ui/locale";
import { openOutboxStore } from "../layer/outbox-store";
import { useLayer } from "../layer/use-layer";
import { useCanJudge, useProject } from "../projects/use-project";
import { seatMessages } from "./seat-messages";

const STRIP = "flex min-h-9 shrink-0 items-center gap-2 border-rule border-b bg-warning-wash pr-2 pl-4 text-[13px]";

/** Those that are not undone by a later one, without the undos and redos themselves. */
function inEffect(edits: Edit[]): Edit[] {
  const undone = new Set<string>();
  for (const { commandId, command } of edits.toReversed()) {
    if (command.type === "revert" && !undone.has(commandId)) undone.add(command.commandId);
  }
  return edits.filter(({ commandId, command }) => command.type !== "revert" && !undone.has(commandId));
}

/** The layers of the seats that this browser has worked in. */
const seatsUnder = (key: string): string[] => JSON.parse(localStorage.getItem(key) ?? "[]");

export function StrandedEdits() {
  const t = useMessages(seatMessages);
  const { id, seat, waitingSeat, sharedLayerId } = useProject();
  const layer = useLayer();
  const canJudge = useCanJudge();
  const key = `etymon/seats/${layer.user.id}/${id}`;
  const seatLayerId = seat?.layerId;
  useEffect(() => {
    if (seatLayerId) localStorage.setItem(key, JSON.stringify([...new Set([...seatsUnder(key), seatLayerId])]));
  }, [key, seatLayerId]);

  const others = seat ? [sharedLayerId] : seatsUnder(key).filter((layerId) => layerId !== waitingSeat?.layerId);
  const stores = () => others.map((layerId) => openOutboxStore(layer.user.id, layerId));
  const { data: kept = [], refetch } = useQuery({
    queryKey: ["stranded", others],
    queryFn: async () => (await Promise.all(stores().map((store) => store.readAll()))).flat(),
    gcTime: 0,
  });
  const edits = inEffect(kept);
  // One that the shared layer has refused is not saved on return: its notice comes back then.
  const unsent = inEffect(kept.filter(({ refusal }) => !refusal)).length;
  if (seat) return unsent > 0 && <output className={STRIP}>{t.heldBack(unsent)}</output>;
  if (!edits.length) return null;

  async function forget(done: Edit[]) {
    await Promise.all(stores().map((store) => store.drop(done.map(({ commandId }) => commandId))));
    refetch();
  }
  function apply() {
    // One that the shared layer refuses stays here, and the usual notice says why.
    const refused = new Set(edits.filter(({ command }) => !layer.give(command)));
    forget(kept.filter((edit) => !refused.has(edit)));
  }
  return (
    <div className={STRIP}>
      <output className="mr-auto">{t.late(edits.length)}</output>
      {canJudge && (
        <Button small onClick={apply}>
          {t.applyLate}
        </Button>
      )}
      <ConfirmedButton label={t.discardLate} confirmation={t.confirmDiscard} onConfirm={() => forget(kept)} />
    </div>
  );
}
