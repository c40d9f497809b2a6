import { GAP_SIGN } from "../alignment/multiple";
import { soundKind } from "../sounds/features";
import type { AlignedGroup, AlignedRow, Reflex } from "./aligned-sets";
import type { Expectations } from "./expectations";
import type { MeaningLink } from "./meaning-links";
import { LOANS, type Shelf, type WordStock } from "./word-stock";

export type Reason =
  | { kind: "loan"; marked: boolean }
  /** `remote`: its meaning is linked with the others', but loosely. */
  | { kind: "meaning"; remote: boolean }
  | { kind: "extra" | "lacking"; side: "start" | "end"; sounds: string[] }
  /** The member's own reflex and another language's, which face each other in `count` other sets. */
  | { kind: "correspondence"; column: number; own: Reflex; other: Reflex; count: number };

/** Something that speaks against a member. At a weight of 1 it is worth a reviewer's attention by itself. */
export type Doubt = Reason & { entry: number; weight: number };

/** Two reflexes correspond regularly if, from either side, this is the least chance of the other. */
const REGULAR_CHANCE = 0.12;
/** However many others a sound faces, this many sets make a correspondence recurrent. */
const RECURRENT = 4;
const LEAST_EXTRA_SOUNDS = 2;

class SoundCritic {
  constructor(
    private readonly stock: WordStock,
    private readonly group: AlignedGroup,
    private readonly correspondences: Reflex[][],
    private readonly expectations: Expectations,
  ) {}

  private chance(from: Reflex, to: Reflex): number {
    const shelf = this.stock.shelves.find(({ language }) => language === to.language) as Shelf;
    const { sounds } = shelf.forms.inventories[0];
    return (
      this.expectations.chances(from, shelf)[to.sound === GAP_SIGN ? sounds.length : sounds.indexOf(to.sound)] ?? 0
    );
  }

  /** The member's rarest correspondence in a column, if it corresponds regularly with fewer than half of the others. */
  private rareAt({ language, cells }: AlignedRow, column: number) {
    const own = { language, sound: cells[column] };
    const others = this.correspondences[column].filter((other) => other.language !== language);
    const pairs = others.map((other) => {
      const count = this.expectations.counts(own, other.language).get(other.sound) ?? 0;
      const chance = own.sound === other.sound ? 1 : Math.max(this.chance(own, other), this.chance(other, own));
      return { column, own, other, count, chance };
    });
    const rare = pairs.filter(({ count, chance }) => count < RECURRENT && chance < REGULAR_CHANCE);
    const isTone = [own, ...others].some(({ sound }) => sound !== GAP_SIGN && soundKind(sound) === "tone");
    return !isTone && 2 * rare.length > pairs.length ? rare.sort((a, b) => a.chance - b.chance)[0] : undefined;
  }

  /** The columns at one end in which the member stands alone: with sounds against gaps, or the other way round. */
  private overhang(member: AlignedRow, columns: number[]) {
    const others = this.group.rows.filter((row) => row !== member);
    const has = ({ cells }: AlignedRow, column: number) => cells[column] !== GAP_SIGN;
    const meeting = columns.findIndex((column) => has(member, column) && others.some((row) => has(row, column)));
    const outside = meeting < 0 ? [] : columns.slice(0, meeting);
    const extra = outside.filter((column) => has(member, column));
    if (extra.length) return { kind: "extra" as const, columns: extra, outside, source: member };
    // Of two words, the longer is said to have more.
    const lacking = others.length > 1 ? outside.filter((column) => others.every((row) => has(row, column))) : [];
    return { kind: "lacking" as const, columns: lacking, outside, source: others[0] };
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
    for (const side of ["start", "end"] as const) {
      const overhang = this.overhang(member, side === "start" ? columns : columns.toReversed());
      if (overhang.outside.length < LEAST_EXTRA_SOUNDS) continue;
      for (const column of overhang.outside) explained.add(column);
      const unusual = overhang.columns.filter((column) => !this.isUsual(member, column)).length;
      if (unusual < LEAST_EXTRA_SOUNDS) continue;
      const sounds = overhang.columns.sort((a, b) => a - b).map((column) => overhang.source.cells[column]);
      const weight = Math.min(2, unusual * (side === "start" ? 0.5 : 0.35));
      doubts.push({ entry, weight, kind: overhang.kind, side, sounds });
    }
    for (const column of columns) {
      const rare = explained.has(column) ? undefined : this.rareAt(member, column);
      if (!rare) continue;
      const { chance, ...pair } = rare;
      const isConsonant = ({ sound }: Reflex) => sound !== GAP_SIGN && soundKind(sound) !== "vowel";
      const gravity = [pair.own, pair.other].some(isConsonant) ? 1 : 0.5;
      const weight = gravity * Math.min(1.8, 0.5 + 0.5 * Math.log(REGULAR_CHANCE / chance));
      doubts.push({ entry, weight, kind: "correspondence", ...pair });
    }
    return doubts;
  }
}

export interface Case {
  group: AlignedGroup;
  correspondences: Reflex[][];
  meaning: { links: MeaningLink[]; groups: number[][] };
}

function meaningDoubts({ links, groups }: Case["meaning"]): Doubt[] {
  const apart = groups.slice(1).flat();
  const sizeOf = ({ entries }: { entries: number[] }) => entries.length;
  const linkedClosely = new Set(
    links.flatMap(({ kind, words }) =>
      kind === "usage" || kind === "vector" ? [] : words.flatMap((word) => word.entries),
    ),
  );
  const remote = links
    .flatMap(({ words }) => words.toSorted((a, b) => sizeOf(b) - sizeOf(a)).at(-1)?.entries ?? [])
    .filter((entry) => !linkedClosely.has(entry) && !apart.includes(entry));
  return [
    ...apart.map((entry): Doubt => ({ entry, weight: 1.6, kind: "meaning", remote: false })),
    ...[...new Set(remote)].map((entry): Doubt => ({ entry, weight: 0.6, kind: "meaning", remote: true })),
  ];
}

/** All that speaks against the members of a group, gravest first. */
export function findDoubts(
  stock: WordStock,
  { group, correspondences, meaning }: Case,
  expectations: Expectations,
): Doubt[] {
  if (group.rows.length < 2) return [];
  const critic = new SoundCritic(stock, group, correspondences, expectations);
  const loans = group.rows.flatMap(({ entry }): Doubt[] => {
    const loan = LOANS[stock.loans[stock.wordOf[entry]]];
    return loan ? [{ entry, weight: 2.5, kind: "loan", marked: loan === "marked" }] : [];
  });
  const all = [...loans, ...meaningDoubts(meaning), ...group.rows.flatMap((member) => critic.doubts(member))];
  // Between two words a rare correspondence is one fact, and is told of the one with more against it.
  const weaker = group.rows.length === 2 ? weakestOf(all, 0)?.entry : undefined;
  return all
    .filter(({ kind, entry }) => kind !== "correspondence" || entry === (weaker ?? entry))
    .sort((a, b) => b.weight - a.weight);
}

/** The gravest doubt about the member with most against it, if that comes to at least `least`. */
export function weakestOf(doubts: Doubt[], least = 1): Doubt | null {
  const totals = new Map<number, number>();
  for (const { entry, weight } of doubts) totals.set(entry, (totals.get(entry) ?? 0) + weight);
  const [entry, total] = [...totals].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, -1];
  const own = doubts.filter((doubt) => doubt.entry === entry).sort((a, b) => b.weight - a.weight);
  return total >= least ? own[0] : null;
}
