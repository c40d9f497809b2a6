import type { Detection, DetectionRequest } from "../../pipeline/detection";
import type { Execute } from "../../pipeline/task";
import { DEFAULT_CHANCE } from "../defaults";
import { partition } from "../partition";
import { proposePieces } from "../propose-pieces";
import { prepareWordlist } from "../wordlist";
import { findChances, type WordlistModel } from "./chances";

/** The default method within concepts, where meaning says nothing and sounds must decide. See docs/wordlists.md. */
export async function detectInConcepts(request: DetectionRequest, execute: Execute): Promise<Detection> {
  const { seed, threshold = DEFAULT_CHANCE } = request.settings;
  const wordlist = prepareWordlist(request);
  const model: WordlistModel = (await import("../../models/wordlist.json")).default;
  const network = { wordlist, edges: await findChances(wordlist, model, seed, execute) };
  const sets = await partition(request, network, { cluster: "upgma", least: threshold }, execute);
  return {
    ...proposePieces(request, network, sets),
    record: { model: model.name, glossLanguage: null, vectors: null, notes: [] },
  };
}
