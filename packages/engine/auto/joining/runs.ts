import { invertRows, type Rows, row, rowCount } from "../../basics/rows";
import { type Forms, languagesOfWords, soundIn } from "../../correspondences/forms";
import { normalize } from "../../meaning/vectors";

const LONGEST_RUN = 6;

/** The runs of two or more sounds in each piece's words. A run belongs to one language. */
export interface Runs {
  /** Per piece, its distinct runs. Each place in it is a holding. */
  ofPiece: Rows;
  /** Per run, its holdings, in order of their pieces. */
  holdings: Rows;
  /** Per run: its surprisal, sound by sound, and the log of its language's pieces for each one that has it. */
  surprisal: number[];
  rarity: Float32Array;
  /** Per holding: its piece, and the share of that piece's words in the run's language that have the run. */
  piece: Uint32Array;
  share: Float32Array;
  /** Per holding: share times rarity, a piece's weights having length 1. */
  weight: Float32Array;
  /** Per holding: the most of a word that the run covers, and the fewest sounds before it. */
  cover: Float32Array;
  before: Uint8Array;
}

/** `pieces` has each piece's words. */
export function findRuns({ starts, inventories, slots }: Forms, pieces: Rows): Runs {
  const languageOf = languagesOfWords(starts);
  const room = slots.values.length * (LONGEST_RUN - 1);
  const [held, piece] = [new Uint32Array(room), new Uint32Array(room)];
  const [share, cover, before] = [new Float32Array(room), new Float32Array(room), new Uint8Array(room)];
  const offsets = new Uint32Array(pieces.offsets.length);

  // A trie for each language, from the empty run that has its number.
  const longer = inventories.map(() => new Map<number, number>());
  const [surprisal, languages] = [inventories.map(() => 0), [...inventories.keys()]];
  const [lastHolding, lastWord] = [inventories.map(() => -1), inventories.map(() => -1)];
  const extend = (run: number, sound: number, language: number) => {
    const { shares } = inventories[language];
    let next = longer[language].get(run * shares.length + sound);
    if (next === undefined) {
      next = surprisal.push(surprisal[run] - Math.log(shares[sound])) - 1;
      longer[language].set(run * shares.length + sound, next);
      languages.push(language);
      lastHolding.push(-1);
      lastWord.push(-1);
    }
    return next;
  };

  const [spoken, piecesIn] = [new Uint32Array(inventories.length), new Uint32Array(inventories.length)];
  let count = 0;
  for (let p = 0; p < rowCount(pieces); p++) {
    const words = row(pieces, p);
    for (const word of words) if (spoken[languageOf[word]]++ === 0) piecesIn[languageOf[word]]++;
    for (const word of words) {
      const [language, start, end] = [languageOf[word], slots.offsets[word], slots.offsets[word + 1]];
      for (let from = start; from < end; from++) {
        let run = extend(language, soundIn(slots.values[from]), language);
        for (let to = from + 2; to <= end && to <= from + LONGEST_RUN; to++) {
          run = extend(run, soundIn(slots.values[to - 1]), language);
          if (lastWord[run] === word) continue;
          lastWord[run] = word;
          if (lastHolding[run] < offsets[p]) {
            held[count] = run;
            piece[count] = p;
            before[count] = from - start;
            lastHolding[run] = count++;
          }
          const at = lastHolding[run];
          share[at] += 1 / spoken[language];
          cover[at] = Math.max(cover[at], (to - from) / (end - start));
          before[at] = Math.min(before[at], from - start);
        }
      }
    }
    for (const word of words) spoken[languageOf[word]] = 0;
    offsets[p + 1] = count;
  }

  const values = held.subarray(0, count);
  const holdings = invertRows({ offsets: new Uint32Array(count + 1).map((_, at) => at), values }, languages.length);
  const rarity = new Float32Array(languages.length).map((_, run) =>
    Math.log((piecesIn[languages[run]] + 1) / (holdings.offsets[run + 1] - holdings.offsets[run])),
  );
  const weight = share.subarray(0, count).map((part, at) => part * rarity[held[at]]);
  for (let p = 0; p < rowCount(pieces); p++) normalize(weight.subarray(offsets[p], offsets[p + 1]));
  return { ofPiece: { offsets, values }, holdings, surprisal, rarity, piece, share, weight, cover, before };
}
