import type { Level } from "@etymon/engine/pipeline/settings";
import { constraintsAt } from "@etymon/judgments/constraints";
import { invert } from "@etymon/judgments/diff";
import { Judgments } from "@etymon/judgments/judgments";
import type { Snapshot } from "@etymon/judgments/rows";
import { db } from "../database/client";
import { readChanges } from "../layers/read-changes";

/** The words named in the decisions that a run was given, found by rewinding the layer to where the run began. */
export async function givenWords(
  layer: { id: string; sequence: number; snapshot: Snapshot },
  run: { level: Level; sequence: number },
): Promise<Set<number>> {
  if (run.sequence === 0) return new Set();
  const judgments = new Judgments(layer.snapshot);
  const since = await readChanges(db(), { layerId: layer.id, sequence: { gt: run.sequence, lte: layer.sequence } });
  for (const { diff } of since.reverse()) judgments.apply(invert(diff));
  const { together, apart, alone } = constraintsAt(judgments, run.level);
  return new Set([...together.flat(), ...apart.flat(2), ...alone]);
}
