import { renameLanguages } from "@etymon/engine/patterns/judged-sounds";
import { renumberDecisions } from "@etymon/engine/pipeline/decisions";
import type { DetectionRequest } from "@etymon/engine/pipeline/detection";
import type { Settings } from "@etymon/engine/pipeline/settings";
import { type Constraints, constraintsAt } from "@etymon/judgments/constraints";
import { version } from "../../../package.json";
import { db } from "../database/client";
import { currentSharedLayer } from "../layers/layer-cache";
import { readEntries } from "../lexicon/read-entries";
import { toWord } from "../lexicon/to-word";
import { readEdition } from "../projects/read-edition";
import { readStems } from "../spelling/read-stems";
import { fingerprint, getArtifact, putArtifact, workName } from "./artifacts";
import { declareSounds } from "./declare-sounds";
import { findGroundwork } from "./groundwork";
import { freezeParts, type PartNames } from "./morphemes";

/** Which of the project's words a run read. */
export interface RunScope {
  /** The names of the languages that it skipped. */
  leftOut: string[];
  dictionaryIds: number[];
  /** Entries with higher IDs came later. */
  lastEntryId: number;
}

export interface RunInput {
  scope: RunScope;
  request: DetectionRequest;
  /** The entry that each word stands for. */
  entryIds: number[];
  /** At morpheme level. */
  names?: PartNames;
  /** The last change to the shared layer that the decisions reflect. */
  sequence: number;
  /** A fingerprint of all that a search depends on and a refresh cannot change. */
  basis: string;
  /** The rejected correspondences that the search kept to. It dropped the words that have them, so they must still hold. */
  rejections: string[];
  /** The run whose search on that basis this one reuses. The request then has no words. */
  reuses?: string;
}

interface StoredRun {
  id: string;
  projectId: string;
  refresh: boolean;
}

const decisionsOn = (entryIds: number[], constraints: Constraints) => {
  const indexOf = new Map(entryIds.map((id, index) => [id, index]));
  return renumberDecisions(constraints, (id) => indexOf.get(id));
};

async function readInput({ projectId, refresh }: StoredRun, settings: Settings): Promise<RunInput> {
  const languages = await db().language.findMany({
    where: { projectId },
    orderBy: { position: "asc" },
    include: { dictionaries: { select: { id: true } } },
  });
  const included = languages.filter((language) => !language.leftOut);
  const { judgments, sequence } = await currentSharedLayer(projectId);
  const constraints = constraintsAt(judgments, settings.level);
  const nameOf = (id: number) => included.find((language) => language.id === id)?.name;
  const declared = declareSounds(renameLanguages(judgments.sounds(), nameOf));
  const basis = fingerprint([
    version,
    { ...settings, threshold: undefined, grow: undefined },
    await readEdition(projectId),
    languages.map(({ id, name, leftOut }) => [id, name, leftOut]).sort(),
    [...judgments.rows.corrections.values()].map(({ id, form, senses }) => [id, form, senses]).sort(),
    declared.alternations.map(({ language, sounds }) => [language, sounds]).sort(),
  ]);
  const rejections = declared.correspondences.filter(({ regular }) => !regular).map((pair) => JSON.stringify(pair));
  const kept = refresh ? await findGroundwork(projectId, basis) : null;
  if (kept?.rejections.every((pair) => rejections.includes(pair))) {
    const decisions = decisionsOn(kept.entryIds, constraints);
    return { ...kept, basis, sequence, request: { words: [], settings, decisions, declared } };
  }

  const includedIds = new Set(included.map(({ id }) => id));
  const entries = (await readEntries(projectId)).filter((entry) => includedIds.has(entry.languageId));
  const scope = {
    leftOut: languages.filter((language) => language.leftOut).map(({ name }) => name),
    dictionaryIds: included.flatMap((language) => language.dictionaries.map(({ id }) => id)),
    lastEntryId: entries.at(-1)?.id ?? 0,
  };
  const stemOf = await readStems(projectId);
  const words = entries.map((entry) => toWord({ ...entry, stem: stemOf(entry) }));
  const input = { scope, entryIds: entries.map(({ id }) => id), sequence, basis, rejections };
  if (settings.byMorpheme) {
    const { partDecisions, names } = await freezeParts(projectId, judgments, entries);
    return { ...input, names, request: { words, settings, partDecisions, declared } };
  }
  const decisions = decisionsOn(input.entryIds, constraints);
  return { ...input, request: { words, settings, decisions, declared } };
}

/** The project's words and decisions as they were when the run first started, so that it can resume where it stopped. */
export async function freezeInput(run: StoredRun, settings: Settings): Promise<RunInput> {
  const frozen = await getArtifact<RunInput>(run.id, workName("input"));
  if (frozen) return frozen;
  const input = await readInput(run, settings);
  await putArtifact(run.id, workName("input"), input);
  return input;
}
