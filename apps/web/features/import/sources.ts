// From what a person drops or chooses to one file for each dictionary.

import { sumBy } from "@etymon/engine/basics/arithmetic";
import { folderOf, groupFiles, isCldfMetadataName, isClutter } from "@etymon/formats/group-files";
import { MAX_FILE_BYTES } from "@etymon/formats/limits";
import { zipSync } from "fflate";
import { v7 as newId } from "uuid";

/** A file with its path from the folder that was given. */
export interface GivenFile {
  name: string;
  file: File;
}

/** One dictionary. The parts of a CLDF dataset are zipped. */
export interface Source {
  key: string;
  file: File;
}

async function filesUnder(entry: FileSystemEntry): Promise<GivenFile[]> {
  const name = entry.fullPath.slice(1);
  if (entry.isFile) {
    return [{ name, file: await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)) }];
  }
  if (isClutter(name)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: GivenFile[][] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (!batch.length) return found.flat();
    found.push(...(await Promise.all(batch.map(filesUnder))));
  }
}

export const chosenFiles = (files: Iterable<File>): GivenFile[] =>
  [...files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));

export async function droppedFiles({ items }: DataTransfer): Promise<GivenFile[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : chosenFiles(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

async function packed(parts: GivenFile[]): Promise<File> {
  const [{ name: path, file: metadata }] = parts;
  if (parts.length === 1) return metadata;
  const name = folderOf(path).slice(0, -1) || `${metadata.name.replace(/[-.]?metadata\.json$/i, "") || "CLDF"}.zip`;
  const files = parts.map(({ file }) => file);
  // The preview refuses it by its size, so it need not be read.
  if (sumBy(files, ({ size }) => size) > MAX_FILE_BYTES) return new File(files, name);
  const members = await Promise.all(
    parts.map(async ({ name, file }) => [name, new Uint8Array(await file.arrayBuffer())]),
  );
  return new File([zipSync(Object.fromEntries(members), { level: 0 })], name);
}

/** What lies beside a dictionary, such as sound files and licences, is passed over unless it is all that was given. */
export function toSources(given: GivenFile[]): Promise<Source[]> {
  const sorted = given.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const wanted = given.length > 1 ? sorted.filter(({ name }) => !isClutter(name)) : sorted;
  return Promise.all(groupFiles(wanted).map(async (parts) => ({ key: newId(), file: await packed(parts) })));
}

/** Whether it is a CLDF metadata file that came without its tables. */
export const lacksTables = (file: File) => isCldfMetadataName(file.name);
