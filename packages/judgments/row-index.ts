import { append } from "@etymon/engine/basics/maps";

const NONE = [] as const;

/** Rows filed under any number of keys. */
export class Index<Key, Row> {
  private readonly filed = new Map<Key, Row[]>();
  /** The list that was written last, until it is handed out. So a large set is copied once, and not for each word. */
  private unseen?: Row[];

  constructor(private readonly keysOf: (row: Row) => Key[]) {}

  get(key: Key): readonly Row[] {
    this.unseen = undefined;
    return this.filed.get(key) ?? NONE;
  }

  private toWrite(key: Key): Row[] {
    const list = this.filed.get(key) ?? [];
    if (list !== this.unseen) this.unseen = [...list];
    this.filed.set(key, this.unseen);
    return this.unseen;
  }

  keys(): Key[] {
    return [...this.filed.keys()];
  }

  replace(before: Row | undefined, after: Row | null): void {
    for (const key of before ? this.keysOf(before) : []) {
      const list = this.toWrite(key);
      list.splice(list.indexOf(before as Row), 1);
      if (!list.length) this.filed.delete(key);
    }
    if (after) for (const key of this.keysOf(after)) this.toWrite(key).push(after);
  }

  /** Files the first rows. Nobody holds a list yet, so lists can grow in place. */
  fill(rows: Row[]): void {
    for (const row of rows) for (const key of this.keysOf(row)) append(this.filed, key, row);
  }
}
