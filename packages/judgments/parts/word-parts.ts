// Between the members that name a word's parts and the slices of its segments.
import { BOUNDARY } from "@etymon/engine/sounds/chart";
import { anchorText, SegmentSpans, type Slice } from "@etymon/engine/sounds/segment-spans";
import type { WrittenForm } from "@etymon/engine/sounds/spelling";
import { type Member, overlap, partOf } from "../member";

/**
 * A word as its source writes it, and the first revision that has it so. Corrections and changes of profile leave this
 * alone, and so a part keeps its name through them.
 */
export interface Anchor extends WrittenForm {
  revision: number;
}

export interface Morpheme {
  member: Member;
  slice: Slice;
}

export class WordParts {
  private known?: SegmentSpans;

  constructor(
    private readonly entry: number,
    private readonly segments: string[],
    private readonly anchor: Anchor,
  ) {}

  private get spans(): SegmentSpans {
    this.known ??= new SegmentSpans(anchorText(this.anchor), this.segments);
    return this.known;
  }

  /** The runs of sounds between the boundaries that the segments mark. */
  private stretches([from, to]: Slice): Slice[] {
    const slices: Slice[] = [];
    for (let at = from; at < to; at++) {
      if (this.segments[at] === BOUNDARY) continue;
      const last = slices.at(-1);
      if (last?.[1] === at) last[1]++;
      else slices.push([at, at + 1]);
    }
    return slices;
  }

  private get whole(): Slice {
    const isSound = (segment: string) => segment !== BOUNDARY;
    return [Math.max(0, this.segments.findIndex(isSound)), this.segments.findLastIndex(isSound) + 1];
  }

  /** A word of one morpheme goes by its entry's ID. Undefined for segments that have no letter in the spelling. */
  memberOf([from, to]: Slice): Member | undefined {
    const [first, end] = this.whole;
    if (from <= first && to >= end) return this.entry;
    const range = this.spans.rangeOf([from, to]);
    return range ? `${this.entry}:${this.anchor.revision}:${range.start}-${range.end}` : undefined;
  }

  /** Undefined for a part that has no sound now, or that a re-import left behind in an older form. */
  sliceOf(member: Member): Slice | undefined {
    const part = partOf(member);
    if (!part) return this.whole;
    return (part.revision === this.anchor.revision && this.spans.sliceOf(part)) || undefined;
  }

  /** The word's morphemes in order: these parts, of which the first wins where two overlap, and the rest cut at "+". */
  divide(parts: Member[]): Morpheme[] {
    const placed: Morpheme[] = [];
    const place = (member?: Member) => {
      const slice = member === undefined ? undefined : this.sliceOf(member);
      if (member !== undefined && slice && !placed.some((other) => overlap(other.member, member)))
        placed.push({ member, slice });
    };
    const inOrder = () => placed.sort((a, b) => a.slice[0] - b.slice[0]);
    for (const member of parts) place(member);
    const edges = [0, ...inOrder().flatMap(({ slice }) => slice), this.segments.length];
    for (let i = 0; i < edges.length; i += 2)
      for (const slice of this.stretches([edges[i], edges[i + 1]])) place(this.memberOf(slice));
    return inOrder();
  }
}
