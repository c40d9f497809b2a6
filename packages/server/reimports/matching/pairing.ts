import { groupBy } from "@etymon/engine/basics/maps";
import type { Correction } from "@etymon/judgments/rows";
import type { SourceState } from "../source-state";

/** An entry that a dictionary has, or once had. */
export interface OldEntry {
  id: number;
  source: SourceState;
  correction: Pick<Correction, "form" | "senses"> | null;
  retired: boolean;
  judged: boolean;
}

/** Its source's text with its correction laid over it. */
export const corrected = ({ source, correction }: OldEntry): SourceState =>
  correction ? { ...source, form: correction.form ?? source.form, senses: correction.senses ?? source.senses } : source;

/** Which of a file's entries is which of a dictionary's, as far as is known. No entry is in two pairs. */
export class Pairing {
  readonly oldOf = new Map<SourceState, OldEntry>();
  private readonly taken = new Set<OldEntry>();

  constructor(
    readonly old: OldEntry[],
    readonly incoming: SourceState[],
  ) {}

  pair(old: OldEntry, incoming: SourceState): void {
    this.oldOf.set(incoming, old);
    this.taken.add(old);
  }

  oldLeft(): OldEntry[] {
    return this.old.filter((entry) => !this.taken.has(entry));
  }

  incomingLeft(): SourceState[] {
    return this.incoming.filter((entry) => !this.oldOf.has(entry));
  }

  /** The unpaired entries of both sides that go by one name, for each name that both have. */
  namesakes(
    retired: boolean,
    nameOf: (entry: SourceState) => string | null,
    textOf = (old: OldEntry) => old.source,
  ): [OldEntry[], SourceState[]][] {
    const candidates = this.oldLeft().filter((entry) => entry.retired === retired);
    const old = groupBy(candidates, (entry) => nameOf(textOf(entry)));
    if (!old.size) return [];
    return [...groupBy(this.incomingLeft(), nameOf)].flatMap(([name, incoming]) => {
      const namesakes = old.get(name);
      return namesakes ? [[namesakes, incoming]] : [];
    });
  }
}
