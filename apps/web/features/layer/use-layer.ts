import { createContext, use } from "react";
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

/** The judgments, with a new wrapper each time they change, so that it can be the dependency of a memo. */
export function useJudgments() {
  return useLayerState((state) => state.current);
}
