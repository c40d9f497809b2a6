import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, it } from "vitest";
import { type DetectFilesRequest, detectFiles } from "./detect-files";
import { evaluateFiles } from "./evaluate-files";
import { trainModel } from "./train-model";

const folder = mkdtempSync(join(tmpdir(), "etymon-detect-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Writes a table whose cells are separated by "|". */
function table(name: string, ...lines: string[]): string {
  writeFileSync(join(folder, name), lines.join("\n").replaceAll("|", "\t"));
  return join(folder, name);
}

const out = join(folder, "out.tsv");
const dictionary = table(
  "dictionary.tsv",
  "ID|DOCULECT|FORM|GLOSS|COGID",
  "a1|Upper|šakuna|dog|7",
  "a2|Upper||lost|7",
  "a3|Upper|pelek|stone|8",
  "b1|Lower|ʃakun|a dog|9",
  "b2|Lower|.|dot|9",
  "b3|Lower|xomi|water|8",
);

async function detect(request: Partial<DetectFilesRequest> = {}) {
  const messages: string[] = [];
  const settings = { method: "general", level: "word", seed: 1 } as const;
  await detectFiles({ files: [dictionary], out, settings, profiles: [], threads: 1, ...request }, (m) =>
    messages.push(m),
  );
  const [header, ...rows] = readFileSync(out, "utf8")
    .split("\n")
    .slice(0, -1)
    .map((line) => line.split("\t"));
  return { messages, column: (name: string) => rows.map((row) => row[header.indexOf(name)]) };
}

describe("detect", () => {
  it("keeps decisions within their concepts where the codes start again for each", async () => {
    const words = ["sun", "moon", "star"].flatMap((concept) => ["A", "B"].map((name) => `${name}|${concept}|pa|1`));
    const judged = table("again.tsv", "ID|DOCULECT|CONCEPT|FORM|COGID", ...words.map((row, i) => `${i + 1}|${row}`));
    const settings = { method: "baseline", level: "word", scope: "all", seed: 1 } as const;
    const { column } = await detect({ files: [judged], decisions: judged, settings });
    expect(new Set(column("COGID")).size).toBe(3);
  });

  it("reads a file that is named twice once, and writes no TSV under a workbook's name", async () => {
    expect((await detect({ files: [dictionary, dictionary] })).column("ID")).toHaveLength(6);
    await expect(detect({ out: join(folder, "sets.xlsx") })).rejects.toThrow("etymon convert");
  });

  it("writes every row with its ID and a proposed COGID, whatever the input's own", async () => {
    const { column, messages } = await detect();
    expect(column("ID")).toEqual(["a1", "a2", "a3", "b1", "b2", "b3"]);
    expect(column("COGID")).toEqual(["1", "2", "3", "1", "4", "5"]);
    expect(column("CONFIDENCE").map((cell) => Number(cell) > 0.5)).toEqual([true, false, false, true, false, false]);
    expect(messages.join("\n")).toMatch(/line 3.*skipped\n.*line 6.*no letters/);
  });

  it("takes a file for each language, and keeps rows that repeat an ID", async () => {
    const files = ["North", "South"].map((name) => table(`${name}.tsv`, "ID|FORM|GLOSS", "1|takuna|dog"));
    const { column, messages } = await detect({ files });
    expect(["ID", "DOCULECT", "COGID"].flatMap(column)).toEqual(["1", "2", "North", "South", "1", "1"]);
    expect(messages).toContain("Rows that repeat an earlier ID were given new ones: 1");
  });

  it("compares stems where a language lists affixes, and still writes whole words", async () => {
    const files = [table("affixed.tsv", "DOCULECT|FORM|GLOSS", "Upper|tamakni|body", "Lower|makni|body")];
    const settings = { method: "baseline", level: "word", seed: 1 };
    expect((await detect({ files, settings })).column("COGID")).toEqual(["1", "2"]);
    const { column } = await detect({ files, settings, affixes: ["upper=ta-, lak-"] });
    expect(column("COGID")).toEqual(["1", "1"]);
    expect(column("TOKENS")).toEqual(["t a m a k n i", "m a k n i"]);
  });

  it("reads a language with its own profile, and reports the symbols that it lacks", async () => {
    const profile = table("profile.tsv", "Grapheme|IPA|Note", "x|ʃ", "o|u|raised", "m|m", "i$|NULL");
    const { column, messages } = await detect({ profiles: [`lower=${profile}`, "ipa"] });
    expect([column("TOKENS")[0], column("TOKENS")[5]]).toEqual(["š a k u n a", "ʃ u m"]);
    expect(messages).toContain("Upper: unknown symbols, kept as they are: š (line 2)");
  });

  it("keeps to decisions", async () => {
    const decisions = table("decisions.tsv", "ID|COGID", "a1|x", "b1|y", "a3|z", "b3|z", "a2|z", "b2|0");
    expect((await detect({ decisions })).column("COGID")).toEqual(["2", "3", "1", "4", "5", "1"]);
  });

  it.each([
    [{ files: [join(folder, "absent.tsv")] }, /absent.tsv cannot be read: there is no such file/],
    [{ out: dictionary }, /would be overwritten/],
    [{ out: join(folder, "absent", "out.tsv") }, /cannot be written/],
    [{ profiles: ["klingon"] }, /neither a file nor a preset \(ipa, americanist/],
    [{ affixes: ["Upper=lak"] }, /Write a prefix as lak-/],
    [{ profiles: ["Middle=ipa"] }, /the languages are Upper, Lower/],
    [{ profiles: [dictionary] }, /Grapheme and IPA/],
    [{ decisions: table("stray.tsv", "ID|COGID", "c9|1") }, /line 2, ID: no word has the ID c9/],
  ])("refuses %j", async (request, message) => {
    await expect(detect(request)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(message),
    });
  });
});

describe("evaluate", () => {
  const gold = table("gold.tsv", "ID|CONCEPT|COGID", "1|sun|1", "2|sun|1", "3|day|1", "4|day|2");
  const proposed = table("proposed.tsv", "ID|COGID", "4|b", "3|c", "2|a", "1|a");

  it("compares sets within a concept unless told otherwise", async () => {
    expect(await evaluateFiles(gold, proposed, false)).toMatchObject({ pairRecall: 1, fullyFound: 1 });
    expect(await evaluateFiles(gold, proposed, true)).toMatchObject({ pairRecall: 1 / 3, fullyFound: 0 });
  });

  it("takes no proposal for gold, unless it is given only proposals", async () => {
    const run = table("run.tsv", "ID|COGID|STATUS", ...["1|1", "2|1", "3|2", "4|2"].map((row) => `${row}|proposed`));
    const mixed = table("mixed.tsv", "ID|COGID|STATUS", "1|1|certain", "2|1|certain", "3|1|proposed", "4|2|unassigned");
    expect(await evaluateFiles(mixed, run, false)).toMatchObject({ pairPrecision: 1, pairRecall: 1 });
    expect(await evaluateFiles(run, mixed, false)).toMatchObject({ pairPrecision: 1 / 3, pairRecall: 1 / 2 });
  });

  it("takes a concept in any case, and a morpheme coded 0 as alone", async () => {
    const typed = table("typed.tsv", "ID|CONCEPT|COGID|COGIDS", "1|Moon|1|1 0", "2|moon|1|1 0");
    const found = table("found.tsv", "ID|COGID|COGIDS", "1|1|1 2", "2|1|1 3");
    expect(await evaluateFiles(typed, found, false)).toMatchObject({ pairRecall: 1, morphemeBCubedF: 1 });
  });

  it("refuses proposals that lack a word, and gold that has no set", async () => {
    await expect(evaluateFiles(gold, table("part.tsv", "ID|COGID", "1|a"), false)).rejects.toThrow(/lacks 3 .* ID 2/);
    await expect(evaluateFiles(join(folder, "part.tsv"), gold, false)).rejects.toThrow(/no set of two words/);
  });
});

const data = process.env.ETYMON_DATA ?? "";

describe.skipIf(!data)("on public data", () => {
  it.each(["dictionaries/test/algonquian.tsv", "wordlists/test/uralic.tsv"])(
    "scores %s as the referee does",
    async (name) => {
      const { readTable, score } = await import(pathToFileURL(join(data, "../tools/score.mjs")).href);
      const gold = join(data, name);
      await detect({ files: [gold] });
      const { lingpyBCubedF, ...expected } = score(readTable(gold), readTable(out));
      const scores = await evaluateFiles(gold, out, false);
      for (const [measure, percent] of Object.entries(expected))
        expect(100 * scores[measure]).toBeCloseTo(percent, 1.9);
    },
  );

  it("fits the general model that is shipped; if not, a feature has changed and it needs training again", async () => {
    await trainModel(
      { method: "general", files: [join(data, "dictionaries/train/pollex-sample.tsv")], out, seed: 1 },
      () => {},
    );
    const shipped = await import("@etymon/engine/models/general.json");
    const { withoutVectors } = JSON.parse(readFileSync(out, "utf8"));
    for (const [feature, weight] of Object.entries(shipped.default.withoutVectors))
      expect(Math.abs(withoutVectors[feature] - weight), feature).toBeLessThan(0.15);
  });

  it.each([
    ["chuukese", "pwpwaat", "pʷpʷ aː t"],
    ["sonoran", "gwó-oci", "gʷ o + o ts i"],
  ])("reads the %s orthography profile", async (name, form, tokens) => {
    const files = [table("forms.tsv", "DOCULECT|FORM|GLOSS", `A|${form}|x`, "B|ta|y")];
    const { column } = await detect({ files, profiles: [join(data, `formats/orthography/${name}.tsv`)] });
    expect(column("TOKENS")[0]).toBe(tokens);
  });
});

describe("a wordlist", () => {
  const wordlist = table(
    "wordlist.tsv",
    "ID|DOCULECT|CONCEPT|FORM|COGID|COGIDS",
    "1|Upper|moon|nut-kol|1|1 2",
    "2|Lower|moon|sim-nut|2|3 1",
    "3|Lower|month|nut-kol|3|4 5",
  );

  it.each(["auto", "general", "sca"] as const)(
    "is compared within concepts by %s, unless the scope is all",
    async (method) => {
      const settings = { method, level: "word", seed: 1 } as const;
      const within = (await detect({ files: [wordlist], settings, vectors: "none" })).column("COGID");
      const across = (
        await detect({ files: [wordlist], settings: { ...settings, scope: "all" }, vectors: "none" })
      ).column("COGID");
      expect(within[2]).not.toBe(within[0]);
      expect(across[2]).toBe(across[0]);
    },
  );

  it("keeps the cuts and sets of morphemes in a table of decisions, and refuses codes that do not fit", async () => {
    const files = [
      table("moon.tsv", "ID|DOCULECT|CONCEPT|FORM", "1|A|moon|papa-nila", "2|B|moon|kuyu", "3|C|moon|papan"),
    ];
    const settings = { method: "auto", level: "word", byMorpheme: true, seed: 1 } as const;
    const run = (...lines: string[]) => detect({ files, settings, decisions: table("judged.tsv", ...lines) });
    const { column } = await run("id|tokens|cogids", "1|p a p a n + i l a|0 7", "2||7");
    expect(column("TOKENS")).toEqual(["p a p a n + i l a", "k u j u", "p a p a n"]);
    const [[first, second], [kuyu], [papan]] = column("COGIDS").map((codes) => codes.split(" "));
    expect([first, second]).toEqual([papan, kuyu]);
    await expect(run("ID|COGIDS", "1|4")).rejects.toThrow(/line 2.*the codes number 1 and the word's morphemes 2/i);
    await expect(run("ID|TOKENS|COGIDS", "2|k u + m a|1 2")).rejects.toThrow("only boundaries may differ");
    await expect(run("ID|COGID", "1|4")).rejects.toThrow("ID and COGIDS");
  });

  it("gets COGIDS at morpheme level, which evaluate scores", async () => {
    const { column } = await detect({
      files: [wordlist],
      settings: { method: "sca", level: "word", byMorpheme: true, seed: 1 },
    });
    expect(column("COGIDS")).toEqual(["1 2", "3 1", "4 5"]);
    expect(column("LOOSEID")).toEqual(["1", "1", "2"]);
    const gold = table("morphemes.tsv", "ID|COGID|COGIDS", "1|1|1 2", "2|1|2 1", "3|3|4 5");
    expect(await evaluateFiles(gold, out, false)).toMatchObject({
      morphemeBCubedPrecision: 1,
      morphemeBCubedRecall: 5 / 6,
    });
  });
});
