import { ConfirmedButton } from "@/ui/confirmed-button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { messages } from "./messages";
import { useRunAction } from "./use-runs";

export function PruneRuns({ count }: { count: number }) {
  const t = useMessages(messages);
  const prune = useRunAction("prune");
  if (!count) return null;
  return (
    <>
      <ConfirmedButton label={t.prune} confirmation={t.confirmPrune(count)} onConfirm={prune.mutate} />
      <ErrorNotice error={prune.error} />
    </>
  );
}
