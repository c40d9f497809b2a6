import { carryOver } from "@etymon/engine/alignment/edited";
import { alignStems } from "@etymon/engine/alignment/stems";
import { alignSets, correspondencesOf, type Reflex } from "@etymon/engine/explanation/aligned-sets";
import { Concordance } from "@etymon/engine/explanation/concordance";
import { lookUp, type WordStock } from "@etymon/engine/explanation/word-stock";
import type { Judgments } from "@etymon/judgments/judgments";
import { canonical, entryOf, type Member } from "@etymon/judgments/member";
import { ProposedParts } from "@etymon/judgments/parts/proposed-parts";
import { type Anchor, WordParts } from "@etymon/judgments/parts/word-parts";
import type { Alignment } from "@etymon/judgments/rows";
import { readAnchors } from "../lexicon/read-anchors";
import { readProposals } from "../runs/list-proposals";
import type { CountedSets } from "./sound-tables";
import { uncertainMembers, waitsApart } from "./standing-sets";

const LEVEL = "morpheme";

interface Group {
  members: Member[];
  uncertain: Member[];
  alignment: Alignment | null;
  accepted: boolean;
}

/** The sets of morphemes that count as evidence. A moved boundary renames parts, so they are listed anew after each change. */
export class MorphemeSets {
  /** The columns of the groups of the last listing, by all that they follow from. */
  private aligned = new Map<string, Reflex[][]>();
  private stock?: WordStock;
  private readonly parts: ProposedParts;

  private constructor(
    private readonly proposals: Member[][],
    private readonly anchors: Map<number, Anchor>,
  ) {
    this.parts = new ProposedParts(proposals);
  }

  static async read(projectId: string, runId: string | null): Promise<MorphemeSets> {
    const proposals = (runId ? await readProposals(runId) : []).map(({ members }) => members);
    // Not by rank, which a session may hide.
    proposals.sort((a, b) => entryOf(a[0]) - entryOf(b[0]));
    return new MorphemeSets(proposals, await readAnchors(projectId));
  }

  private align(stock: WordStock, { members, uncertain, alignment }: Group): Reflex[][] {
    const rowOf = new Map(alignment?.rows.map(({ member }, row) => [member, row]));
    const parts = members.flatMap((member) => {
      const [[word], anchor] = [lookUp(stock, [entryOf(member)]), this.anchors.get(entryOf(member))];
      if (!word || !anchor) return [];
      const segments = word.segments.slice(...(new WordParts(word.id, word.segments, anchor).sliceOf(member) ?? []));
      return { member, language: word.language, segments, row: rowOf.get(member) };
    });
    if (parts.length < 2) return [];
    const { rows, ignored } = alignment
      ? carryOver({ rows: alignment.rows.map(({ cells }) => cells), ignored: alignment.ignored }, parts)
      : alignStems(parts);
    const leftOut = parts.flatMap(({ member }, i) => (uncertain.includes(member) ? i : []));
    return correspondencesOf(
      { rows: parts.map(({ language }, i) => ({ entry: i, language, cells: rows[i] })), ignored },
      leftOut,
    );
  }

  list(stock: WordStock, judgments: Judgments): CountedSets {
    const proposed = this.proposals
      .map((members) => canonical(this.parts.fit(judgments, members)))
      .filter((members) => waitsApart(judgments, LEVEL, members))
      .map((members): Group => ({ members, uncertain: [], alignment: null, accepted: false }));
    const accepted = [...judgments.rows.sets.values()]
      .filter(({ level }) => level === LEVEL)
      .map(({ id, alignment }): Group => {
        return {
          members: judgments.membersOf(id),
          uncertain: uncertainMembers(judgments, id),
          alignment,
          accepted: true,
        };
      });
    const groups = [...proposed, ...accepted];

    const known = stock === this.stock ? this.aligned : undefined;
    [this.stock, this.aligned] = [stock, new Map()];
    const concordance = new Concordance(alignSets([]));
    for (const group of groups) {
      const key = JSON.stringify([group.members, group.uncertain, group.alignment]);
      const columns = known?.get(key) ?? this.align(stock, group);
      this.aligned.set(key, columns);
      concordance.add([], columns);
    }
    return { concordance, membersOf: (set) => groups[set].members, isAccepted: (set) => groups[set].accepted };
  }
}
