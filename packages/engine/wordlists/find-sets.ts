import { LOAN } from "../auto/lexicon";
import { propose } from "../auto/propose";
import { clamp } from "../basics/arithmetic";
import { membership } from "../basics/group-by-key";
import type { Edges } from "../clustering/average-linkage";
import { notesOnDecisions } from "../pipeline/decisions";
import type { DetectionRequest, ProposedSet, RunRecord } from "../pipeline/detection";
import { RUN_NOTES } from "../pipeline/run-notes";
import type { Execute } from "../pipeline/task";
import { findChances, type WordlistModel } from "./auto/chances";
import { DEFAULT_RUNS, partitioningOf } from "./defaults";
import { measureDistances, prepareLearning } from "./distances";
import { partition } from "./partition";
import { prepareWordlist, type Wordlist } from "./wordlist";

/** The sequence similarity network of a request's words or morphemes. A score is a chance, or 1 minus a distance. */
export interface SimilarityNetwork {
  wordlist: Wordlist;
  edges: Edges;
  record: RunRecord;
}

const recordOf = (model: string | null): RunRecord => ({
  model,
  glossLanguage: null,
  vectors: null,
  notes: model ? [] : [RUN_NOTES.noModel],
});

/** Compares pieces by the request's method: `auto`'s model, or a distance of List, Lopez and Bapteste (2016). */
export async function buildNetwork(
  request: DetectionRequest,
  execute: Execute,
  otherModel?: WordlistModel,
): Promise<SimilarityNetwork> {
  const { method, runs = DEFAULT_RUNS, seed, byMorpheme } = request.settings;
  const wordlist = prepareWordlist(request);
  if (method === "auto") {
    const model: WordlistModel = otherModel ?? (await import("../models/wordlist.json")).default;
    const notes = notesOnDecisions(wordlist.decisions, partitioningOf(request.settings).least);
    return { wordlist, edges: await findChances(wordlist, model, execute), record: { ...recordOf(model.name), notes } };
  }
  const learning = method === "lexstat" ? await prepareLearning(wordlist, { runs, seed }, execute) : undefined;
  const edges = await measureDistances(wordlist, { gapPenalty: byMorpheme ? -1 : -2, learning }, execute);
  return { wordlist, edges, record: recordOf(null) };
}

const clampScores = (edges: Edges): Edges => ({
  ...edges,
  score: edges.score.map((score) => clamp(score, 0, 1)),
});

/** Sets of pieces, with the mean score of their edges as evidence. The request's decisions must be about pieces. */
export async function findSets(
  request: DetectionRequest,
  network: SimilarityNetwork,
  execute: Execute,
): Promise<ProposedSet[]> {
  const { words, settings, decisions } = request;
  const { wordOf } = network.wordlist;
  return propose(await partition(request, network, partitioningOf(settings), execute), clampScores(network.edges), {
    // Synonyms are scored like any other pair.
    languages: wordOf.map((_, piece) => piece),
    decided: membership(decisions?.together ?? [], wordOf.length),
    loans: Uint8Array.from(wordOf, (word) => (words[word].loan ? LOAN.marked : LOAN.none)),
  });
}
