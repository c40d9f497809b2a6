import type { ReadOptions } from "@etymon/formats/options";
import {
  ABSENCE_SIGNS,
  CONCEPT_SOURCES,
  EXTRAS,
  NEXUS_FLAVOURS,
  OUTPUT_FORMATS,
  type OutputFormat,
  type WriteOptions,
  writeOptionsSchema,
} from "@etymon/formats/write-options";
import { Command, InvalidArgumentError, Option } from "commander";
import { profileOption, withReadingOptions } from "../options";

interface Options extends ReadOptions, Partial<WriteOptions> {
  out: string;
  to?: OutputFormat;
  profile?: string[];
  without?: string[];
}

function extras(text: string, earlier: string[] = []): string[] {
  const names = text.split(",").map((name) => name.trim().toLowerCase());
  if (names.every((name) => EXTRAS.some((extra) => extra === name))) return [...earlier, ...names];
  throw new InvalidArgumentError(`It must be some of ${EXTRAS.join(",")}.`);
}

const choice = (flags: string, description: string, choices: readonly string[]) =>
  new Option(flags, description).choices(choices);

export const convertCommand = withReadingOptions(new Command("convert"))
  .description("write dictionaries, and any cognate codes in them, in another format")
  .argument("<file...>", "dictionaries or wordlists, in any format that Etymon reads")
  .requiredOption("--out <file>", "the file to write; for CLDF, a .zip or a folder")
  .addOption(choice("--to <format>", "what to write (default: by the name of --out)", OUTPUT_FORMATS))
  .addOption(profileOption())
  .option("--without <list>", `what to leave out, of ${EXTRAS.join(",")} (default: nothing)`, extras)
  .addOption(choice("--flavour <program>", "nexus: who will read it (default: mrbayes)", NEXUS_FLAVOURS))
  .addOption(choice("--absent <sign>", "nexus: for a language with no word in a set (default: 0)", ABSENCE_SIGNS))
  .addOption(choice("--concept <text>", "edictor: the CONCEPT of a word in a set (default: label)", CONCEPT_SOURCES))
  .option("--infer-negatives", "pairs: also pair words of different sets, marked as inferred")
  .addOption(choice("--locale <code>", "docx, html: the language of the headings (default: en)", ["en", "es"]))
  .action(async (files: string[], { out, to, profile = [], without = [], ...options }: Options) => {
    const { convertFiles, formatOfName } = await import("@etymon/server/files/convert-files");
    const include = EXTRAS.filter((extra) => !without.includes(extra));
    const writing = writeOptionsSchema.parse({ ...options, format: to ?? formatOfName(out), include });
    const { entries, sets } = await convertFiles(
      { files, reading: options, profiles: profile, out, writing },
      console.error,
    );
    console.error(`Wrote ${out} (words: ${entries.length}, sets: ${sets.length})`);
  });
