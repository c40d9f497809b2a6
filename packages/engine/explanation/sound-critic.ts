import { GAP_SIGN } from "../alignment/multiple";
import { soundKind } from "../sounds/features";
import type { AlignedGroup, AlignedRow, Reflex } from "./aligned-sets";
import type { Doubt } from "./doubt";
import type { Expectations } from "./expectations";
import type { Shelf, WordStock } from "./word-stock";

/** Two reflexes correspond regularly if, from either side, this is the least chance of the other. */
const REGULAR_CHANCE = 0.12;
/** However many others a sound faces, this many sets make a correspondence recurrent. */
const RECURRENT = 4;
const LEAST_EXTRA_SOUNDS = 2;

/** Finds what is amiss with the sounds of a group's members. */
export class SoundCritic {
  /** Per column, the number of members with a sound there. */
  private readonly filled: number[];

  constructor(
    private readonly stock: WordStock,
    private readonly group: AlignedGroup,
    private readonly correspondences: Reflex[][],
    private readonly expectations: Expectations,
  ) {
    this.filled = correspondences.map(
      (_, column) => group.rows.filter(({ cells }) => cells[column] !== GAP_SIGN).length,
    );
  }

  private chance(from: Reflex, to: Reflex): number {
    const shelf = this.stock.shelves.find(({ language }) => language === to.language) as Shelf;
    const { sounds } = shelf.forms.inventories[0];
    return (
      this.expectations.chances(from, shelf)[to.sound === GAP_SIGN ? sounds.length : sounds.indexOf(to.sound)] ?? 0
    );
  }

  /** A sound that no set has shown yet cannot vouch for a correspondence against one whose reflexes are well known. */
  private vouched(from: Reflex, to: Reflex): number {
    const [own, other] = [this.expectations.attested(from, to.language), this.expectations.attested(to, from.language)];
    return this.chance(from, to) * Math.min(1, (own + 1) / (Math.min(other, RECURRENT) + 1));
  }

  /** The member's rarest correspondence in a column, if it corresponds regularly with fewer than half of the others. */
  private rareAt({ language, cells }: AlignedRow, column: number) {
    const own = { language, sound: cells[column] };
    const others = this.correspondences[column].filter((other) => other.language !== language);
    const pairs = others.map((other) => {
      const count = this.expectations.together(own, other);
      const chance = own.sound === other.sound ? 1 : Math.max(this.vouched(own, other), this.vouched(other, own));
      return { column, own, other, count, chance };
    });
    const rare = pairs.filter(({ count, chance }) => count < RECURRENT && chance < REGULAR_CHANCE);
    const isTone = [own, ...others].some(({ sound }) => sound !== GAP_SIGN && soundKind(sound) === "tone");
    return !isTone && 2 * rare.length > pairs.length ? rare.sort((a, b) => a.chance - b.chance)[0] : undefined;
  }

  /** The runs of columns in which the member faces nothing, or has nothing. */
  private unmatchedRuns(member: AlignedRow, columns: number[]): number[][] {
    const runs: number[][] = [[]];
    for (const column of columns) {
      if (member.cells[column] !== GAP_SIGN && this.filled[column] > 1) runs.push([]);
      else runs[runs.length - 1].push(column);
    }
    // Words that match nowhere have no affixes to speak of.
    return runs.length > 1 ? runs : [];
  }

  /** What the member alone has in a run of columns, or else what it alone lacks. Of two words, the longer has more. */
  private material(member: AlignedRow, run: number[]) {
    const { rows } = this.group;
    const extra = run.filter((column) => member.cells[column] !== GAP_SIGN);
    if (extra.length) return { kind: "extra" as const, columns: extra, source: member };
    const lacking = rows.length > 2 ? run.filter((column) => this.filled[column] === rows.length - 1) : [];
    return { kind: "lacking" as const, columns: lacking, source: rows[rows[0] === member ? 1 : 0] };
  }

  /** An affix that the two languages regularly have and lack is no reason for doubt. */
  private isUsual({ language, cells }: AlignedRow, column: number): boolean {
    const own = { language, sound: cells[column] };
    return this.correspondences[column].some((other) => {
      const [sound, gap] = own.sound === GAP_SIGN ? [other, own] : [own, other];
      return sound.sound !== GAP_SIGN && gap.sound === GAP_SIGN && this.chance(sound, gap) >= 0.4;
    });
  }

  doubts(member: AlignedRow): Doubt[] {
    const { entry } = member;
    const columns = [...this.correspondences.keys()].filter((column) => this.correspondences[column].length > 0);
    const doubts: Doubt[] = [];
    const explained = new Set<number>();
    this.unmatchedRuns(member, columns).forEach((run, i, runs) => {
      if (run.length < LEAST_EXTRA_SOUNDS) return;
      const side = i === 0 ? "start" : i === runs.length - 1 ? "end" : "middle";
      const { kind, columns, source } = this.material(member, run);
      for (const column of run) explained.add(column);
      const unusual = columns.filter((column) => !this.isUsual(member, column)).length;
      if (columns.length < LEAST_EXTRA_SOUNDS || unusual === 0) return;
      const weight = Math.min(2, unusual * (side === "end" ? 0.35 : 0.5));
      doubts.push({ entry, weight, kind, side, sounds: columns.map((column) => source.cells[column]) });
    });
    for (const column of columns) {
      const rare = explained.has(column) ? undefined : this.rareAt(member, column);
      if (!rare) continue;
      const { chance, ...pair } = rare;
      const isConsonant = ({ sound }: Reflex) => sound !== GAP_SIGN && soundKind(sound) !== "vowel";
      const gravity = [pair.own, pair.other].some(isConsonant) ? 1 : 0.5;
      const weight = gravity * Math.min(1.8, (pair.count ? 0.5 : 0.7) + 0.5 * Math.log(REGULAR_CHANCE / chance));
      doubts.push({ entry, weight, kind: "correspondence", ...pair });
    }
    return doubts;
  }
}
