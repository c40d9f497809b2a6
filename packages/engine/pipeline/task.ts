export const STAGES = ["featurize", "classify", "cluster"] as const;
export type Stage = (typeof STAGES)[number];

/**
 * What all units of a round read. Each part is plain data (it survives structured cloning) and never changes once
 * passed, so an executor ships a part once and knows it by identity in later rounds.
 */
export type Shared = Record<string, object>;

/** One kind of work, done in units of about a second that may run in any order, on any thread or machine. */
export interface Task<S extends Shared, Unit, Result> {
  /** Its key in the table of tasks, by which another process finds it. */
  name: string;
  stage: Stage;
  /** Builds whatever the round's units have in common, once per thread, and returns the function that does one. */
  open(shared: S): (unit: Unit) => Result;
}

/**
 * Runs one round and gives the results in unit order. Units are small JSON values; results are plain data.
 * A method must be deterministic, since an interrupted run is resumed by replaying it over stored results.
 */
export type Execute = <S extends Shared, Unit, Result>(
  task: Task<S, Unit, Result>,
  shared: S,
  units: Unit[],
) => Promise<Result[]>;

/** Runs every unit on the calling thread. */
export const executeInline: Execute = async (task, shared, units) => units.map(task.open(shared));
