import { findTask } from "@etymon/engine/pipeline/tasks";
import { readPart, type SharedPart } from "./shared-part";

export interface UnitMessage {
  round: number;
  task: string;
  parts: Record<string, SharedPart>;
  unit: unknown;
}

let current: { round: number; values: Map<number, object>; run: (unit: unknown) => unknown } | undefined;

/** Does one unit on a pool's thread. A round is opened once, with the parts that the round before it already had. */
export function runUnit({ round, task, parts, unit }: UnitMessage): unknown {
  if (current?.round !== round) {
    const values = new Map(
      Object.values(parts).map((part) => [part.id, current?.values.get(part.id) ?? readPart(part)]),
    );
    const shared = Object.fromEntries(Object.entries(parts).map(([name, { id }]) => [name, values.get(id) as object]));
    current = { round, values, run: findTask(task).open(shared) };
  }
  return current.run(unit);
}
