import { type Settings, scopeOf } from "@etymon/engine/pipeline/settings";
import { useMutation } from "@tanstack/react-query";
import { RefreshCw, Sprout } from "lucide-react";
import { post } from "@/http/api";
import { isUnfinished } from "@/http/jobs";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import type { LayerSession } from "../layer/layer-session";
import { useLayer } from "../layer/use-layer";
import { useCanCurate, useProject } from "../projects/use-project";
import { messages } from "./messages";
import { useRuns } from "./use-runs";

const untilSaved = ({ store }: LayerSession) =>
  new Promise<void>((resolve) => {
    const check = () => {
      if (store.getState().waiting > 0) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = store.subscribe(check);
    check();
  });

/** Starts a run that builds on the last one at this level, once this person's decisions have reached the server. */
function useFollowUp(path: string, body: (last: Partial<Settings>) => object) {
  const { id, level } = useProject();
  const runs = useRuns();
  const layer = useLayer();
  const last = runs.data?.find(
    ({ status, settings }) => status === "done" && settings.level === level && !settings.byMorpheme && !settings.grow,
  );
  const start = useMutation({
    async mutationFn() {
      await untilSaved(layer);
      await post(`/projects/${id}/${path}`, { ...body(last?.settings ?? {}), level });
    },
    onSettled: () => runs.refetch(),
  });
  return { last, start, isBusy: start.isPending || Boolean(runs.data?.some(isUnfinished)) };
}

function Refresh() {
  const t = useMessages(messages);
  const { last, start, isBusy } = useFollowUp("runs/refresh", () => ({}));
  // The other methods, and the model for wordlists, learn nothing from decisions.
  if (last?.settings.method !== "auto" || scopeOf(last.settings) !== "all" || last.settings.wordlist) return null;
  return (
    <>
      <ErrorNotice error={start.error} />
      <Button title={t.refreshHint} disabled={isBusy} onClick={() => start.mutate()}>
        <RefreshCw className={isBusy ? "motion-safe:animate-spin" : ""} /> {isBusy ? t.refreshing : t.refresh}
      </Button>
    </>
  );
}

function Grow() {
  const t = useMessages(messages);
  const { last, start, isBusy } = useFollowUp("runs", ({ method, onePerLanguage, scope, glossLanguage, seed }) => ({
    grow: true,
    // The staged method takes the accepted sets as its nuclei. After any other, the default offers far fewer wrong words.
    method: method === "nucleus" ? method : undefined,
    onePerLanguage,
    scope,
    glossLanguage,
    seed,
  }));
  if (!last) return null;
  return (
    <>
      <ErrorNotice error={start.error} />
      <Button title={t.growHint} disabled={isBusy} onClick={() => start.mutate()}>
        <Sprout /> {t.grow}
      </Button>
    </>
  );
}

// Someone in a blind seat cannot curate, and may not ask for the runs.
export const RefreshButton = () => useCanCurate() && <Refresh />;
export const GrowButton = () => useCanCurate() && <Grow />;
