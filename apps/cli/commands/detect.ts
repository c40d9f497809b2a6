import { availableParallelism } from "node:os";
import {
  atLevel,
  type ChosenLevel,
  CLUSTERINGS,
  CUTTINGS,
  LEVELS,
  METHODS,
  SCOPES,
  type Settings,
} from "@etymon/engine/pipeline/settings";
import { MAX_RUNS } from "@etymon/engine/wordlists/defaults";
import type { ReadOptions } from "@etymon/formats/options";
import { Command, InvalidArgumentError, Option } from "commander";
import { affixesOption, numberBetween, profileOption, seedOption, vectorsOption, withReadingOptions } from "../options";

interface Options extends Omit<Settings, "level">, ReadOptions {
  level: ChosenLevel;
  out: string;
  profile?: string[];
  affixes?: string[];
  decisions?: string;
  vectors?: string;
  threads: number;
}

const MAX_THREADS = 64;

function languageCode(text: string): string {
  if (!/^[a-z]{2,3}$/i.test(text)) throw new InvalidArgumentError("It must be a language code, such as en or es.");
  return new Intl.Locale(text).language;
}

export const detectCommand = withReadingOptions(new Command("detect"))
  .description("propose cognate sets for the words of some dictionaries")
  .argument("<file...>", "dictionaries or wordlists: CSV, TSV, xlsx, LIFT, Toolbox, CLDF, TEI, XML or JSON")
  .requiredOption("--out <file>", "the table to write")
  .addOption(new Option("--method <name>", "how cognates are found").choices(METHODS).default("auto"))
  .addOption(
    new Option("--level <level>", "what cognates share: the whole word, a root or a morpheme")
      .choices([...LEVELS, "morpheme"])
      .default("word"),
  )
  .addOption(
    new Option(
      "--scope <scope>",
      "which words may share a set (default: concept for a wordlist, sca and lexstat)",
    ).choices(SCOPES),
  )
  .addOption(
    new Option("--cuts <source>", "where morpheme boundaries come from (default: chosen from the words)").choices(
      CUTTINGS,
    ),
  )
  .addOption(new Option("--cluster <name>", "how sca and lexstat form sets (default: infomap)").choices(CLUSTERINGS))
  .option(
    "--threshold <x>",
    "from 0 (find more) to 1 (fewer mistakes); for sca and lexstat, the greatest distance",
    numberBetween(0, 1),
  )
  .option(
    "--runs <n>",
    "the size of lexstat's random sample (default: 1000)",
    numberBetween(1, MAX_RUNS, "whole number"),
  )
  .option("--one-per-language", "at most one word of a language in a set (the default for dictionaries at word level)")
  .option("--no-one-per-language", "several words of a language may share a set (the default otherwise)")
  .option("--gloss-language <code>", "the definitions' language, such as en or es (default: recognised)", languageCode)
  .addOption(profileOption())
  .addOption(affixesOption())
  .option("--decisions <file>", "a table of ID and COGID, or COGIDS for morphemes, for the words already judged")
  .option("--grow", "with --decisions: only add words to the sets already judged")
  .addOption(vectorsOption())
  .addOption(seedOption())
  .option(
    "--threads <n>",
    "the most threads to work on",
    numberBetween(1, MAX_THREADS, "whole number"),
    Math.min(availableParallelism(), 8),
  )
  .action(async (files: string[], { out, profile = [], affixes, decisions, vectors, threads, ...rest }: Options) => {
    const { language, encoding, sheet, definitionLanguage, reverse, synonyms, level, ...chosen } = rest;
    const settings: Settings = { ...chosen, ...atLevel(level) };
    const reading = { language, encoding, sheet, definitionLanguage, reverse, synonyms };
    const { detectFiles } = await import("@etymon/server/files/detect-files");
    const { sets, record } = await detectFiles(
      { files, reading, out, settings, profiles: profile, affixes, decisions, vectors, threads },
      console.error,
    );
    if (record.model)
      console.error(
        `Model: ${record.model}. Definitions: ${record.glossLanguage ?? "language not recognised"}. Vectors: ${record.vectors ?? "none"}.`,
      );
    for (const note of record.notes) console.error(note.en);
    console.error(`Wrote ${sets.length} ${sets.length === 1 ? "set" : "sets"} to ${out}`);
  });
