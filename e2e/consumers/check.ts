// Gives what `etymon convert` writes to the programs that it is for. A missing program is a failure.
// Usage: tsx e2e/consumers/check.ts DATA, with `mb`, `cldf` and a `python` that has LingPy on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { belongs, type Collection } from "@etymon/formats/collection";
import { Words } from "@etymon/formats/output/words";
import { COMPOUNDS, collection, EVERYTHING, entry, HARD, set, written } from "@etymon/formats/testing/collections";
import { packagePath } from "@etymon/server/paths";

const data = resolve(process.argv[2]);
const scratch = mkdtempSync(join(tmpdir(), "etymon-consumers-"));

function run(program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd: scratch, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

const convert = (input: string, out: string, ...options: string[]) =>
  run(process.execPath, packagePath("bin", "etymon.js"), "convert", input, "--out", out, ...options);

const spell = (sets: string[][]) =>
  sets
    .filter((words) => words.length > 1)
    .map((words) => words.sort().join(", "))
    .sort();

function checkSets(input: string): void {
  convert(input, "out.json");
  const source: Collection = JSON.parse(readFileSync(join(scratch, "out.json"), "utf8"));
  const words = new Words(source);
  const nameOf = ({ language, form }: Collection["entries"][number]) => `${language} ${form}`;
  const expected = spell(
    source.sets.map(({ members }) => members.filter(belongs).map((m) => nameOf(words.entryOf(m)))),
  );
  assert.ok(expected.length > 0);

  const metadata = join("cldf", "Wordlist-metadata.json");
  convert(input, "cldf", "--to", "cldf");
  run("cldf", "validate", metadata);
  convert(input, "out.edictor.tsv");
  const column = source.level === "morpheme" ? "cogids" : "cogid";
  const read = JSON.parse(
    run("python", join(import.meta.dirname, "read-sets.py"), "out.edictor.tsv", column, metadata),
  );
  assert.deepEqual(spell(read.lingpy), expected);
  assert.deepEqual(spell(read.pycldf), expected);
  console.log(`${input}: cldf validate passes; LingPy and pycldf find the ${expected.length} sets`);
}

function checkMatrix(input: string, ...options: string[]): void {
  convert(input, "out.nex", ...options);
  const [, taxa, characters] = /NTAX=(\d+) NCHAR=(\d+)/.exec(readFileSync(join(scratch, "out.nex"), "utf8")) ?? [];
  const said = run("mb", "out.nex");
  assert.match(said, new RegExp(`matrix with ${taxa} taxa and ${characters} characters`));
  assert.match(said, /Successfully read matrix/);
  assert.doesNotMatch(said, /Error/);
  console.log(`${input}: MrBayes reads ${taxa} languages by ${characters} characters`);
}

/** Rows longer than the longest word that MrBayes reads. */
const wide = collection(
  Array.from({ length: 100_010 }, (_, i) => entry(String(i + 1), `L${i % 4}`, "pa", "p a", "")),
  [set(1, ["1", "2"])],
);

try {
  for (const [name, source] of Object.entries({ hard: HARD, compounds: COMPOUNDS, wide }))
    writeFileSync(join(scratch, `${name}.json`), written(source, "json", EVERYTHING));
  const real = ["formats/cldf-wordlist", "formats/lingpy/liusinitic.tsv"].map((path) => join(data, path));
  for (const input of ["hard.json", "compounds.json", ...real]) {
    checkSets(input);
    checkMatrix(input);
  }
  checkMatrix("hard.json", "--absent", "?");
  checkMatrix("wide.json");
} finally {
  rmSync(scratch, { recursive: true });
}
