import { numberFeatures } from "../basics/feature-names";
import type { Edges } from "../clustering/average-linkage";
import { Association } from "../correspondences/association";
import { ROOT, RootComparer } from "../correspondences/compare-roots";
import { SOUND, SoundComparer } from "../correspondences/compare-sounds";
import { Correspondences, type LanguagePair } from "../correspondences/correspondences";
import { MEANING, MeaningComparer } from "../meaning/compare-meanings";
import type { Level } from "../pipeline/settings";
import type { Anchors, Seed } from "./anchors";
import { type Lexicon, sizeOf } from "./lexicon";

/** How the words' affixes and grammar go together in the confident pairs, and the words' relatives at home. */
const MORPHOLOGY = numberFeatures([
  "beginnings",
  "shortEndings",
  "longEndings",
  "grammar",
  "fewerRelatives",
  "moreRelatives",
]);
/**
 * The log-chance that any two words of these languages are cognate, and that a word of the smaller has a cognate; and
 * how rich their dictionaries are in derivatives; and the log-odds that words of one meaning are cognate.
 */
const LANGUAGES = numberFeatures(["pairPrior", "wordPrior", "derivation", "synonymOdds"]);

const GROUPS = [SOUND, ROOT, MEANING, MORPHOLOGY, LANGUAGES].map((group) => Object.keys(group));
export const PAIR_FEATURES = GROUPS.flat();

/** Pairs of words, in order of their first word, with a row of features for each. */
export interface Described {
  first: Uint32Array;
  second: Uint32Array;
  rows: Float32Array;
  width: number;
}

/** Learns a language pair's correspondences. The second pass counts alignments made with what the first learnt. */
export function learnCorrespondences(
  { forms, declared }: Lexicon,
  languages: LanguagePair,
  anchors: Anchors,
): Correspondences {
  const correspondences = new Correspondences(forms, languages, declared);
  for (let pass = 0; pass < 2; pass++) correspondences.learn(anchors.pairs);
  return correspondences;
}

/** Of the words of a dictionary, at least this share begin their definition with a term of a larger one in the same language. */
const LEAST_SHARED = 0.2;
const PRIOR_WORDS = 10;

/** If two dictionaries define in different languages, words that share no term may well mean the same. */
function shareVocabulary(
  { forms: { starts }, meanings: { terms } }: Lexicon,
  [larger, smaller]: LanguagePair,
): boolean {
  const { offsets, values } = terms.ofWord;
  const used = new Set(values.subarray(offsets[starts[larger]], offsets[starts[larger + 1]]));
  let [defined, shared] = [PRIOR_WORDS, PRIOR_WORDS];
  for (let word = starts[smaller]; word < starts[smaller + 1]; word++) {
    if (offsets[word] === offsets[word + 1]) continue;
    defined++;
    if (used.has(values[offsets[word]])) shared++;
  }
  return shared / defined >= LEAST_SHARED;
}

/** Describes each pair by itself, in the order of PAIR_FEATURES. Rows are `width` long, to leave room for more. */
export function describePairs(
  lexicon: Lexicon,
  { correspondences, anchors, level }: { correspondences: Correspondences; anchors: Seed; level: Level },
  { first, second }: Pick<Edges, "first" | "second">,
  width = PAIR_FEATURES.length,
): Described {
  const values = new Float32Array(PAIR_FEATURES.length);
  const [ofSound, ofRoot, ofMeaning, ofMorphology, ofLanguages] = GROUPS.map((names) => {
    const start = PAIR_FEATURES.indexOf(names[0]);
    return values.subarray(start, start + names.length);
  });
  const sounds = new SoundComparer(correspondences, ofSound);
  sounds.calibrate(anchors.pairs);
  const roots = new RootComparer(correspondences);
  const meanings = new MeaningComparer(lexicon.meanings);
  const comparable = shareVocabulary(lexicon, correspondences.languages);
  const { beginning, shortEnding, longEnding, functionWords, partOfSpeech } = lexicon.traits;
  const [beginnings, shortEndings, longEndings, phrasings, parts] = [
    beginning,
    shortEnding,
    longEnding,
    functionWords,
    partOfSpeech,
  ].map((trait) => new Association(trait, trait, anchors.pairs));

  const [larger, smaller] = correspondences.languages.map((language) => sizeOf(lexicon, language));
  ofLanguages[LANGUAGES.wordPrior] = Math.log((anchors.total + 1) / (smaller + 2));
  ofLanguages[LANGUAGES.pairPrior] = ofLanguages[LANGUAGES.wordPrior] - Math.log(larger);

  ofLanguages[LANGUAGES.synonymOdds] = anchors.synonymOdds;
  const { ofWord: relatives, ofLanguage } = lexicon.relatives;
  const [ofLarger, ofSmaller] = correspondences.languages.map((language) => ofLanguage[language]);
  ofLanguages[LANGUAGES.derivation] = (ofLarger + ofSmaller) / (larger + smaller);

  const rows = new Float32Array(first.length * width);
  const learnt = anchors.pairs;
  // Anchors too are in order of their first word.
  for (let e = 0, next = 0; e < first.length; e++) {
    const a = first[e];
    const b = second[e];
    while (next < learnt.first.length && learnt.first[next] < a) next++;
    let own = 0;
    for (let k = next; k < learnt.first.length && learnt.first[k] === a; k++)
      if (learnt.second[k] === b) own = learnt.score[k];
    sounds.compare(a, b, own);
    if (level === "root") roots.compare(a, b, own, ofRoot);
    meanings.focus(a);
    meanings.compare(b, ofMeaning);
    if (ofMeaning[MEANING.fewerTerms] === 0 || (!comparable && ofMeaning[MEANING.stems] === 0)) {
      ofMeaning.fill(0);
      ofMeaning[MEANING.unknown] = 1;
    }
    ofMorphology[MORPHOLOGY.beginnings] = beginnings.logOdds(a, b, own);
    ofMorphology[MORPHOLOGY.shortEndings] = shortEndings.logOdds(a, b, own);
    ofMorphology[MORPHOLOGY.longEndings] = longEndings.logOdds(a, b, own);
    // Summed, so that parts of speech, which no training dictionary gives, take the weight learnt for function words.
    ofMorphology[MORPHOLOGY.grammar] = phrasings.logOdds(a, b, own) + parts.logOdds(a, b, own);
    ofMorphology[MORPHOLOGY.fewerRelatives] = Math.min(relatives[a], relatives[b]);
    ofMorphology[MORPHOLOGY.moreRelatives] = Math.max(relatives[a], relatives[b]);
    rows.set(values, e * width);
  }
  return { first, second, rows, width };
}
