import { InputError } from "@etymon/engine/input-error";
import { type ClusteringScores, scoreClustering } from "@etymon/engine/metrics/clustering";
import { conceptKey } from "@etymon/engine/pipeline/scope";
import { type Coding, readCodings } from "@etymon/formats/native/read-codings";
import { codeIn } from "@etymon/formats/table/read-codes";
import { readSource } from "./files";
import type { Report } from "./report";

/** The words that people have judged. A table of nothing but proposals is another run, given for comparison. */
async function readGold(path: string, report: Report): Promise<Coding[]> {
  const words = await readCodings(await readSource(path));
  const judged = words.filter((word) => word.judged);
  if (judged.length === words.length) return words;
  if (judged.length === 0) {
    report(`${path} holds no judgments, so these figures compare two sets of proposals.`);
    return words;
  }
  report(`${path}: words left out because their STATUS is proposed or unassigned: ${words.length - judged.length}`);
  return judged;
}

type MorphemeScores = Record<`morphemeBCubed${"Precision" | "Recall" | "F"}`, number>;

/**
 * Scores the COGIDs of one table against those of a gold one, joined on ID. If the gold has concepts, sets are compared
 * within each unless `acrossConcepts`. A word or morpheme with no code is alone. Morphemes are scored too if both
 * tables have COGIDS.
 */
export async function evaluateFiles(
  goldPath: string,
  proposedPath: string,
  acrossConcepts: boolean,
  report: Report = () => {},
): Promise<ClusteringScores & Partial<MorphemeScores>> {
  const gold = await readGold(goldPath, report);
  const proposed = new Map((await readCodings(await readSource(proposedPath))).map((coding) => [coding.id, coding]));
  const missing = gold.filter(({ id }) => !proposed.has(id));
  if (missing.length > 0)
    throw new InputError(`${proposedPath} lacks ${missing.length} of the gold's words, first the ID ${missing[0].id}.`);

  const label = ({ id, concept }: Coding, cogid: string | null, morpheme = 0) =>
    cogid === null ? `${morpheme} ${id}` : `${acrossConcepts ? "" : conceptKey(concept ?? "")}\t${cogid}`;
  const goldLabels = gold.map((word) => label(word, word.cogid));
  if (new Set(goldLabels).size === gold.length) throw new InputError(`${goldPath} has no set of two words to find.`);
  const answers = gold.map((word) => proposed.get(word.id) as Coding);
  const scores = scoreClustering(
    goldLabels,
    gold.map((word, k) => label(word, answers[k].cogid)),
  );
  if (![gold, answers].every((words) => words.some(({ cogids }) => cogids.length > 0))) return scores;

  const coded = [...gold.keys()].filter((k) => gold[k].cogids.length > 0);
  const recut = coded.find((k) => gold[k].cogids.length !== answers[k].cogids.length);
  if (recut !== undefined)
    throw new InputError(
      `The word with ID ${gold[recut].id} has ${gold[recut].cogids.length} COGIDS in ${goldPath} and ${answers[recut].cogids.length} in ${proposedPath}.`,
    );
  const [goldMorphemes, proposedMorphemes] = [gold, answers].map((words) =>
    coded.flatMap((k) => words[k].cogids.map((cell, morpheme) => label(gold[k], codeIn(cell), morpheme))),
  );
  const { bCubedPrecision, bCubedRecall, bCubedF } = scoreClustering(goldMorphemes, proposedMorphemes);
  return {
    ...scores,
    morphemeBCubedPrecision: bCubedPrecision,
    morphemeBCubedRecall: bCubedRecall,
    morphemeBCubedF: bCubedF,
  };
}
