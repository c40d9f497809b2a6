import type { Detection, DetectionRequest } from "../pipeline/detection";
import { RUN_NOTES } from "../pipeline/run-notes";
import type { DistanceMethod } from "../pipeline/settings";
import type { Execute } from "../pipeline/task";
import { DEFAULT_CLUSTERING, DEFAULT_RUNS, defaultDistance } from "./defaults";
import { measureDistances, prepareLearning } from "./distances";
import { partition } from "./partition";
import { proposePieces } from "./propose-pieces";
import { prepareWordlist } from "./wordlist";

/** The sequence similarity network of a request's words or morphemes. */
export async function buildNetwork(method: DistanceMethod, request: DetectionRequest, execute: Execute) {
  const { runs = DEFAULT_RUNS, seed, byMorpheme } = request.settings;
  const wordlist = prepareWordlist(request);
  const learning = method === "lexstat" ? await prepareLearning(wordlist, { runs, seed }, execute) : undefined;
  return { wordlist, edges: await measureDistances(wordlist, { gapPenalty: byMorpheme ? -1 : -2, learning }, execute) };
}

/** The methods of List, Lopez and Bapteste (2016). docs/wordlists.md describes them. */
export const detectByDistance =
  (method: DistanceMethod) =>
  async (request: DetectionRequest, _resources: unknown, execute: Execute): Promise<Detection> => {
    const { settings } = request;
    const { cluster = DEFAULT_CLUSTERING, threshold = defaultDistance(method, settings) } = settings;
    const network = await buildNetwork(method, request, execute);
    const sets = await partition(request, network, { cluster, least: 1 - threshold }, execute);
    const notes = [RUN_NOTES.noModel];
    return {
      ...proposePieces(request, network, sets),
      record: { model: null, glossLanguage: null, vectors: null, notes },
    };
  };
