// Partial cognates beyond the 2016 paper, each on a family that is left out of training.
import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { partialCoding } from "@etymon/engine/morphemes/codings";
import { detectMorphemes } from "@etymon/engine/morphemes/detect-morphemes";
import type { OtherModels } from "@etymon/engine/morphemes/model";
import { withoutCuts } from "@etymon/engine/morphemes/training/cut-examples";
import { trainMorphemes, UNJUDGED } from "@etymon/engine/morphemes/training/train-morphemes";
import type { Detection } from "@etymon/engine/pipeline/detection";
import type { Settings } from "@etymon/engine/pipeline/settings";
import { executeInline } from "@etymon/engine/pipeline/task";
import type { GoldDictionary } from "@etymon/engine/pipeline/train";
import { BOUNDARY } from "@etymon/engine/sounds/chart";
import { trainWordlist } from "@etymon/engine/wordlists/auto/train-wordlist";
import { openResources } from "@etymon/server/resources/open-resources";
import type { Bench, Benchmark } from "../support/bench";
import { MICRONESIAN, MIXTECAN, SINITIC, TAKANAN, WORDLIST_TRAINING } from "../support/datasets";
import { morphemeCodes } from "../support/gold-codes";
import type { Table } from "../support/table";
import { loadGold } from "./accuracy";

const resources = openResources();

/** Micronesian has its cuts in FORM alone, so it is read without TOKENS. */
async function morphemeTraining({ data, scratch }: Bench): Promise<string[]> {
  const rows = (await readFile(join(data, MICRONESIAN), "utf8")).split("\n").map((line) => line.split("\t"));
  const [tokens, copy] = [rows[0].indexOf("TOKENS"), join(scratch, basename(MICRONESIAN))];
  await writeFile(copy, rows.map((cells) => cells.toSpliced(tokens, 1).join("\t")).join("\n"));
  return [MIXTECAN, SINITIC, TAKANAN, copy];
}

async function trainWithout(bench: Bench, family: RegExp): Promise<OtherModels> {
  const others = (files: string[]) =>
    Promise.all(files.flatMap((file) => (family.test(basename(file)) ? [] : loadGold(bench, file))));
  const taught = WORDLIST_TRAINING.some((file) => family.test(file));
  const wordlist = taught ? await trainWordlist(await others(WORDLIST_TRAINING), resources, 1) : undefined;
  return {
    wordlist,
    morphemes: await trainMorphemes(await others(await morphemeTraining(bench)), resources, 1, { wordlist }),
  };
}

function detect({ words, wordlist }: GoldDictionary, chosen: Partial<Settings>, models: OtherModels) {
  const settings: Settings = { method: "auto", level: "word", byMorpheme: true, wordlist, seed: 1, ...chosen };
  return detectMorphemes({ words, settings }, resources, executeInline, models);
}

const morphemesOf = ({ morphemes }: Detection) => morphemes ?? { parts: [], sets: [] };

async function acrossConcepts(bench: Bench): Promise<Table> {
  const [gold, models] = [await loadGold(bench, SINITIC), await trainWithout(bench, /sinitic|chinese/)];
  const runs: [string, Partial<Settings>][] = [
    ["Within concepts", { scope: "concept" }],
    ["`--scope all`", { scope: "all" }],
    ["`--scope all`, read as a dictionary", { scope: "all", wordlist: false }],
  ];
  const rows: [string, number][] = [];
  for (const [name, settings] of runs) {
    const coding = partialCoding(morphemesOf(await detect(gold, settings, models)), gold.words.length);
    rows.push([name, bench.scoreItems(morphemeCodes(gold).flat(), coding.flat()).bCubedF]);
  }
  const header = ["Sets", "B-cubed F"];
  return { title: "Sinitic's morphemes, scored across concepts", header, rows, failed: rows[1][1] <= rows[0][1] };
}

/** For each segment of all words but the boundary signs, the index of its morpheme among those of all words. */
function morphemeOfEachSound({ words }: GoldDictionary, detection: Detection): number[] {
  return morphemesOf(detection).parts.flatMap(({ word, start, end }, part) =>
    words[word].segments.slice(start, end).flatMap((segment) => (segment === BOUNDARY ? [] : part)),
  );
}

async function boundaries(bench: Bench, file: string) {
  const name = basename(file, ".tsv");
  const [gold, models] = [await loadGold(bench, file), await trainWithout(bench, new RegExp(name))];
  const words = gold.words.map(withoutCuts);
  const uncut = { ...gold, words };
  const scope = gold.wordlist ? "concept" : "all";
  const runs = [];
  for (const [input, cuts] of [
    [uncut, "marked"],
    [uncut, undefined],
    [gold, "marked"],
  ] as const) {
    const detection = await detect(input, { scope, cuts }, models);
    const { parts } = morphemesOf(detection);
    const morphemes = morphemeOfEachSound(input, detection);
    const places = morphemes.flatMap((part, at) => (parts[part].cut && morphemes[at - 1] !== part ? at : []));
    runs.push({ parts, morphemes, places, sets: partialCoding(morphemesOf(detection), words.length).flat() });
  }
  const [, proposed, marked] = runs;
  const wanted = new Set(marked.places);
  const right = 100 * proposed.places.filter((at) => wanted.has(at)).length;
  // Different cuts give different morphemes, so what is scored is each sound, by the set of the morpheme it is in.
  const codes = morphemeCodes(gold).flat();
  const judged = [...marked.morphemes.keys()].filter((sound) => codes[marked.morphemes[sound]] !== UNJUDGED);
  const truth = judged.map((sound) => {
    const part = marked.morphemes[sound];
    return `${gold.wordlist ? words[marked.parts[part].word].gloss : ""} ${codes[part]}`;
  });
  const scores = runs.map(
    ({ morphemes, sets }) =>
      bench.scoreItems(
        truth,
        judged.map((sound) => sets[morphemes[sound]]),
      ).bCubedF,
  );
  return [name, right / proposed.places.length, right / wanted.size, ...scores];
}

export const morphemes: Benchmark = async (bench) => [
  await acrossConcepts(bench),
  {
    title: "Proposed boundaries, and the B-cubed F of sounds by their morphemes' sets",
    header: ["Data", "Precision", "Recall", "F with no cuts", "with proposed cuts", "with the source's cuts"],
    rows: [await boundaries(bench, TAKANAN), await boundaries(bench, MIXTECAN)],
  },
];
