import type { Run } from "@etymon/server/runs/list-runs";
import { useLocale } from "@/ui/locale";
import { ErrorNotice, Failure } from "@/ui/notice";
import { useCanCurate } from "../projects/use-project";
import { useRunAction } from "./use-runs";

export function RunFailure({ run: { id, error } }: { run: Run }) {
  const locale = useLocale();
  const retry = useRunAction(`${id}/retry`);
  const onRetry = useCanCurate() && !retry.isPending ? retry.mutate : undefined;
  if (retry.error) return <ErrorNotice error={retry.error} onRetry={onRetry} />;
  return <Failure onRetry={onRetry}>{error?.[locale]}</Failure>;
}
