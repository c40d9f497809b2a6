import type { Edges } from "../clustering/average-linkage";
import { membership } from "../group-by-key";
import type { Resources } from "../meaning/resources";
import { clusterRound } from "../pipeline/cluster-round";
import type { Detection, DetectionRequest } from "../pipeline/detection";
import { RUN_NOTES } from "../pipeline/run-notes";

import type { Execute } from "../pipeline/task";
import { numberLanguages } from "../thesis/word-pairs";

import { type Lexicon, LOAN, prepareLexicon, sortLanguages } from "./lexicon";
import { type AutoModel, DEFAULT_THRESHOLDS } from "./model";
import { propose } from "./propose";
import { checkWork, findChances } from "./rounds";

const shippedModel = async () => (await import("../models/auto.json")).default as unknown as AutoModel;

/** The comparative method, iterated. docs/method.md describes it. */
export async function detectAuto(
  request: DetectionRequest,
  resources: Resources,
  execute: Execute,
  otherModel?: AutoModel,
): Promise<Detection> {
  const { words, settings, decisions } = request;
  const byLanguage = sortLanguages(words);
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
  const chances = await findChances(lexicon, goal, (meanings.vectors && withVectors) ?? withoutVectors, execute);

  const edges = inRequestOrder(chances, lexicon);
  const languages = numberLanguages(words);
  const threshold = settings.threshold ?? DEFAULT_THRESHOLDS[settings.level];
  const sets = await clusterRound(
    edges,
    { languages, threshold, onePerLanguage: goal.onePerLanguage, decisions },
    execute,
  );
  const loans = Uint8Array.from(words, (word) => (word.loan ? LOAN.marked : LOAN.none));
  for (const [word, origin] of origins.entries()) loans[origin] = lexicon.loans[word];
  return {
    sets: propose(sets, edges, { languages, decided: membership(decisions?.together ?? [], words.length), loans }),
    record: {
      model: model.name,
      glossLanguage: lexicon.glossLanguage,
      vectors: meanings.vectors?.name ?? null,
      notes: notesOn(lexicon),
    },
  };
}

function inRequestOrder({ first, second, score }: Edges, { origins }: Lexicon): Edges {
  return { first: first.map((word) => origins[word]), second: second.map((word) => origins[word]), score };
}

function notesOn({ meanings, glossLanguage, loans }: Lexicon) {
  const suspects = loans.filter((loan) => loan === LOAN.suspected).length;
  const notes = [];
  if (!meanings.vectors) notes.push(RUN_NOTES.noVectors);
  if (glossLanguage === null) notes.push(RUN_NOTES.unknownGlossLanguage);
  if (suspects > 0) notes.push(RUN_NOTES.suspectedLoans(suspects));
  return notes;
}
