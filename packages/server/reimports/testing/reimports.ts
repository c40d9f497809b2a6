import { readLayer } from "../../layers/layer-store";
import { readEntries } from "../../lexicon/read-entries";
import { failJob } from "../../queue/see-through";
import { advanceReimport } from "../advance-reimport";
import { answerQuestions } from "../answer-questions";
import { getReimport } from "../get-reimport";
import { listDifferences } from "../list-differences";
import { performReimport } from "../perform-reimport";
import { startReimport } from "../start-reimport";

export const table = (rows: string[], header = "DOCULECT,FORM,GLOSS") => [header, ...rows].join("\n");
export const numbered = (rows: string[]) =>
  table(
    rows.map((row, i) => `${i + 1},${row}`),
    "ID,DOCULECT,FORM,GLOSS",
  );
export const WORDS = [
  "North,lhkaka,ceniza",
  "North,patan,árbol",
  "North,kit,yo",
  "South,kaka,ceniza",
  "South,batan,leña",
  "South,kin,mi",
];

export async function compared({ owner, projectId }, text: string, targets = {}) {
  const upload = { name: "again.csv", options: {}, bytes: Buffer.from(text) };
  const { id } = await startReimport(owner, projectId, upload, { chosen: [], ...targets });
  const address = { projectId, reimportId: id };
  await performReimport(id);
  return {
    address,
    view: () => getReimport(owner, address),
    list: (list) => listDifferences(owner, address, { list, skip: 0, take: 200 }),
    answer: (given) => answerQuestions(owner, address, given),
    async step(step, more = {}) {
      await advanceReimport(owner, address, { step, ...more });
      await Promise.all([performReimport(id), performReimport(id)]).catch((error) => failJob("reimport", id, error));
    },
  };
}

export const words = async ({ projectId }) =>
  (await readEntries(projectId)).map(({ id, form }) => `${id} ${form}`).join(", ");
export const flags = async ({ layerId }) =>
  (await readLayer(layerId)).snapshot.flags
    .map(({ entry, before, after }) => `${entry} ${before.form}>${after?.form ?? ""}`)
    .sort();
