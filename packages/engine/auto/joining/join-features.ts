import { numberFeatures } from "../../basics/feature-names";
import { type Rows, row, rowCount } from "../../basics/rows";
import type { Edges } from "../../clustering/average-linkage";
import { languagesOfWords } from "../../correspondences/forms";
import { EdgeList } from "../../pipeline/edges";
import type { Range } from "../../pipeline/ranges";
import type { Lexicon } from "../lexicon";
import type { Described } from "../pair-features";
import { findRuns } from "./runs";
import { SharedRuns } from "./shared-runs";
import { StemBag } from "./stem-bag";

/** Of two pieces. Where each has a value of its own, the lower and the higher are given. */
const JOIN = numberFeatures([
  /** The chances between their words: in all, for each pair, and the best. */
  "linked",
  "meanLink",
  "bestLink",
  /** The share of a piece's links with all others that go to this one. */
  "lesserTie",
  "greaterTie",
  "smallerSize",
  "largerSize",
  /** The share of their pairs of words that are within one language, which the search never compares. */
  "withinLanguage",
  /** The cosine of their runs of sounds. The next six are of the most telling run that both have. */
  "runs",
  "runEvidence",
  "runRarity",
  "lesserCover",
  "greaterCover",
  "fewerBefore",
  "moreBefore",
  "meaning",
  /** How often sets have a second word of a language: how rich the dictionaries are in derivatives. */
  "derivatives",
]);
export const JOIN_FEATURES = Object.keys(JOIN);

/** Two pieces are compared if their chances add up to more than this, or if they share much of their runs. */
const LEAST_LINK = 0.02;

export type Pieces = {
  lexicon: Lexicon;
  /** The words of each set, and then each word that is in none. */
  pieces: Rows;
  chances: Edges;
};

type Link = { sum: number; best: number };

/** Per piece: its links with each earlier one, and the sum of those with all others. */
function linkPieces({ lexicon, pieces, chances: { first, second, score } }: Pieces) {
  const pieceOf = new Uint32Array(lexicon.origins.length);
  for (let p = 0; p < rowCount(pieces); p++) for (const word of row(pieces, p)) pieceOf[word] = p;
  const links: Map<number, Link>[] = new Array(rowCount(pieces));
  const totals = new Float32Array(rowCount(pieces));
  for (let e = 0; e < score.length; e++) {
    const a = Math.max(pieceOf[first[e]], pieceOf[second[e]]);
    const b = Math.min(pieceOf[first[e]], pieceOf[second[e]]);
    if (a === b) continue;
    links[a] ??= new Map();
    const link = links[a].get(b) ?? { sum: 0, best: 0 };
    links[a].set(b, link);
    link.sum += score[e];
    link.best = Math.max(link.best, score[e]);
    totals[a] += score[e];
    totals[b] += score[e];
  }
  return { links, totals };
}

function countDerivatives(pieces: Rows, languageOf: Uint32Array): number {
  let [words, firsts] = [0, 0];
  for (let p = 0; p < rowCount(pieces); p++) {
    if (row(pieces, p).length < 2) continue;
    words += row(pieces, p).length;
    firsts += new Set(row(pieces, p).map((word) => languageOf[word])).size;
  }
  return Math.log((words - firsts + 1) / (firsts + 50) + 0.02);
}

/** Gives the function that finds, for a range of pieces, the earlier ones that may share their root, and describes those pairs. */
export function joinDescriber(all: Pieces): (range: Range) => Described {
  const { lexicon, pieces } = all;
  const languageOf = languagesOfWords(lexicon.forms.starts);
  const { links, totals } = linkPieces(all);
  const runs = findRuns(lexicon.forms, pieces);
  const shared = new SharedRuns(runs);
  const meanings = new StemBag(lexicon.meanings.terms, pieces);
  const spoken = new Uint32Array(lexicon.languages.length);
  const derivatives = countDerivatives(pieces, languageOf);
  const width = JOIN_FEATURES.length;
  const out = new Float32Array(width);
  const both = (feature: number, x: number, y: number) => {
    out[feature] = Math.min(x, y);
    out[feature + 1] = Math.max(x, y);
  };

  function describe(a: number, b: number) {
    const { sum, best } = links[a]?.get(b) ?? { sum: 0, best: 0 };
    const [sizeA, sizeB] = [pieces.offsets[a + 1] - pieces.offsets[a], pieces.offsets[b + 1] - pieces.offsets[b]];
    let within = 0;
    for (let k = pieces.offsets[b]; k < pieces.offsets[b + 1]; k++) within += spoken[languageOf[pieces.values[k]]];
    out.fill(0);
    out[JOIN.linked] = Math.log(sum + LEAST_LINK);
    out[JOIN.meanLink] = Math.log(sum / (sizeA * sizeB - within || 1) + 0.005);
    out[JOIN.bestLink] = best;
    both(JOIN.lesserTie, sum / (totals[a] + 0.3), sum / (totals[b] + 0.3));
    both(JOIN.smallerSize, Math.log(sizeA), Math.log(sizeB));
    out[JOIN.withinLanguage] = within / (sizeA * sizeB);
    out[JOIN.meaning] = Math.sqrt(meanings.cosine(b));
    out[JOIN.derivatives] = derivatives;
    if (shared.cosine[b] === 0) return;
    const [mine, theirs] = [shared.mine[b], shared.theirs[b]];
    out[JOIN.runs] = Math.sqrt(shared.cosine[b]);
    out[JOIN.runEvidence] = shared.evidence[b];
    out[JOIN.runRarity] = runs.rarity[runs.ofPiece.values[mine]];
    both(JOIN.lesserCover, runs.cover[mine], runs.cover[theirs]);
    both(JOIN.fewerBefore, Math.log(1 + runs.before[mine]), Math.log(1 + runs.before[theirs]));
  }

  return ([from, to]) => {
    const pairs = new EdgeList();
    const rows: number[] = [];
    for (let a = from; a < to; a++) {
      const others = new Set(shared.focus(a));
      for (const [b, { sum }] of links[a] ?? []) if (sum > LEAST_LINK) others.add(b);
      meanings.focus(a);
      for (const word of row(pieces, a)) spoken[languageOf[word]]++;
      for (const b of others) {
        describe(a, b);
        pairs.add(a, b, 0);
        for (let feature = 0; feature < width; feature++) rows.push(out[feature]);
      }
      spoken.fill(0);
    }
    const { first, second } = pairs.pack();
    return { first, second, rows: new Float32Array(rows), width };
  };
}
