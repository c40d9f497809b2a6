// What is done before timing, each in a process of its own so that its memory is not counted.
import { mkdtemp, readdir } from "node:fs/promises";
import { join } from "node:path";
import { packagePath } from "@etymon/server/paths";
import { measureNode } from "./measure";

/** The entries of a large project, and ten times as many. */
export const SIZES = [43_000, 430_000];

export async function buildWorkbench(): Promise<void> {
  await measureNode([packagePath("scripts", "build.js")]);
}

/** Writes the ten stand-in dictionaries or, given a number of entries, one table of that size, and gives the files. */
export async function generate(scratch: string, entries?: number): Promise<string[]> {
  const folder = await mkdtemp(join(scratch, "family-"));
  const command = entries ? ["family", folder, "--entries", String(entries)] : ["stand-in", folder];
  await measureNode(["--import", "tsx", packagePath("bench", "family", "main.ts"), ...command]);
  const names = (await readdir(folder, { recursive: true })).filter(
    (name) => name.endsWith(".tsv") && name !== "gold.tsv",
  );
  return names.sort().map((name) => join(folder, name));
}
