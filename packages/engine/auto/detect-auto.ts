import { membership } from "../basics/group-by-key";
import { type Rows, row } from "../basics/rows";
import type { Resources } from "../meaning/resources";
import { clusterRound } from "../pipeline/cluster-round";
import { notesOnDecisions } from "../pipeline/decisions";
import type { Detection, DetectionRequest, Instructions } from "../pipeline/detection";
import { growIfAsked } from "../pipeline/grow";
import { RUN_NOTES } from "../pipeline/run-notes";

import type { Execute } from "../pipeline/task";
import { numberLanguages } from "../thesis/word-pairs";

import { findCopies, inRequestOrder } from "./copies";
import { joinPieces } from "./joining/join-pieces";
import { instruct, type Lexicon, LOAN, prepareLexicon, sortLanguages } from "./lexicon";
import { type AutoModel, DEFAULT_THRESHOLDS } from "./model";
import { propose } from "./propose";
import { checkWork, findChances, learnFromDecisions, searchPairs } from "./rounds";
import type { Searched } from "./tasks";

const shippedModel = async () => (await import("../models/auto.json")).default as unknown as AutoModel;

/** What a run has found out before it learns from decisions. A refresh starts from here. It is plain data. */
export interface Groundwork extends Searched {
  model: string;
  /** Per word of the request: its language, a value of LOAN, and the words that it stands for. */
  languages: Uint32Array;
  loans: Uint8Array;
  copies: Rows;
}

/** The comparative method, iterated. docs/method.md describes it. */
export async function detectAuto(
  request: DetectionRequest,
  resources: Resources,
  execute: Execute,
  otherModel?: AutoModel,
): Promise<Detection> {
  const { words, settings } = request;
  const copies = findCopies(words);
  const byLanguage = sortLanguages(words, (word) => row(copies, word).length > 0);
  checkWork(byLanguage.map((members) => members.length));
  const model = otherModel ?? (await shippedModel());
  const { withVectors, withoutVectors } = model.levels[settings.level];
  const lexicon = await prepareLexicon(
    request,
    byLanguage,
    withVectors ? resources : { ...resources, vectors: async () => null },
  );
  const { origins, meanings } = lexicon;
  const goal = { level: settings.level, onePerLanguage: settings.onePerLanguage ?? settings.level === "word" };
  const searched = await searchPairs(lexicon, goal, (meanings.vectors && withVectors) ?? withoutVectors, execute);
  const loans = Uint8Array.from(words, (word) => (word.loan ? LOAN.marked : LOAN.none));
  for (const [word, origin] of origins.entries())
    for (const copy of row(copies, origin)) loans[copy] = lexicon.loans[word];
  const groundwork = { ...searched, model: model.name, languages: numberLanguages(words), loans, copies };
  return { ...(await conclude(groundwork, request, execute)), groundwork };
}

/**
 * Proposes sets anew for the words of an earlier run, with other decisions and declared correspondences, without
 * searching again. The declared alternations, and all settings but `threshold` and `grow`, must be that run's.
 */
export function refreshAuto(groundwork: Groundwork, request: Instructions, execute: Execute): Promise<Detection> {
  const lexicon = instruct(groundwork.lexicon, request);
  return growIfAsked(request, () => conclude({ ...groundwork, lexicon }, request, execute));
}

async function conclude(
  { model, languages, loans, copies, ...searched }: Groundwork,
  request: Instructions,
  execute: Execute,
): Promise<Detection> {
  const { settings, decisions } = request;
  const { lexicon, goal } = searched;
  const learnt = await learnFromDecisions(searched, execute);
  const chances = await findChances({ ...searched, networks: learnt.networks }, learnt.blind, execute);
  const edges = inRequestOrder(chances, lexicon.origins, copies);
  // A threshold that was lowered to join the pieces of large sets would let in too many single words.
  const threshold =
    settings.threshold ?? Math.max(learnt.threshold, settings.grow ? DEFAULT_THRESHOLDS[goal.level] : 0);
  const decided = membership(decisions?.together ?? [], languages.length);
  const options = { languages, threshold, onePerLanguage: goal.onePerLanguage, decisions };
  const network = goal.onePerLanguage || settings.grow ? null : searched.networks.joining;
  const sets = propose(await clusterRound(edges, options, execute), edges, { languages, decided, loans });
  return {
    sets: network ? await joinPieces(sets, { lexicon, chances, network }, { ...options, loans }, execute) : sets,
    chances: edges,
    record: {
      model,
      glossLanguage: lexicon.glossLanguage,
      vectors: lexicon.meanings.vectors?.name ?? null,
      notes: [...notesOnLearning(request, threshold), ...notesOn(lexicon)],
    },
  };
}

function notesOnLearning({ decisions, declared }: Instructions, threshold: number) {
  const notes = notesOnDecisions(decisions, threshold);
  const [correspondences, alternations] = [declared?.correspondences.length ?? 0, declared?.alternations.length ?? 0];
  if (correspondences + alternations > 0) notes.push(RUN_NOTES.declared(correspondences, alternations));
  return notes;
}

function notesOn({ meanings, glossLanguage, loans }: Lexicon) {
  const suspects = loans.filter((loan) => loan === LOAN.suspected).length;
  const notes = [];
  if (!meanings.vectors) notes.push(RUN_NOTES.noVectors);
  if (glossLanguage === null) notes.push(RUN_NOTES.unknownGlossLanguage);
  if (suspects > 0) notes.push(RUN_NOTES.suspectedLoans(suspects));
  return notes;
}
