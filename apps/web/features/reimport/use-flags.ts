import type { Flag } from "@etymon/judgments/rows";
import { useMemo } from "react";
import { useJudgments, useLayer } from "../layer/use-layer";
import { useCanJudge, useLevel } from "../projects/use-project";

/** The flags at the level in view, in no order. */
export function useFlags(): Flag[] {
  const current = useJudgments();
  const level = useLevel();
  return useMemo(
    () => [...current.judgments.rows.flags.values()].filter((flag) => flag.level === level),
    [current, level],
  );
}

/** Clears the flags of entries; false for someone who may not. */
export function useRecheck() {
  const layer = useLayer();
  const level = useLevel();
  return useCanJudge() && ((entries: number[]) => layer.give({ type: "recheck", level, entries }));
}
