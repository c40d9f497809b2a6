import { encode } from "iconv-lite";
import { describe, expect, test } from "vitest";

import { describeProblem, refuseOnErrors } from "./problems";
import { readDictionary } from "./read";
import { fileOf, readText, wordsIn } from "./testing/read-text";

describe("a file as people save it", () => {
  const files = {
    tabs: "FORM\tGLOSS\nkam\tniño, hijo\nkuxi\tmaíz; mazorca\n",
    commas: 'form,gloss\nkam,"niño, hijo"\nkuxi,maíz; mazorca',
    "commas, unquoted": "form, gloss\nkam, niño, hijo\nkuxi, maíz; mazorca",
    "spaces before quotes": '"form", "gloss"\n"kam", "niño, hijo"\nkuxi, "maíz; mazorca"',
    semicolons: 'sep=;\r\nPalabra;Definición\r\nkam;niño, hijo\r\nkuxi;"maíz; mazorca"\r\n',
    "Excel's tabs": 'Form\tGloss\r\nkam\t"niño, hijo"\r\nkuxi\tmaíz; mazorca\r\n',
    "a quoted tab": 'Form\tGloss\nkam\t"niño,\thijo"\nkuxi\tmaíz; mazorca\n',
    "every cell quoted": '"Form"\t"Gloss"\n"kam"\t"niño, hijo"\n"kuxi"\t"maíz; mazorca"\n',
    "a title and empty rows":
      'Vocabulario,\nLengua:,Totonaco\n,\nLEMA,SIGNIFICADO\n\nkam,"niño, hijo"\nkuxi,maíz; mazorca',
    "columns named for languages": "Español\tTotonaco\nniño, hijo\tkam\nmaíz; mazorca\tkuxi",
    "longer headers": "Gloss (Spanish)\tSource word\tTotonac word\nniño, hijo\t\tkam\nmaíz; mazorca\t\tkuxi",
    "a column per sense": "Form\tGloss 1\tGloss 2\nkam\tniño, hijo\nkuxi\tmaíz\tmazorca",
    "comments and a repeated header": "# list\nform\tgloss\nkam\tniño, hijo\n#\nform\tgloss\nkuxi\tmaíz; mazorca",
    "no header": "kam\tniño, hijo\rkuxi\tmaíz; mazorca\r",
    "no header, and commas": "kam, niño, hijo\nkuxi, maíz; mazorca",
    "a row for each sense": "Lema\tAcepción\tGlosa\nkam\t1\tniño, hijo\nkuxi\t1\tmaíz\n\t2\tmazorca",
    "a row for each sense, with its form": "Form\tSense no.\tGloss\nkam\t\tniño, hijo\nkuxi\t1\tmaíz\nkuxi\t2\tmazorca",
    "senses numbered in brackets": "Form\tGloss\nkam\tniño, hijo\nkuxi\t(1) maíz (2) mazorca",
    "no header, but a title": "Vocabulario\n1\tkam\ts.\tniño, hijo\n2\tkuxi\ts.\tmaíz; mazorca",
    "NFD and stray spaces": "form\tgloss\n kam\u200b\tnin\u0303o,\u00a0 hijo \nkuxi\tmai\u0301z;mazorca",
  };
  test.each(Object.entries(files))("%s", async (_, text) => {
    expect(await wordsIn(text)).toEqual(["kam = niño, hijo", "kuxi = maíz | mazorca"]);
  });
});

