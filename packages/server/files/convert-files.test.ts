import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMPOUNDS, EVERYTHING, lines, tsvRows, written } from "@etymon/formats/testing/collections";
import { writeOptionsSchema } from "@etymon/formats/write-options";
import { afterAll, expect, test } from "vitest";
import { convertFiles, formatOfName } from "./convert-files";
import { detectFiles } from "./detect-files";

const folder = mkdtempSync(join(tmpdir(), "etymon-convert-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function convert(files, name, { format = formatOfName(name), reading = {}, profiles = [] } = {}) {
  const out = join(folder, name);
  await convertFiles(
    { files, out, reading, profiles, writing: writeOptionsSchema.parse({ format, ...EVERYTHING }) },
    () => {},
  );
  return out;
}

const table = async (files, options?) => tsvRows(readFileSync(await convert(files, "out.tsv", options)));

test("the name of the output says what to write", () => {
  const names = ["a.TSV", "a.edictor.tsv", "a.pairs.tsv", "a.zip", "a.nex", "a.docx"];
  expect(names.map(formatOfName)).toEqual(["tsv", "edictor", "pairs", "cldf", "nexus", "docx"]);
  expect(() => formatOfName("a.pdf")).toThrow("Add --to");
});

test("a dictionary gets its language and its segments from the options", async () => {
  const options = {
    reading: { language: "Alto" },
    profiles: [file("profile.tsv", "Grapheme\tIPA\nx\tʃ\nk\tq\na\ta\n")],
  };
  const rows = await table([file("words.csv", "form,gloss\nxka,agua\n")], options);
  expect(lines(rows, "DOCULECT", "FORM", "TOKENS", "STATUS")).toEqual(["Alto | xka | ʃ q a | unassigned"]);
});

test("files of one language share their codes, and files of several do not", async () => {
  const single = ["A", "B"].map((name) => file(`${name}.csv`, "form,gloss,cogid\npata,foot,7\n"));
  expect(lines(await table(single), "ID", "COGID")).toEqual(["1 | 7", "2 | 7"]);
  const several = ["C", "D"].map((name) =>
    file(`${name}.csv`, `language,form,gloss,cogid\n${name}1,pa,x,7\n${name}2,ba,x,7\n`),
  );
  expect(lines(await table(several), "COGID")).toEqual(["1", "1", "2", "2"]);
});

test("what detect proposed is still a proposal after CLDF and back", async () => {
  const files = [file("two.csv", "language,form,gloss\nA,pata,foot\nB,pata,foot\nB,kuru,sky\n")];
  const out = join(folder, "detected.tsv");
  const settings = { method: "baseline", level: "word", seed: 1 };
  await detectFiles({ files, out, settings, profiles: [], threads: 1 }, () => {});
  const dataset = await convert([out], "dataset", { format: "cldf" });
  expect(readdirSync(dataset)).toContain("Wordlist-metadata.json");
  expect(lines(await table([dataset]), "STATUS")).toEqual(["proposed", "proposed", "unassigned"]);
  await expect(convert([dataset], "dataset", { format: "cldf" })).rejects.toThrow("also an input");
});

test("parts of words follow a new profile", async () => {
  const source = file("compounds.json", written(COMPOUNDS, "json", EVERYTHING));
  const rules = [..."pakn"].map((letter) => `${letter}\t${letter}`).join("\n");
  const [first] = await table([source], { profiles: [file("split.tsv", `Grapheme\tIPA\npa\tb\nx\tʃ\n${rules}\n`)] });
  expect(first).toMatchObject({ TOKENS: "b b + ʃ k a n", COGIDS: "1 2" });
});

test.for(["kept.nex", "kept.docx"])("without sets, %s is refused and an older file is left alone", async (name) => {
  const out = file(name, "older");
  await expect(convert([file("plain.csv", "form,gloss\nxka,agua\n")], name)).rejects.toThrow(/cognate set/);
  expect(readFileSync(out, "utf8")).toBe("older");
});

test("a skipped row does not give the next words other IDs than detect gives them", async () => {
  const files = [file("gap.csv", "language,form,gloss\nA,,moon\nA,pata,foot\nB,pada,foot\n")];
  const out = join(folder, "detected.tsv");
  const settings = { method: "baseline", level: "word", seed: 1 };
  await detectFiles({ files, out, settings, profiles: [], vectors: "none", threads: 1 }, () => {});
  expect(lines(tsvRows(readFileSync(out)), "ID", "FORM")).toEqual(["3 | ", ...lines(await table(files), "ID", "FORM")]);
});
