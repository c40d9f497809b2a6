import { readdir, realpath, stat } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { InputError } from "@etymon/engine/input-error";
import { groupFiles, isCldfMetadataName, isClutter } from "@etymon/formats/group-files";
import type { SourceFile } from "@etymon/formats/read-grid";
import { readSource } from "./files";

async function filesIn(folder: string): Promise<string[]> {
  const found = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return found.flatMap((each) => (each.isDirectory() || isClutter(each.name) ? [] : join(folder, each.name))).sort();
}

/** A folder stands for the CLDF metadata in it or in its `cldf` folder, or else for all its files. */
async function expand(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => null))?.isDirectory()) return [path];
  const [nested, files] = await Promise.all([filesIn(join(path, "cldf")), filesIn(path)]);
  const found = [nested.filter(isCldfMetadataName), files.filter(isCldfMetadataName), files].find(
    ({ length }) => length,
  );
  if (!found) throw new InputError(`${path} cannot be read: the folder holds no dictionary.`);
  return found;
}

/** The tables that a CLDF metadata file names. One that is missing is left for the reader to name. */
async function tablesOf({ name, bytes }: SourceFile): Promise<string[]> {
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!/\.json$/i.test(name) || !content.includes('"tableSchema"')) return [];
  const { tablePaths } = await import("@etymon/formats/cldf/metadata");
  const folder = join(await realpath(dirname(name)), sep);
  const paths: string[] = [];
  for (const table of tablePaths(new TextDecoder().decode(bytes)).flatMap((path) => [path, `${path}.zip`])) {
    const path = join(dirname(name), table);
    const real = await realpath(path).catch(() => null);
    if (real === null || !(await stat(real)).isFile()) continue;
    if (!real.startsWith(folder))
      throw new InputError(`${name} cannot be read: its table ${table} is a link out of its folder.`);
    paths.push(path);
  }
  return paths;
}

/** Loads the files, folders and CLDF metadata named on a command line, as the files of one dictionary each. */
export async function openSources(paths: string[]): Promise<SourceFile[][]> {
  // A file may be named twice, as by `dictionaries/ dictionaries/Fox.csv`.
  const distinct = new Map((await Promise.all(paths.map(expand))).flat().map((path) => [resolve(path), path]));
  const named = [...distinct.values()].map((path) => ({ name: join(path) }));
  const dictionaries: SourceFile[][] = [];
  for (const [first, ...others] of groupFiles(named)) {
    const main = await readSource(first.name);
    const parts = new Set([...others.map(({ name }) => name), ...(await tablesOf(main))]);
    dictionaries.push([main, ...(await Promise.all([...parts].map(readSource)))]);
  }
  return dictionaries;
}
