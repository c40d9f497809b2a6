import { expect, test } from "vitest";
import { readText, wordsIn } from "../testing/read-text";

test.each([" - ", " – ", " = ", ": "])("a typed list may have %j after each form", async (sign) => {
  const text = ["xka:n|agua", 'lhkaka|ceniza, polvo "fino"', "lak-|plural"].join("\n").replaceAll("|", sign);
  expect(await wordsIn(text)).toEqual(["xka:n = agua", 'lhkaka = ceniza, polvo "fino"', "lak- = plural"]);
});

test("tabs that only line up the definitions make no columns", async () => {
  const text = "kam\t\tniño\nlakgtsinan\tmira\nchu\t\t\ty";
  expect(await wordsIn(text)).toEqual(["kam = niño", "lakgtsinan = mira", "chu = y"]);
});

test("a text with a stray comma is refused, not cut there", async () => {
  const { entries, errors } = await readText("chichi perro\nlhkaka ceniza, polvo\nchuchut agua");
  expect([entries.length, errors.length]).toEqual([0, 1]);
});

test("a form that Excel replaced by an error is reported, not compared", async () => {
  const { entries, problems } = await readText("Totonaco;Español\n#¿NOMBRE?;hacia\nkam;niño");
  expect([entries.length, problems]).toMatchObject([1, [{ line: 2, column: "Totonaco" }]]);
});
