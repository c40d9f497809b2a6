import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { groupByKey } from "@etymon/engine/basics/group-by-key";
import { MAX_ENTRIES, MAX_LANGUAGES } from "@etymon/formats/limits";
import { writeNativeTable } from "@etymon/formats/native/write";
import { InvalidArgumentError, program } from "commander";
import { generateEnglishFamily } from "./english-family";
import type { GeneratedEntry } from "./family";
import { generateStandIn } from "./stand-in";

const NOTICE = `These dictionaries are synthetic: a program invented the languages, and a language model wrote the Spanish
word lists that it draws on. They are for timing and for trying Etymon out, and back no claim about accuracy.
`;

/** COGID is the word-level gold, ROOTID the root-level gold, and ORIGIN tells every loan. */
function goldTable(entries: GeneratedEntry[]): string {
  const rows = entries.map(({ language, form, gloss, partOfSpeech, wordSet, rootSet, loan }, index) => {
    const extra = { POS: partOfSpeech, ROOTID: String(rootSet), ORIGIN: loan ? "Spanish" : "" };
    return { id: index + 1, language, form, segments: null, gloss, cogid: wordSet, extra };
  });
  return writeNativeTable(rows, { extraColumns: ["POS", "ROOTID", "ORIGIN"] });
}

/** As in real sources, only some of the dictionaries mark their loans. They have a folder that can be imported whole. */
function dictionaryFiles(entries: GeneratedEntry[]): [string, string][] {
  return groupByKey(entries.map((entry) => entry.language)).map((indexes, position) => {
    const lines = indexes.map((index) => {
      const { form, partOfSpeech, gloss, loan } = entries[index];
      return [index + 1, form, partOfSpeech, gloss, loan && position % 3 === 0 ? "esp." : ""].join("\t");
    });
    const name = entries[indexes[0]].language.replaceAll(" ", "_");
    return [join("dictionaries", `${name}.tsv`), `ID\tPalabra\tCategoría\tDefinición\tPréstamo\n${lines.join("\n")}\n`];
  });
}

function writeFiles(folder: string, files: [string, string][]): void {
  for (const [name, text] of [...files, ["SYNTHETIC.txt", NOTICE]]) {
    const path = resolve(process.env.INIT_CWD ?? "", folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    console.log(path);
  }
}

const between = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

program.name("npm run generate --").option("--seed <n>", "the same seed gives the same files", between(0, 2 ** 31), 1);
program
  .command("family <folder>")
  .description("write a family with English definitions")
  .option("--entries <n>", "entries in all", between(1, MAX_ENTRIES), 43_000)
  .option("--languages <n>", "languages", between(2, MAX_LANGUAGES), 10)
  .action((folder: string, size: { entries: number; languages: number }) => {
    writeFiles(folder, [[`family-${size.entries}.tsv`, goldTable(generateEnglishFamily(size, program.opts().seed))]]);
  });
program
  .command("stand-in <folder>")
  .description("write ten dictionaries with Spanish definitions and practical spellings")
  .action((folder: string) => {
    const entries = generateStandIn(program.opts().seed);
    writeFiles(folder, [...dictionaryFiles(entries), ["gold.tsv", goldTable(entries)]]);
  });
program.parse();