describe("encodings", () => {
  test.each([
    ["utf-8", false],
    ["utf-8", true],
    ["windows-1252", false],
    ["utf-16-le", true],
    ["utf-16-le", false],
    ["utf-16-be", true],
  ])("niño is right in %s (byte-order mark: %s)", async (encoding, addBOM) => {
    for (const filler of ["", "kiwi,a tall tree of the forest\n".repeat(20_000)]) {
      const bytes = encode(`form,gloss\n${filler}k’am,niño\n`, encoding, { addBOM });
      const reading = await readDictionary({ name: "a.csv", bytes });
      expect(reading.entries.at(-1)).toMatchObject({ form: "k’am", senses: ["niño"] });
      expect(reading.choices.encoding).toBe(encoding);
    }
  });

  test("Mac Roman is recognised, and any 8-bit guess is reported", async () => {
    const reading = await readDictionary({
      name: "a.csv",
      bytes: encode("form,gloss\nkam,niño\nkuxi,maíz\nkiwi,árbol que da una fruta pequeña y ácida\n", "macintosh"),
    });
    expect(reading.entries.flatMap(({ senses }) => senses)).toEqual([
      "niño",
      "maíz",
      "árbol que da una fruta pequeña y ácida",
    ]);
    expect(describeProblem(reading.problems[0], "es")).toContain("se leyó como macintosh");
  });

  test("an earlier edition's encoding is used again, unless the file is now Unicode", async () => {
    for (const encoding of ["windows-1250", "utf-8"]) {
      const file = { name: "a.csv", bytes: encode("form,gloss\nčiči,perro\n", encoding) };
      expect((await readDictionary(file, { earlier: { encoding: "windows-1250" } })).entries[0].form).toBe("čiči");
    }
  });

  test("a named encoding is obeyed, and what it cannot read is reported", async () => {
    const file = { name: "a.csv", bytes: encode("form,gloss\nkam,niño\n", "macintosh") };
    expect((await readDictionary(file, { encoding: "macintosh" })).entries[0].senses).toEqual(["niño"]);
    expect((await readDictionary(file, { encoding: "utf-8" })).problems).toMatchObject([{ line: 2 }]);
  });
});

describe("quotes", () => {
  test.each(['"big" one', 'decir "no"', '"hello"', '"ah, yes"', '"', '"open'])(
    "%s survives in native TSV",
    async (gloss) => {
      expect(await wordsIn(`FORM\tGLOSS\na\t${gloss}\nb\tx\nc\t${gloss}\n`)).toEqual([
        `a = ${gloss}`,
        "b = x",
        `c = ${gloss}`,
      ]);
    },
  );

  test("Etymon's table may be saved again by a spreadsheet", async () => {
    expect(await wordsIn('ID\tDOCULECT\tFORM\tGLOSS\tCOGID\tSTATUS\n1\tA\ta\t"decir ""no"""\t1\talone\n')).toEqual([
      'a = decir "no"',
    ]);
  });

  test.each([",", "\t"])("a spreadsheet's quotes are removed, and lines are still counted (%j)", async (separator) => {
    const { entries } = await readText('form|gloss\na|"decir ""no""\nfuerte"\nb|x'.replaceAll("|", separator));
    expect(entries).toMatchObject([
      { line: 2, senses: ['decir "no" fuerte'] },
      { line: 4, form: "b" },
    ]);
  });
});

describe("columns", () => {
  test("every role is read, and other columns are kept", async () => {
    const text = "Id,Lengua,Forma,Segmentos,Glosa,Categoría,Préstamo,Nota\n7,Sierra,kʰa,kʰ a,uno,num,sí,raro\n";
    expect((await readText(text)).entries).toEqual([
      {
        line: 2,
        key: "7",
        language: "Sierra",
        form: "kʰa",
        variants: [],
        homonym: null,
        parent: null,
        segments: ["kʰ", "a"],
        senses: ["uno"],
        partOfSpeech: "num",
        loan: true,
        fields: { Nota: "raro" },
      },
    ]);
  });

  test("a concept makes a wordlist, and is not cut into senses", async () => {
    const reading = await readText("IPA\tCONCEPT\tGLOSS\nal\tall; every\tthe whole\n");
    expect(reading).toMatchObject({ wordlist: true, entries: [{ senses: ["all; every"] }] });
  });

  test("the language comes from its column, else the option, else the file's name", async () => {
    const language = async (text: string, options = {}) =>
      (await readDictionary(fileOf(text, "data/Upper_Necaxa.tsv"), options)).entries[0].language;
    expect(await language("lang,form,gloss\nSierra,a,b", { language: "Misantla" })).toBe("Sierra");
    expect(await language("form,gloss\na,b", { language: "Misantla" })).toBe("Misantla");
    expect(await language("form,gloss\na,b")).toBe("Upper Necaxa");
    expect(await language("Sierra,kam,niño\nPapantla,tachiwin,palabra")).toBe("Sierra");
  });

  test("a guess that lacks a column still gives a preview, whose mapping can be corrected", async () => {
    const text = "Gloss,Notes,Source\nniño,kam,kaman\n";
    expect(await readText(text)).toMatchObject({
      entries: [],
      errors: [{ line: 1, cause: { en: expect.stringContaining("no forms") } }],
      choices: {
        table: { header: ["Gloss", "Notes", "Source"], rows: [{ line: 2 }], mapping: { roles: ["gloss", null, null] } },
      },
    });
    expect(await wordsIn(text, { mapping: { headerLine: 1, roles: ["gloss", null, "form"] } })).toEqual([
      "kaman = niño",
    ]);
  });
});

