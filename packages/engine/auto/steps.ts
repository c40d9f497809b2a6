import { logistic } from "../basics/arithmetic";
import { numberFeatures } from "../basics/feature-names";
import { shortlist } from "../candidates/shortlist";
import type { Edges } from "../clustering/average-linkage";
import type { LanguagePair } from "../correspondences/correspondences";
import { EdgeList } from "../pipeline/edges";
import type { Range } from "../pipeline/ranges";
import type { Level } from "../pipeline/settings";
import { chooseAnchors, countCognates, type Seed } from "./anchors";
import type { Lexicon } from "./lexicon";
import { type Network, predict } from "./network";
import { type Described, describePairs, learnCorrespondences, PAIR_FEATURES } from "./pair-features";
import { bestRival, oddsOfMatching, type Side } from "./rivals";
import type { Rulings } from "./rulings";
import { THIRD, type ThirdLanguages } from "./third-languages";

/** What kind of sets a run is after. */
export interface Goal {
  level: Level;
  onePerLanguage: boolean;
}

/** A margin is a pair's lead over the best rival of one of its words; of the two, the narrower and the wider. */
export const RIVALS = numberFeatures([
  "oddsAlone",
  "oddsOfMatching",
  "narrowMargin",
  "wideMargin",
  "soundMargin",
  "meaningMargin",
  /** The best chance that the round before gave a rival of either word, and of both. */
  "eitherTaken",
  "bothTaken",
  "onePerLanguage",
]);
export const CONTEXT_FEATURES = [...PAIR_FEATURES, ...Object.keys(RIVALS), ...Object.keys(THIRD)];

const SHORTLISTS = {
  word: { aligned: 40, kept: 5, mode: "global" },
  root: { aligned: 48, kept: 8, mode: "local" },
} as const;
/** Pairs with a lower chance are forgotten. */
const LEAST_CHANCE = 0.004;

/** Finds candidates for a range of a pair's first language with the correspondences of its anchors, and describes them. */
export function search(
  lexicon: Lexicon,
  languages: LanguagePair,
  [from, to]: Range,
  anchors: Seed,
  level: Level,
): Described {
  const correspondences = learnCorrespondences(lexicon, languages, anchors);
  const words = Array.from({ length: to - from }, (_, k) => from + k);
  const pairs = shortlist(correspondences, lexicon.meanings, words, SHORTLISTS[level]);
  return describePairs(lexicon, { correspondences, anchors, level }, pairs);
}

export interface Context {
  lexicon: Lexicon;
  goal: Goal;
  /** The network that judges a pair by itself. */
  alone: Network;
  rulings: Rulings;
  thirdLanguages: ThirdLanguages;
}

/** Learns anew from a language pair's last chances, and describes `pairs` in the order of CONTEXT_FEATURES. */
export function reconsider(
  { lexicon, goal, alone, rulings, thirdLanguages }: Context,
  languages: LanguagePair,
  { synonymOdds }: Seed,
  chances: Edges,
  pairs = rulings.undecided(thirdLanguages.extend(languages, rulings.impose(languages, chances))),
): Described {
  // The networks know the total that chances give. With doubtful pairs made certain, it would make every pair likelier.
  const anchors = {
    pairs: chooseAnchors(lexicon, languages, rulings.impose(languages, chances)),
    total: countCognates(lexicon, languages, chances),
    synonymOdds,
  };
  const correspondences = learnCorrespondences(lexicon, languages, anchors);
  const described = describePairs(
    lexicon,
    { correspondences, anchors, level: goal.level },
    pairs,
    CONTEXT_FEATURES.length,
  );
  const { first, second, rows, width } = described;

  const { starts } = lexicon.forms;
  const sides = [first, second].map(
    (words, side): Side => ({ words, range: [starts[languages[side]], starts[languages[side] + 1]] }),
  );
  const odds = predict(alone, described);
  const column = (name: string) => {
    const feature = PAIR_FEATURES.indexOf(name);
    return odds.map((_, e) => rows[e * width + feature]);
  };
  const [sound, meaning] = [column("meanOdds"), column("terms")];
  const rivals = (values: Float32Array, floor: number) => sides.map((side) => bestRival(side, values, floor));
  const [byOdds, bySound, byMeaning, taken] = [
    rivals(odds, -5),
    rivals(sound, -0.5),
    rivals(meaning, 0),
    rivals(pairs.score, 0),
  ];
  const matching = oddsOfMatching(sides, odds);
  for (let e = 0; e < odds.length; e++) {
    const at = e * width + PAIR_FEATURES.length;
    rows[at + RIVALS.oddsAlone] = odds[e];
    rows[at + RIVALS.oddsOfMatching] = matching[e];
    rows[at + RIVALS.narrowMargin] = odds[e] - Math.max(byOdds[0][e], byOdds[1][e]);
    rows[at + RIVALS.wideMargin] = odds[e] - Math.min(byOdds[0][e], byOdds[1][e]);
    rows[at + RIVALS.soundMargin] = sound[e] - Math.max(bySound[0][e], bySound[1][e]);
    rows[at + RIVALS.meaningMargin] = meaning[e] - Math.max(byMeaning[0][e], byMeaning[1][e]);
    rows[at + RIVALS.eitherTaken] = Math.max(taken[0][e], taken[1][e]);
    rows[at + RIVALS.bothTaken] = Math.min(taken[0][e], taken[1][e]);
    rows[at + RIVALS.onePerLanguage] = goal.onePerLanguage ? 1 : 0;
    thirdLanguages.describe(first[e], second[e], rows, at + RIVALS.onePerLanguage + 1);
  }
  return described;
}

/** The pairs worth remembering, with their chances. */
export function classify(described: Described, network: Network): Edges {
  const { first, second } = described;
  const odds = predict(network, described);
  const kept = new EdgeList();
  for (let e = 0; e < odds.length; e++) {
    const chance = logistic(odds[e]);
    if (chance >= LEAST_CHANCE) kept.add(first[e], second[e], chance);
  }
  return kept.pack();
}
