import type { Resources } from "../meaning/resources";
import { renumberDecisions } from "../pipeline/decisions";
import type { Detection, DetectionRequest, Morpheme, RunRecord, WordPart } from "../pipeline/detection";
import { RUN_NOTES } from "../pipeline/run-notes";
import { isOnePerLanguage, scopeOf } from "../pipeline/settings";
import type { Execute } from "../pipeline/task";
import { DEFAULT_LINK_CHANCE } from "../wordlists/defaults";
import { buildNetwork, findSets } from "../wordlists/find-sets";
import { strictSets } from "./codings";
import { chooseCuttings, cutWord, keepParts, markedCuts, writeCuts } from "./cuts";
import { proposeCuts } from "./cutting/propose-cuts";
import { groupWords } from "./group-words";
import { linkSets } from "./links/link-sets";
import { describeMorphs } from "./links/morphs";
import { morphemeModel, type OtherModels } from "./model";

/** All morphemes of all words: as marked, then as proposed, and last as people want them. */
async function cutWords({ words, settings, partDecisions }: DetectionRequest, execute: Execute, models: OtherModels) {
  const cuttings = chooseCuttings(words, settings.cuts);
  const cuts = words.map((word, k) => markedCuts(word, cuttings[k]));
  const parts = () => words.flatMap(({ segments }, word) => cutWord(word, segments, cuts[word]));
  if (cuttings.includes("proposed"))
    for (const { word, at } of await proposeCuts(words, parts(), (await morphemeModel(models)).cuts, execute))
      if (cuttings[word] === "proposed") cuts[word].set(at, "proposed");
  keepParts(cuts, partDecisions?.parts ?? []);
  return parts();
}

function decisionsAbout(parts: WordPart[], { partDecisions }: DetectionRequest) {
  if (!partDecisions) return undefined;
  const keyOf = ({ word, start, end }: WordPart) => `${word} ${start} ${end}`;
  const indexOf = new Map(parts.map((part, index) => [keyOf(part), index]));
  return renumberDecisions(partDecisions, (part) => indexOf.get(keyOf(partDecisions.parts[part])));
}

/** Cuts the words and finds the sets of their morphemes within each concept, or what stands in for one. */
export async function compareInGroups(
  request: DetectionRequest,
  resources: Resources,
  execute: Execute,
  models: OtherModels,
) {
  const { words, record } = await groupWords(request, resources, execute);
  const parts = await cutWords({ ...request, words }, execute, models);
  const decisions = decisionsAbout(parts, request);
  const settings = { ...request.settings, scope: "concept" } as const;
  const inGroups = { words: writeCuts(words, parts), settings, decisions };
  const network = await buildNetwork(inGroups, execute, models.wordlist);
  const records = record ? [network.record, record] : [network.record];
  return { wordlist: network.wordlist, parts, decisions, records, sets: await findSets(inGroups, network, execute) };
}

function recordOf(records: RunRecord[], ownModel: string | null, parts: Morpheme[]): RunRecord {
  const notes = records.flatMap((record) => record.notes);
  if (parts.some(({ cut }) => cut === "tone")) notes.push(RUN_NOTES.cutAtTones);
  const proposed = parts.filter(({ cut }) => cut === "proposed").length;
  if (proposed > 0) notes.push(RUN_NOTES.proposedCuts(proposed));
  const model = [...records.map((record) => record.model), ownModel].filter(Boolean).join(", ") || null;
  return { ...records[records.length - 1], model, notes };
}

/** Finds partial cognates. docs/partial-cognates.md describes it. */
export async function detectMorphemes(
  request: DetectionRequest,
  resources: Resources,
  execute: Execute,
  models: OtherModels = {},
): Promise<Detection> {
  const { words, settings } = request;
  const { parts, decisions, wordlist, records, sets } = await compareInGroups(request, resources, execute, models);
  const morphemes = { parts, sets };

  const across = scopeOf(settings) === "all";
  const model = across || parts.some(({ cut }) => cut === "proposed") ? await morphemeModel(models) : null;
  if (model && across) {
    const linking = {
      morphs: await describeMorphs(request, parts, wordlist, resources),
      network: model.links,
      threshold: (settings.method === "auto" ? settings.threshold : undefined) ?? DEFAULT_LINK_CHANCE,
      onePerLanguage: isOnePerLanguage(settings),
      decisions,
    };
    morphemes.sets = await linkSets(sets, linking, execute);
  }
  return {
    sets: strictSets(morphemes, words.length),
    morphemes,
    record: recordOf(records, model?.name ?? null, parts),
  };
}
