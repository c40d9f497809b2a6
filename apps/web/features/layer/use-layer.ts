import { createContext, use, useEffect, useEffectEvent } from "react";
import { useStore } from "zustand";
import type { LayerSession, LayerState } from "./layer-session";

/** Null while the layer loads. */
export const LayerContext = createContext<LayerSession | null>(null);

/** The open layer, for components under `WithLayer`. */
export function useLayer(): LayerSession {
  const session = use(LayerContext);
  if (!session) throw new Error("The layer is not open yet.");
  return session;
}

export const useLayerState = <Value>(select: (state: LayerState) => Value) => useStore(useLayer().store, select);

/** Is told what came of each of the person's commands. */
export function useOnCommand(listener: (last: NonNullable<LayerState["last"]>) => void): void {
  const { store } = useLayer();
  const tell = useEffectEvent(listener);
  useEffect(() => store.subscribe(({ last }, before) => last && last !== before.last && tell(last)), [store]);
}

/** The judgments, with a new wrapper each time they change, so that it can be the dependency of a memo. */
export function useJudgments() {
  return useLayerState((state) => state.current);
}
