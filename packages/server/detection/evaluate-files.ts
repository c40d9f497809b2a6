import { InputError } from "@etymon/engine/input-error";
import { type ClusteringScores, scoreClustering } from "@etymon/engine/metrics/clustering";
import { type Coding, readCodings } from "@etymon/formats/native/read-codings";
import { readSource } from "./files";

/**
 * Scores the COGIDs of one table against those of a gold one, joined on ID. If the gold has concepts, sets are compared
 * within each unless `acrossConcepts`. A word with an empty COGID is alone.
 */
export async function evaluateFiles(
  goldPath: string,
  proposedPath: string,
  acrossConcepts: boolean,
): Promise<ClusteringScores> {
  const gold = readCodings(await readSource(goldPath));
  const proposed = new Map(readCodings(await readSource(proposedPath)).map((coding) => [coding.id, coding]));
  const missing = gold.filter(({ id }) => !proposed.has(id));
  if (missing.length > 0)
    throw new InputError(`${proposedPath} lacks ${missing.length} of the gold's words, first the ID ${missing[0].id}.`);

  const label = ({ id, concept }: Coding, cogid: string | null) =>
    cogid === null ? id : `${acrossConcepts ? "" : (concept ?? "")}\t${cogid}`;
  const goldLabels = gold.map((word) => label(word, word.cogid));
  if (new Set(goldLabels).size === gold.length) throw new InputError(`${goldPath} has no set of two words to find.`);
  return scoreClustering(
    goldLabels,
    gold.map((word) => label(word, (proposed.get(word.id) as Coding).cogid)),
  );
}
