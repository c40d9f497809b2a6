import { logistic, sum } from "../basics/arithmetic";
import { type Definitions, readDefinitions } from "../meaning/definitions";
import type { Resources } from "../meaning/resources";
import type { Detection, DetectionRequest } from "../pipeline/detection";
import { EdgeList } from "../pipeline/edges";
import { RUN_NOTES } from "../pipeline/run-notes";
import { withinScope } from "../pipeline/scope";
import type { Execute } from "../pipeline/task";
import { soundsOnly } from "../sounds/features";
import type { Word } from "../word";
import { detectBaseline } from "./baseline";
import { classifyGenerally } from "./general";
import { planLessons, scoreSpecifically } from "./general-specific";
import { Nuclei, type Offer } from "./nuclei";
import { makeProtoWords, sharedTokens } from "./proto-words";

interface Growth {
  request: DetectionRequest;
  resources: Resources;
  execute: Execute;
  definitions: Definitions;
  nuclei: Nuclei;
}

/** The specific models see a word whose general chance falls short of the threshold by at most this share of it. */
const NEAR_MISS = 0.25;

/** The words at their own indexes. Those in a set have no sounds, and so are compared with none. */
const freeWords = ({ request, nuclei }: Growth) =>
  request.words.map((word, w) => (nuclei.isFree(w) ? word : { ...word, segments: [] }));

async function addHeuristicSets(growth: Growth) {
  const { request, resources, execute, nuclei } = growth;
  const settings = { ...request.settings, threshold: undefined };
  const { sets } = await detectBaseline({ words: freeWords(growth), settings }, resources, execute);
  for (const {
    members: [joins, ...others],
    evidence,
  } of sets)
    nuclei.take(others.map((word, i) => ({ word, joins, chance: evidence.support[i + 1] })));
}

/** Two words that are each other's best match, and whose definitions share a content word. */
async function addDoubleMatches(growth: Growth) {
  const { request, resources, execute, definitions, nuclei } = growth;
  const { edges } = await classifyGenerally({ ...request, words: freeWords(growth) }, resources, execute);
  const { first, second, score } = withinScope(edges, request);
  const best = new Map<number, number>();
  score.forEach((value, e) => {
    for (const word of [first[e], second[e]]) if (value > (score[best.get(word) ?? -1] ?? -Infinity)) best.set(word, e);
  });
  const matches = [...new Set(best.values())].filter((e) => best.get(first[e]) === e && best.get(second[e]) === e);
  nuclei.take(
    matches.map((e) => ({ word: second[e], joins: first[e], chance: logistic(score[e]) })),
    ({ word, joins }) => sharedTokens(definitions, word, joins).some((token) => !definitions.stop[token]),
  );
}

/** Scores every free word against every set's proto-word with the general model. */
async function offerToProtoWords(growth: Growth, threshold: number) {
  const { request, resources, execute, definitions, nuclei } = growth;
  const sets = nuclei.sets();
  const inLanguage = (language: string) => (word: Omit<Word, "language">) => ({ ...word, language });
  const words = [
    ...makeProtoWords(sets, request.words, definitions).map(inLanguage("proto")),
    ...freeWords(growth).map(inLanguage("free")),
  ];
  const settings = { ...request.settings, threshold, glossLanguage: definitions.language ?? undefined };
  const { edges, record } = await classifyGenerally({ words, settings }, resources, execute);
  const offers = Array.from(edges.score, (score, e): Offer => {
    const ends = [edges.first[e], edges.second[e]];
    return { word: Math.max(...ends) - sets.length, joins: sets[Math.min(...ends)][0], chance: logistic(score) };
  });
  return { offers, record };
}

/** Each word's mean score with the set's members, by their language pairs' models. NaN if it has none, or cannot join. */
async function scoreWithMembers({ request, execute, nuclei }: Growth, offers: Offer[]): Promise<Float32Array> {
  const { words, settings, decisions } = request;
  const pairs = new EdgeList();
  offers.forEach((offer, k) => {
    for (const member of nuclei.allows(offer) ? nuclei.setOf(offer.joins) : [])
      if (soundsOnly(words[member].segments).length) pairs.add(offer.word, member, k);
  });
  const edges = pairs.pack();
  const lessons = await planLessons(words, execute, decisions?.together);
  const scores = await scoreSpecifically({ words, lessons, edges, seed: settings.seed }, execute);
  const scored = offers.map((): number[] => []);
  for (const [e, score] of scores.entries()) if (!Number.isNaN(score)) scored[edges.score[e]].push(score);
  return Float32Array.from(scored, (own) => sum(own) / own.length);
}

/** First what the general model accepts; then, for a language that a set lacks, what the specific models do. */
async function addInTurn(growth: Growth, offers: Offer[], threshold: number) {
  const { request, nuclei } = growth;
  nuclei.take(offers.filter(({ chance }) => chance > threshold));
  const lacksLanguage = ({ word, joins }: Offer) =>
    nuclei.setOf(joins).every((member) => request.words[member].language !== request.words[word].language);
  const left = offers.filter(lacksLanguage);
  const means = await scoreWithMembers(growth, left);
  // The general model doubted it, so it ranks below what that model accepted.
  const accepted = left.flatMap((offer, k) =>
    means[k] > 0 ? { ...offer, chance: offer.chance * logistic(means[k]) } : [],
  );
  nuclei.take(accepted, lacksLanguage);
}

/** The staged method of sections 5.1 to 5.3. Accepted sets are nuclei too. */
export async function detectNucleus(
  request: DetectionRequest,
  resources: Resources,
  execute: Execute,
): Promise<Detection> {
  const { words, settings } = request;
  const definitions = await readDefinitions(
    words.map((word) => word.gloss),
    settings.glossLanguage,
  );
  const nuclei = new Nuclei(request);
  const growth = { request, resources, execute, definitions, nuclei };
  const accepted = nuclei.sets().length;
  await addHeuristicSets(growth);
  await addDoubleMatches(growth);
  const threshold = settings.threshold ?? 0.5;
  const { offers, record } = await offerToProtoWords(growth, threshold * (1 - NEAR_MISS));
  await addInTurn(growth, offers, threshold);
  if (accepted > 0) record.notes.unshift(RUN_NOTES.nuclei(accepted));
  return { sets: nuclei.propose(), record };
}
