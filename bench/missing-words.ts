import { resolve } from "node:path";
import { alignGroup, alignSets } from "@etymon/engine/explanation/aligned-sets";
import { Concordance } from "@etymon/engine/explanation/concordance";
import { Expectations } from "@etymon/engine/explanation/expectations";
import { suggest } from "@etymon/engine/explanation/suggest";
import { lookUp, stockWords } from "@etymon/engine/explanation/word-stock";
import { groupByKey } from "@etymon/engine/group-by-key";
import type { Level } from "@etymon/engine/pipeline/settings";
import { Numbering } from "@etymon/engine/rows";
import { readCodings } from "@etymon/formats/native/read-codings";
import { readSource } from "@etymon/server/detection/files";
import { readGold } from "@etymon/server/detection/train-model";
import { openResources } from "@etymon/server/resources/open-resources";
import type { Benchmark } from "./bench";
import { ALGONQUIAN, AUSTRONESIAN, PANOAN } from "./datasets";

const REQUIRED_IN_TOP_3 = 90;

const CASES: [file: string, level: Level, method: string | null][] = [
  [ALGONQUIAN, "word", "auto"],
  [ALGONQUIAN, "word", "baseline"],
  [ALGONQUIAN, "word", null],
  [PANOAN, "root", "auto"],
  [AUSTRONESIAN, "root", "auto"],
];

/** Entry IDs are row numbers from 0. */
const setsOf = (cognateSets: (string | null)[]) => groupByKey(cognateSets).filter((set) => set.length > 1);

/** The rank of each hidden word among the candidates of its language, from 0; -1 if it is not among them. */
async function rankHiddenWords(goldPath: string, proposals: number[][], level: Level): Promise<number[]> {
  const { words, cognateSets } = await readGold(goldPath, () => {});
  const languages = new Numbering<string>();
  const entries = words.map(({ language, segments, gloss }, id) => ({
    id,
    language: languages.of(language),
    segments,
    gloss,
    loan: false,
  }));
  const stock = await stockWords(entries, openResources());
  const concordance = new Concordance(alignSets(proposals.map((set) => lookUp(stock, set))));
  return setsOf(cognateSets)
    .filter((set) => set.length >= 3)
    .flatMap((set) =>
      set.flatMap((hidden) => {
        const { language } = entries[hidden];
        const shown = set.filter((entry) => entries[entry].language !== language);
        if (shown.length < set.length - 1) return [];
        return concordance
          .apartFrom(shown, () =>
            suggest(stock, alignGroup(lookUp(stock, shown)), new Expectations(concordance), level),
          )
          .candidates.filter(({ entry }) => entries[entry].language === language)
          .findIndex(({ entry }) => entry === hidden);
      }),
    );
}

export const missingWords: Benchmark = async (bench) => {
  const rows: [string, string, string, number, number, number][] = [];
  for (const [file, level, method] of CASES) {
    const run = method && (await bench.detect(file, ["--method", method, "--level", level]));
    const proposals = run ? setsOf(readCodings(await readSource(run.out)).map(({ cogid }) => cogid)) : [];
    const ranks = await rankHiddenWords(resolve(bench.data, file), proposals, level);
    const within = (top: number) => (100 * ranks.filter((rank) => rank >= 0 && rank < top).length) / ranks.length;
    rows.push([file, method ?? "no run", String(ranks.length), within(1), within(3), within(8)]);
  }
  return [
    {
      title: "Who is missing",
      header: ["Data", "Run", "Words hidden", "First", "In top 3", "In top 8"],
      rows,
      note: "Each word that is the only one of its language in a gold set of three or more is hidden in turn.",
      failed: rows[0][4] < REQUIRED_IN_TOP_3,
    },
  ];
};
