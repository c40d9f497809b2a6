import { InputError } from "@etymon/engine/input-error";
import { type ClusteringScores, scoreClustering } from "@etymon/engine/metrics/clustering";
import { type Coding, readCodings } from "@etymon/formats/native/read-codings";
import { readSource } from "./files";
import type { Report } from "./report";

/** The words that people have judged. A table of nothing but proposals is another run, given for comparison. */
async function readGold(path: string, report: Report): Promise<Coding[]> {
  const words = readCodings(await readSource(path));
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
 * within each unless `acrossConcepts`. A word with an empty COGID is alone. Morphemes are scored too if both
 * tables have COGIDS.
 */
export async function evaluateFiles(
  goldPath: string,
  proposedPath: string,
  acrossConcepts: boolean,
  report: Report = () => {},
): Promise<ClusteringScores & Partial<MorphemeScores>> {
  const gold = await readGold(goldPath, report);
  const proposed = new Map(readCodings(await readSource(proposedPath)).map((coding) => [coding.id, coding]));
  const missing = gold.filter(({ id }) => !proposed.has(id));
  if (missing.length > 0)
    throw new InputError(`${proposedPath} lacks ${missing.length} of the gold's words, first the ID ${missing[0].id}.`);

  const label = ({ id, concept }: Coding, cogid: string | null) =>
    cogid === null ? id : `${acrossConcepts ? "" : (concept ?? "")}\t${cogid}`;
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
    coded.flatMap((k) => words[k].cogids.map((cogid) => label(gold[k], cogid))),
  );
  const { bCubedPrecision, bCubedRecall, bCubedF } = scoreClustering(goldMorphemes, proposedMorphemes);
  return {
    ...scores,
    morphemeBCubedPrecision: bCubedPrecision,
    morphemeBCubedRecall: bCubedRecall,
    morphemeBCubedF: bCubedF,
  };
}