describe("reports", () => {
  test("each row that is skipped or changed is listed, and the rest is read", async () => {
    const rows = ["1,Sierra,,a", `2,Sierra,${"a".repeat(501)},b`, "3,Sierra,-,c", "3,,kam,d", "5,SIERRA.,kuxi,"];
    const { entries, skipped, problems } = await readText(["id,language,form,gloss", ...rows].join("\n"));
    expect(entries.map(({ key, language, form }) => `${key} ${language} ${form}`)).toEqual([
      "3 Sierra -",
      "3 Sierra kam",
      "5 Sierra kuxi",
    ]);
    expect(skipped.map(({ key }) => key)).toEqual(["1", "2"]);
    expect(problems.map((problem) => describeProblem(problem))).toEqual([
      "line 2, form: it is empty, so the row was skipped",
      "line 3, form: it is longer than 500 characters, so the row was skipped",
      'line 4, form: "-" has no letters to compare',
      "line 5, language: it is empty, and was read as Sierra, like the row above",
      "line 6, language: SIERRA. was read as Sierra, here and below",
    ]);
  });

  test("a heading among the forms is pointed out", async () => {
    expect((await readText("form,gloss\nK\nkam,niño")).problems).toMatchObject([{ line: 2, column: "form" }]);
  });

  test("all errors come in one message, and nothing is read", async () => {
    const { entries, errors } = await readText('gloss,form\n"a, b",kam\nc, d,kuxi\nagua,chuchut\n"open,kiwi\n');
    expect(entries).toEqual([]);
    expect(() => refuseOnErrors("a.csv", errors)).toThrow(
      /a\.csv cannot be read:\n {2}line 3: .*3 cells.*\n {2}line 5: a quote/,
    );
  });

  const languages = Array.from({ length: 301 }, (_, index) => `L${index},a,b`);
  test.each([
    [fileOf(" \n"), "it is empty"],
    [fileOf("form,gloss\n"), "no entries"],
    [fileOf("kam niño\nkuxi maíz\n"), "one column"],

    [fileOf('<?xml version="1.0"?><words/>'), "<words>"],
    [{ name: "a.csv", bytes: Uint8Array.from({ length: 999 }, (_, i) => (i * i) % 251) }, "not a text file"],

    [fileOf(["language,form,gloss", ...languages].join("\n")), "300 languages"],
    [fileOf(`form,gloss\n${"a,".repeat(1001)}`), "1,000 columns"],
  ])("refusal %# names its cause", async (file, cause) => {
    expect((await readDictionary(file)).errors[0].cause.en).toContain(cause);
  });
});

test("a spreadsheet's errors are neither forms nor definitions", async () => {
  const reading = await readText("Form,Gloss\n#ERROR!,y\n#N/A,luna\nErr:509,o\nkan,#¿NOMBRE?");
  expect(reading.entries).toMatchObject([{ form: "kan", senses: [] }]);
  expect(reading.problems.map(({ line }) => line)).toEqual([2, 3, 4, 5]);
});

test("JSON under a stray line is refused, and not read as a typed list", async () => {
  const { errors } = await readDictionary(fileOf('// mine\n{\n"format": "etymon",\n"version": 1\n}', "a.json"));
  expect(errors[0].cause.en).toContain("JSON is damaged");
});

test("a note beside the dictionaries is not taken for one, though phrases under a header are read", async () => {
  const lines =
    "These words were made up, and so were their definitions.\nThey prove nothing at all, so do not cite them.";
  for (const text of [lines, `Notes\n${lines}\n${lines}`])
    expect((await readText(text)).errors[0].cause.en).toContain("running text");
  expect(await wordsIn(`Form,Gloss\n${lines}`)).toHaveLength(2);
});

test("segments with no header are not taken for running text", async () => {
  expect(await wordsIn("tʃ aː tʃ iː n\tperro\nkʷ uː ts iː x\tmaíz")).toEqual(["tʃaːtʃiːn = perro", "kʷuːtsiːx = maíz"]);
});
