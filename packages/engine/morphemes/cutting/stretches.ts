import type { Aligner } from "../../alignment/aligner";
import { membership } from "../../basics/group-by-key";
import type { WordPart } from "../../pipeline/detection";
import { BOUNDARY } from "../../sounds/chart";
import { soundsOnly } from "../../sounds/features";
import type { Word } from "../../word";
import { distance, scaAligner, selfScores } from "../../wordlists/sca";
import { piecesByGroup, piecesOf, prepareWordlist, type Wordlist } from "../../wordlists/wordlist";

/** Stretches of sounds that may yet be cut, without their tones. They are the wordlist's pieces. */
export interface Stretches {
  wordlist: Wordlist;
  /** Each language's stretches, and each group's. */
  byLanguage: number[][];
  byGroup: number[][];
  groupOf: Int32Array;
  /** For each sound of the pieces, its index among its word's segments. */
  places: Uint32Array;
}

/** Readies the words' marked parts for cutting. Words with the same gloss are taken for relatives. */
export function prepareStretches(words: Word[], marked: WordPart[]): Stretches {
  const toneless = words.map((word): Word => ({ ...word, segments: [] }));
  const places: number[] = [];
  for (const { word, start, end } of marked) {
    toneless[word].segments.push(BOUNDARY);
    for (let at = start; at < end; at++)
      for (const sound of soundsOnly([words[word].segments[at]])) {
        toneless[word].segments.push(sound);
        places.push(at);
      }
  }
  const settings = { method: "sca", level: "word", byMorpheme: true, seed: 0 } as const;
  const wordlist = prepareWordlist({ words: toneless, settings });
  const byGroup = piecesByGroup(wordlist);
  const byLanguage = wordlist.byLanguage.map((own) => piecesOf(wordlist, own)).filter(({ length }) => length > 0);
  return {
    wordlist,
    byLanguage,
    byGroup,
    groupOf: membership(byGroup, wordlist.wordOf.length),
    places: Uint32Array.from(places),
  };
}

/** Visits each place inside a language's stretches: its row among their sounds, its word and the segment after it. */
export function forEachPlace(
  { byLanguage, places, wordlist: { pieces, wordOf } }: Stretches,
  language: number,
  visit: (row: number, word: number, at: number) => void,
): void {
  let row = 0;
  for (const stretch of byLanguage[language])
    for (let sound = pieces.offsets[stretch]; sound < pieces.offsets[stretch + 1]; sound++, row++)
      if (sound > pieces.offsets[stretch]) visit(row, wordOf[stretch], places[sound]);
}

/** A stretch is aligned with at most this many others of its group, and one counts up to this distance. */
const MOST_RELATIVES = 16;
const FARTHEST = 0.6;

/** Gives a function that visits a stretch's relatives, each with its weight and the alignment of their best match. */
export function openRelatives({ wordlist: { alphabet, pieces, wordOf }, byGroup, groupOf }: Stretches) {
  const aligner = scaAligner(alphabet, pieces, "local", -2);
  const selves = selfScores(pieces, aligner.scorer);
  return (stretch: number, visit: (relative: number, weight: number, match: Aligner) => void) => {
    const group = byGroup[groupOf[stretch]];
    const step = Math.ceil(group.length / MOST_RELATIVES);
    for (let k = group.indexOf(stretch) % step; k < group.length; k += step) {
      const other = group[k];
      if (wordOf[other] === wordOf[stretch]) continue;
      const apart = distance(aligner.align(stretch, other), 2 * Math.min(selves[stretch], selves[other]));
      if (apart < FARTHEST && aligner.length > 1) visit(other, 1 - apart / FARTHEST, aligner);
    }
  };
}
