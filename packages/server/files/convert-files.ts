import { mkdir } from "node:fs/promises";
import { basename, join, parse } from "node:path";
import { InputError } from "@etymon/engine/input-error";
import { writeCldf } from "@etymon/formats/cldf/write";
import { collectReadings } from "@etymon/formats/collect-readings";
import type { Collection } from "@etymon/formats/collection";
import type { ReadOptions } from "@etymon/formats/options";
import { toBytes } from "@etymon/formats/output/bytes";
import { withConceptsAlike } from "@etymon/formats/output/concepts";
import { select } from "@etymon/formats/select";
import { WRITERS, writeCollection } from "@etymon/formats/write";
import { extrasIn, OUTPUT_FORMATS, type OutputFormat, type WriteOptions } from "@etymon/formats/write-options";
import { checkOutput, refusal, writeOutput } from "./files";
import { openSources } from "./open-sources";
import { profilePaths } from "./read-choices";
import { readWords } from "./read-words";
import type { Report } from "./report";

export interface ConvertRequest {
  files: string[];
  reading: ReadOptions;
  /** Each as [LANGUAGE=]PRESET|FILE. */
  profiles: string[];
  out: string;
  writing: WriteOptions;
}

const OTHER_EXTENSIONS: Record<string, OutputFormat> = { zip: "cldf", nexus: "nexus", htm: "html", txt: "tsv" };

/** The format that a file's name asks for. */
export function formatOfName(path: string): OutputFormat {
  const known = OUTPUT_FORMATS.map((format) => [WRITERS[format].extension, format] as const);
  const [found] = [...known, ...Object.entries(OTHER_EXTENSIONS)]
    .filter(([extension]) => path.toLowerCase().endsWith(`.${extension}`))
    .sort(([a], [b]) => b.length - a.length);
  if (!found)
    throw new InputError(`The name ${path} does not say what to write. Add --to ${OUTPUT_FORMATS.join("|")}.`);
  return found[1];
}

/** Writes the words and cognate codes of some files in another format, and gives what it wrote. */
export async function convertFiles(request: ConvertRequest, report: Report): Promise<Collection> {
  const { files, out, writing } = request;
  const sources = await openSources(files);
  const inputs = [...files, ...sources.flat().map(({ name }) => name)];
  const toFolder = writing.format === "cldf" && !/\.zip$/i.test(out);
  await checkOutput(out, [...inputs, ...profilePaths(request.profiles)], toFolder ? "folder" : "file");
  const { readings, words } = await readWords(sources, request, report, request.reading);
  const named = readings.map((reading, i) => ({ name: basename(sources[i][0].name), reading }));
  const collection = collectReadings(parse(out).name, named, words);
  const selected = select(collection, extrasIn(writing.format, writing.include));
  if (!selected.entries.length && !collection.separations.length)
    throw new InputError("There is nothing to write: this needs cognate sets. `etymon detect` proposes some.");

  if (toFolder) {
    const folder = Object.entries(writeCldf(withConceptsAlike(selected)));
    await mkdir(out, { recursive: true }).catch(refusal(`${out} cannot be made a folder`));
    for (const [name] of folder) await checkOutput(join(out, name), inputs);
    for (const [name, pieces] of folder) await writeOutput(join(out, name), toBytes(pieces));
  } else await writeOutput(out, writeCollection(collection, writing));
  return selected;
}
