import { deepEqual } from "fast-equals";
import { type Diff, invert, type RowChange } from "./diff";
import type { Judgments } from "./judgments";
import type { Rows, Table } from "./rows";

/** A command's writes. They go straight into the judgments, so that later steps see them, until `close` takes them out. */
export class Draft {
  private readonly changes = new Map<string, RowChange>();
  private idsGiven = 0;

  constructor(
    readonly judgments: Judgments,
    private readonly commandId: string,
  ) {}

  /** IDs for new rows follow from the command's, so the browser and the server arrive at the same ones. */
  newId(): string {
    return `${this.commandId}.${this.idsGiven++}`;
  }

  put<T extends Table>(table: T, row: Rows[T]): void {
    this.write(table, row.id, row);
  }

  remove(table: Table, id: string): void {
    this.write(table, id, null);
  }

  write<T extends Table>(table: T, id: string, after: Rows[T] | null): void {
    const key = `${table} ${id}`;
    const earlier = this.changes.get(key);
    const before = earlier ? earlier.before : (this.judgments.rows[table].get(id) ?? null);
    this.changes.set(key, { table, id, before, after } as RowChange);
    this.judgments.write(table, id, after);
  }

  apply(diff: Diff): void {
    for (const { table, id, after } of diff) this.write(table, id, after);
  }

  /** What the writes so far amount to, in a fixed order. */
  diff(): Diff {
    return [...this.changes]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, change]) => change)
      .filter((change) => !deepEqual(change.before, change.after));
  }

  /** Leaves the judgments as they were before the draft. */
  close(): void {
    this.judgments.apply(invert([...this.changes.values()]));
  }
}

/** The diff of writes that no person's command makes. If they add rows with new IDs, those follow from `commandId`. */
export function drafted(judgments: Judgments, write: (draft: Draft) => void, commandId = ""): Diff {
  const draft = new Draft(judgments, commandId);
  try {
    write(draft);
    return draft.diff();
  } finally {
    draft.close();
  }
}
