import type { Member } from "@etymon/judgments/member";
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from "react";
import { useCanJudge, useLevel, useProject } from "../projects/use-project";
import type { LayerSession } from "./layer-session";
import { useLayer, useLayerState } from "./use-layer";
import { spotOf } from "./whereabouts";

/** Long enough for a key press that was meant for the card before to go nowhere. */
const PAUSE_MS = 1200;

/** Which groups the server keeps for colleagues, and which it has kept for them since the queue was opened. */
export function useClaims(isDealtOut: boolean) {
  const level = useLevel();
  const colleagues = useLayerState((state) => state.colleagues);
  const applies = useCanJudge() && isDealtOut;
  const [everTaken] = useState(() => new Set<string | null>());
  const taken = useMemo(() => {
    const spots = new Set<string | null>(colleagues.flatMap(({ claims }) => claims));
    for (const spot of spots) everTaken.add(spot);
    return spots;
  }, [colleagues, everTaken]);
  const isIn = (spots: typeof taken, members: Member[]) =>
    applies && spots.size > 0 && spots.has(spotOf(level, members));
  return {
    isFree: (members: Member[]) => !isIn(taken, members),
    wasTaken: (members: Member[]) => isIn(everTaken, members),
  };
}

/** The run whose queue was last on the screen, and when. */
const lastShown = new WeakMap<LayerSession, { runId: string | null; leftAt: number }>();

/**
 * Moves on from a card that a colleague has. Tells, for a moment, that the card is not the one that the person was
 * reading, which is also so when a colleague's run has just replaced the queue.
 */
export function useReplacement(isLost: boolean, next: () => void): boolean {
  const layer = useLayer();
  const { runId, runMayInterrupt } = useProject();
  const [replacedAt, setReplacedAt] = useState(0);
  useLayoutEffect(() => {
    if (!isLost) return;
    setReplacedAt(Date.now());
    next();
  });
  const noticeRun = useEffectEvent(() => {
    const last = lastShown.get(layer);
    const isNewRun = last && last.runId !== runId && Date.now() - last.leftAt < 10 * PAUSE_MS;
    if (isNewRun && runMayInterrupt) setReplacedAt(Date.now());
  });
  useLayoutEffect(() => {
    noticeRun();
    return () => void lastShown.set(layer, { runId, leftAt: Date.now() });
  }, [layer, runId]);
  useEffect(() => {
    const timer = replacedAt ? setTimeout(setReplacedAt, PAUSE_MS, 0) : undefined;
    return () => clearTimeout(timer);
  }, [replacedAt]);
  return replacedAt > 0;
}
