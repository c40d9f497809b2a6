import { sumBy } from "@etymon/engine/basics/arithmetic";
import { groupByKey } from "@etymon/engine/basics/group-by-key";
import { Numbering, packRows } from "@etymon/engine/basics/rows";
import { alignGroup, alignSets } from "@etymon/engine/explanation/aligned-sets";
import { Concordance } from "@etymon/engine/explanation/concordance";
import { Expectations } from "@etymon/engine/explanation/expectations";
import { suggest } from "@etymon/engine/explanation/suggest";
import { proposeAmong, stockOf } from "@etymon/engine/explanation/training/after-run";
import { lookUp, type WordStock } from "@etymon/engine/explanation/word-stock";
import type { Level, Method } from "@etymon/engine/pipeline/settings";
import type { GoldDictionary } from "@etymon/engine/pipeline/train";
import { soundsOnly } from "@etymon/engine/sounds/features";
import { openResources } from "@etymon/server/resources/open-resources";
import { distance } from "fastest-levenshtein";
import type { Benchmark } from "../support/bench";
import { ALGONQUIAN, AUSTRONESIAN, PANOAN } from "../support/datasets";
import { loadGold } from "./accuracy";

const REQUIRED_IN_TOP_3 = 90;
/** The words to be hidden are dealt into this many lots, and each lot is kept from a run of its own. */
const LOTS = 4;

const CASES: [file: string, level: Level, method: Method | null][] = [
  [ALGONQUIAN, "word", "auto"],
  [ALGONQUIAN, "word", "baseline"],
  [ALGONQUIAN, "word", null],
  [PANOAN, "root", "auto"],
  [AUSTRONESIAN, "root", "auto"],
];

/** Entry IDs are row numbers from 0. */
interface Trial {
  hidden: number;
  shown: number[];
}

/** The share of the longer form's segments that need no edit. */
function likeness(a: string[], b: string[]): number {
  const letters = new Numbering<string>();
  const spell = (segments: string[]) => String.fromCharCode(...segments.map((segment) => letters.of(segment)));
  return 1 - distance(spell(a), spell(b)) / Math.max(1, a.length, b.length);
}

/** No set with a shown word counts, and the hidden word is cut out of the alignment of any other. */
function attempt(stock: WordStock, proposals: number[][], trials: Trial[], level: Level) {
  const hiddenWords = new Set(trials.map(({ hidden }) => hidden));
  const concordance = new Concordance({
    ...alignSets(proposals.map((set) => lookUp(stock, set).filter(({ id }) => !hiddenWords.has(id)))),
    entries: packRows(proposals),
  });
  return trials.map(({ hidden, shown }) => {
    const [[word], others] = [lookUp(stock, [hidden]), lookUp(stock, shown)];
    const { candidates, predictions } = concordance.apartFrom(shown, () =>
      suggest(stock, alignGroup(others), new Expectations(concordance), level),
    );
    const rivals = candidates.filter(({ entry }) => stock.languages[entry] === word.language);
    const predicted = predictions.find(({ language }) => language === word.language)?.form ?? [];
    const likenessTo = (segments: string[]) => likeness(soundsOnly(segments), soundsOnly(word.segments));
    return {
      rank: rivals.findIndex(({ entry }) => entry === hidden) + 1 || Infinity,
      predicted: likenessTo(predicted.map(({ sound }) => sound)),
      copied: others.map(({ segments }) => likenessTo(segments)),
    };
  });
}

async function hideWords({ words, cognateSets }: GoldDictionary, level: Level, method: Method | null) {
  const resources = openResources();
  const stock = await stockOf(words, resources);
  const trials = groupByKey(cognateSets)
    .filter((set) => set.length >= 3)
    .flatMap((set) =>
      set.flatMap((hidden) => {
        const shown = set.filter((entry) => words[entry].language !== words[hidden].language);
        return shown.length === set.length - 1 ? { hidden, shown } : [];
      }),
    );
  const run = async (without: Trial[]) => {
    const given = [...words.keys()].filter((word) => !without.some(({ hidden }) => hidden === word));
    return method ? proposeAmong(words, given, { method, level, seed: 1 }, resources) : [];
  };

  const unseen = [];
  for (let number = 0; number < LOTS; number++) {
    const lot = trials.filter((_, i) => i % LOTS === number);
    unseen.push(...attempt(stock, await run(lot), lot, level));
  }
  const proposals = await run([]);
  const isFound = ({ hidden, shown }: Trial) =>
    proposals.some((set) => set.includes(hidden) && set.some((entry) => shown.includes(entry)));
  return {
    unseen,
    missed: attempt(
      stock,
      proposals,
      trials.filter((trial) => !isFound(trial)),
      level,
    ),
  };
}

const mean = (values: (number | boolean)[]) => sumBy(values, Number) / values.length;
const within = (top: number, outcomes: { rank: number }[]) => 100 * mean(outcomes.map(({ rank }) => rank <= top));

export const missingWords: Benchmark = async (bench) => {
  const ranks: (string | number)[][] = [];
  const forms: (string | number)[][] = [];
  for (const [file, level, method] of CASES) {
    const { unseen, missed } = await hideWords(await loadGold(bench, file), level, method);
    const name = [file, method ?? "no run"];
    const tops = [1, 3, 8].map((top) => within(top, unseen));
    ranks.push([...name, String(unseen.length), ...tops, String(missed.length), within(3, missed)]);
    if (!method) continue;
    const figures = [
      unseen.map(({ predicted }) => predicted === 1),
      unseen.map(({ predicted }) => predicted),
      unseen.map(({ copied }) => mean(copied.map((share) => share === 1))),
      unseen.map(({ copied }) => mean(copied)),
    ];
    forms.push([...name, ...figures.map((values) => 100 * mean(values))]);
  }
  return [
    {
      title: "Who is missing",
      header: ["Data", "Run", "Words hidden", "First", "In top 3", "In top 8", "Missed by the run", "Those in top 3"],
      rows: ranks,
      note: "Each word that is the only one of its language in a gold set of three or more is hidden, from the run too.",
      failed: Number(ranks[0][4]) < REQUIRED_IN_TOP_3,
    },
    {
      title: "Predicted forms",
      header: ["Data", "Run", "Exact", "Segments right", "A copy: exact", "A copy: segments right"],
      rows: forms,
      note: "Segments right is 1 less the edit distance over the longer form's length. A copy is one of the shown words.",
    },
  ];
};
