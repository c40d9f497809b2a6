import { consensus } from "../alignment/consensus";
import { GAP_SIGN } from "../alignment/multiple";
import { append } from "../basics/maps";
import { type AlignedGroup, type AlignedRow, correspondencesOf, type Reflex } from "../explanation/aligned-sets";
import type { JudgedCorrespondence, WordPosition } from "./judged-sounds";
import { showSound } from "./notation";
import { positionsOf } from "./positions";
import { comparerWith, type SoundLaws } from "./sound-laws";

/** A column still shows a named pattern if it has this many agreeing languages for each that differs. */
const AGREEING_PER_EXCEPTION = 5;

/** Since it was named, a pattern's commonest reflex may have changed in one of this many languages. */
const LANGUAGES_PER_SHIFT = 20;

/** One column's part of a protoform. */
export interface ProtoSound {
  /** "-" for none. */
  sound: string;
  /** Whether people have named it. Otherwise it is the column's consensus. */
  named: boolean;
}

export interface Knowledge {
  laws: SoundLaws;
  /** The dictionaries' sounds, the commonest first. */
  commonest: string[];
  /** The family's patterns, the best attested first. */
  patterns: { reflexes: Reflex[] }[];
}

/** The proto-sounds of the named correspondences that fit a column best. There are several if it lacks the deciding language. */
function namedSounds(column: Reflex[], position: WordPosition, { laws, patterns }: Knowledge): string[] {
  const compare = comparerWith(column);
  const fitOf = ({ reflexes }: { reflexes: Reflex[] }) => {
    const { agree, differ } = compare(reflexes);
    return agree >= 2 && agree >= AGREEING_PER_EXCEPTION * differ ? agree - differ : 0;
  };
  const named = [...new Set(column.flatMap((reflex) => laws.about(reflex, position)))].filter(
    ({ protoSound, verdict }) => protoSound && verdict !== "rejected",
  );
  const best = Math.max(1, ...named.map(fitOf));
  const fitting = named.filter((judged) => fitOf(judged) === best);
  if (!fitting.length) return [];

  // That t : n : n is *θ says little of a column with only n : n, if n : n : n is commoner and has no name yet.
  const likeliest = patterns.find((pattern) => fitOf(pattern) >= best);
  const compareWithLikeliest = comparerWith(likeliest?.reflexes ?? []);
  const isLikeliest = ({ reflexes }: JudgedCorrespondence) =>
    compareWithLikeliest(reflexes).differ <= compare(reflexes).differ + reflexes.length / LANGUAGES_PER_SHIFT;
  if (!fitting.some(isLikeliest)) return [];
  const placed = fitting.filter((judged) => judged.position);
  return [...new Set((placed.length ? placed : fitting).map(({ protoSound }) => protoSound))].sort();
}

/** How many columns at one edge are affixes: two languages each have a word without them, and one that is longer there. */
function affixWidth(rows: AlignedRow[], marginOf: (cells: string[]) => number): number {
  const margins = new Map<number, number[]>();
  for (const { language, cells } of rows) append(margins, language, marginOf(cells));
  const widest = [...margins.values()].flatMap((own) => (new Set(own).size > 1 ? Math.max(...own) : []));
  return widest.sort((a, b) => b - a)[1] ?? 0;
}

/** The columns of a set's root. Derivatives may outnumber the plain word, and a vote would give the root their affixes. */
function withoutAffixes(group: AlignedGroup): Reflex[][] {
  const isSound = (cell: string) => cell !== GAP_SIGN;
  const before = affixWidth(group.rows, (cells) => cells.findIndex(isSound));
  const after = affixWidth(group.rows, (cells) => cells.length - 1 - cells.findLastIndex(isSound));
  const columns = correspondencesOf(group);
  return before + after < columns.length ? columns.slice(before, columns.length - after) : columns;
}

/** A proto-sound for each column that counts. */
export function reconstruct(group: AlignedGroup, knowledge: Knowledge): ProtoSound[] {
  const columns = withoutAffixes(group).filter(({ length }) => length > 0);
  const positions = positionsOf(columns);
  return columns.map((reflexes, column) => {
    const named = namedSounds(reflexes, positions[column], knowledge);
    // Reconstructions are written so where the witnesses cannot tell two sounds apart.
    if (named.length > 1) return { sound: `(${named.map(showSound).join(",")})`, named: true };
    return {
      sound:
        named[0] ??
        consensus(
          reflexes.map(({ sound }) => sound),
          knowledge.commonest,
        ),
      named: named.length > 0,
    };
  });
}

/** "*ɬkaka", or nothing if no sound is left. */
export function spellProtoform(sounds: ProtoSound[]): string {
  const letters = sounds.flatMap(({ sound }) => (sound === GAP_SIGN ? [] : sound)).join("");
  return letters && `*${letters}`;
}
