import { GAP } from "../alignment/aligner";
import type { Edges } from "../clustering/average-linkage";
import type { LanguagePair } from "../correspondences/correspondences";
import { soundIn } from "../correspondences/forms";
import type { CorrespondenceTable, Knowledge } from "../pipeline/knowledge";
import { invertRows, row } from "../rows";
import { chooseAnchors } from "./anchors";
import { type Lexicon, LOAN } from "./lexicon";
import { learnCorrespondences } from "./pair-features";

/** Counts the columns of a language pair's cognates, loans apart. */
export function countCorrespondences(lexicon: Lexicon, languages: LanguagePair, cognates: Edges): CorrespondenceTable {
  const { aligner, forward, backward } = learnCorrespondences(
    lexicon,
    languages,
    chooseAnchors(lexicon, languages, cognates),
  );
  const slots = lexicon.forms.slots.values;
  const counts = new Uint32Array((backward.lost + 1) * (forward.lost + 1));
  cognates.first.forEach((a, e) => {
    if (lexicon.loans[a] !== LOAN.none || lexicon.loans[cognates.second[e]] !== LOAN.none) return;
    aligner.align(a, cognates.second[e]);
    for (let column = 0; column < aligner.length; column++) {
      const [i, j] = [aligner.first[column], aligner.second[column]];
      counts[
        (i === GAP ? backward.lost : soundIn(slots[i])) * (forward.lost + 1) +
          (j === GAP ? forward.lost : soundIn(slots[j]))
      ]++;
    }
  });
  return { counts };
}

const MISSES_PER_LANGUAGE = 3;

/** Each word's best pairs among `misses`, whose words are those of the request. */
export function rankNearMisses(
  { first, second, score }: Edges,
  languages: Uint32Array,
): Pick<Knowledge, "nearMisses" | "chances"> {
  const ends = new Uint32Array(2 * score.length).map((_, k) => (k % 2 === 0 ? first : second)[k >> 1]);
  const edgesOf = invertRows(
    { offsets: new Uint32Array(score.length + 1).map((_, e) => 2 * e), values: ends },
    languages.length,
  );
  const offsets = new Uint32Array(languages.length + 1);
  const values = new Uint32Array(ends.length);
  const chances = new Uint8Array(ends.length);
  const taken = new Uint8Array(languages.reduce((most, language) => Math.max(most, language), 0) + 1);
  let count = 0;
  for (let word = 0; word < languages.length; word++) {
    taken.fill(0);
    for (const e of Array.from(row(edgesOf, word)).sort((x, y) => score[y] - score[x])) {
      const other = first[e] === word ? second[e] : first[e];
      if (taken[languages[other]] === MISSES_PER_LANGUAGE) continue;
      taken[languages[other]]++;
      values[count] = other;
      chances[count++] = Math.round(score[e] * 255);
    }
    offsets[word + 1] = count;
  }
  return { nearMisses: { offsets, values: values.slice(0, count) }, chances: chances.slice(0, count) };
}
