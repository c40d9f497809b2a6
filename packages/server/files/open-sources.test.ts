import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { readDictionary } from "@etymon/formats/read";
import { CLDF_WORDLIST, cldfMetadata } from "@etymon/formats/testing/dictionaries";
import { reportOf, wordsOf } from "@etymon/formats/testing/read-text";
import { afterAll, describe, expect, test } from "vitest";
import { openSources } from "./open-sources";

const folder = mkdtempSync(join(tmpdir(), "etymon-sources-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}
write({ ...CLDF_WORDLIST, "lists/a.csv": "", "lists/b.lift": "", "lists/b.lift-ranges": "", "lists/.DS_Store": "" });

const read = async (path: string) => readDictionary((await openSources([path]))[0]);

test.each(["", "cldf", "cldf/Wordlist-metadata.json"])("a CLDF dataset is found from %j", async (path) => {
  expect((await read(join(folder, path))).entries).toHaveLength(3);
});

test("any other folder stands for its dictionaries", async () => {
  const sources = await openSources([join(folder, "lists")]);
  expect(sources.map((files) => files.map(({ name }) => basename(name)))).toEqual([["a.csv"], ["b.lift"]]);
});

test("metadata cannot lead outside its folder, by a path or by a link", async () => {
  write({
    "up/cldf-metadata.json": cldfMetadata({ FormTable: ["../cldf/words.csv"] }),
    "link/cldf-metadata.json": cldfMetadata({ FormTable: ["words.csv"] }),
  });
  symlinkSync(join(folder, "cldf/words.csv"), join(folder, "link/words.csv"));
  expect((await openSources([join(folder, "up")]))[0]).toHaveLength(1);
  expect(reportOf(await read(join(folder, "up")))[0]).toContain("outside");
  await expect(openSources([join(folder, "link")])).rejects.toThrow("a link out of its folder");
});

describe.skipIf(!process.env.ETYMON_DATA)("real files, with no options", () => {
  const real = (path: string) => read(join(process.env.ETYMON_DATA!, "formats", path));

  test.each([
    ["lift/apalai.lift", 136, 1, ["kae = high", "wewe = tree"]],
    ["lift/Moma.lift", 2, 1, ["loka = banana"]],
    ["toolbox/MDFSampl.db", 57 + 7, 1, ["babaf = short", "ailhat = driftwood"]],
    ["toolbox/wersing.sfm", 1430, 1, ["kutual = dog"]],
    ["cldf-dictionary", 1430, 1, ["borong = just, do without constraint"]],
    ["cldf-wordlist", 799, 9, ["Cora kah = Not, no"]],
    ["lingpy/Germanic.tsv", 814, 7, ["German al = all"]],
    ["lingpy/liusinitic.tsv", 4302, 19, ["Beijing tʰu⁵¹ = vomit"]],
    ["thesis-xml/fox.xml", 724, 1, ["aːčimoːni = tale"]],
    ["tei/wol-fra.tei", 595, 1, ["aada = habitude"]],
    ["wide/chen-hmongmien.csv", 21_617, 25, ["Chuanqiandian nto³¹ = 天"]],
    // Six filled cells hold no word, and are reported.
    ["wide/rau-munda.csv", 1225 - 6, 12, ["go ɖaʔ = water"]],
    ["wide/maweti-small.xlsx", 18, 4, ["Paraguayan Guaraní peteĩ = one"]],
  ])("%s", async (path, entries, languages, values) => {
    const reading = await real(path);
    expect([reading.errors, reading.entries.length, reading.languages.length]).toEqual([[], entries, languages]);
    const words = wordsOf(reading).map((word, i) => (languages > 1 ? `${reading.entries[i].language} ${word}` : word));
    for (const value of values) expect(words).toContain(value);
  });

  test("their subentries, senses, second definitions and cognates are all there", async () => {
    expect((await real("toolbox/MDFSampl.db")).entries.filter(({ parent }) => parent)).toHaveLength(7);
    expect((await real("cldf-dictionary")).entries.flatMap(({ senses }) => senses)).toHaveLength(1617);
    expect((await real("lift/Moma.lift")).entries[0].fields).toEqual({ "Definition (es)": "platano" });
    expect((await real("cldf-wordlist")).judgments?.sets).toHaveLength(250);
    expect((await real("lingpy/Germanic.tsv")).judgments).toBeNull();
    expect(await real("lingpy/liusinitic.tsv")).toMatchObject({ problems: [], judgments: { level: "morpheme" } });
  });
});
