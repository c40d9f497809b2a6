import fc from "fast-check";
import { expect, test } from "vitest";
import { movesOf, planDictionary } from "./plan";

const BLANK = { segments: [], variants: [], homonym: null, parent: null, partOfSpeech: null, loan: false, fields: {} };

/** "KEY form gloss…", with "-" for no key. */
function source(row: string) {
  const [key, form, ...gloss] = row.split(" ");
  return { ...BLANK, key: key === "-" ? null : key, form, senses: [gloss.join(" ")] };
}

const dictionary = (rows: string[], more = {}) =>
  rows.map((row, i) => ({
    id: i + 1,
    source: source(row),
    correction: null,
    retired: false,
    judged: false,
    ...more[i + 1],
  }));

/** The plan, with each old entry named by its place, and a question by its candidates' forms. */
function plan(old: string[], now: string[], more = {}) {
  const differences = planDictionary(dictionary(old, more), now.map(source));
  const formOf = (number) => differences[number - 1].after.form;
  return differences.map(({ kind, entryId, after, candidates, suggestion }) =>
    [kind, entryId, after?.form, candidates && `${candidates.map(formOf)}${suggestion ? "!" : "?"}`]
      .filter(Boolean)
      .join(" "),
  );
}

const GUID = "7f3c9a10-52be-4c11-9d0e-0a1b2c3d4e5";

test("an unchanged file has no differences, even with repeated rows and keys", () => {
  const rows = ["- kit yo", "- kit yo", "4 pa agua", "4 pa fuego"];
  expect(plan(rows, rows)).toEqual([]);
});

test("a permanent key follows its entry through a new form or definition, but not through both", () => {
  const old = [`${GUID}1 kit yo`, `${GUID}2 chuchut agua`, `${GUID}3 patan árbol`];
  const now = [`${GUID}3 kiwi árbol`, `${GUID}2 chuchut río`, `${GUID}1 makxu humo`];
  expect(plan(old, now)).toEqual(["changed 3 kiwi", "changed 2 chuchut", "added makxu", "removed 1 makxu?"]);
});

test("a row number holds where nothing has shifted and the text bears it out", () => {
  const old = ["1 kit yo", "2 lhkaka ceniza", "3 chuchut agua", "4 patan árbol"];
  const now = ["1 kit yo", "2 lhkakán ceniza", "3 chuchut río", "4 kiwi árbol"];
  expect(plan(old, now)).toEqual([
    "changed 2 lhkakán",
    "added chuchut",
    "added kiwi",
    "removed 3 chuchut!",
    "removed 4 kiwi?",
  ]);
});

test("a shifted row number ties no entry to the similar word that now has it", () => {
  const old = ["1 aka oreja", "2 kata año", "3 katan año pasado", "4 xun amargo"];
  const now = ["1 kata año", "2 katán año pasado", "3 katani año nuevo", "4 tun cosa", "5 xun amargo"];
  expect(plan(old, now)).toEqual([
    "rekeyed 2 kata",
    "added katán",
    "added katani",
    "added tun",
    "rekeyed 4 xun",
    "removed 1",
    "removed 3 katán,katani!",
  ]);
});

test("nor does it when every form is respelt, so that no row shows the shift", () => {
  const old = ["1 cata año", "2 catan año pasado"];
  expect(plan(old, ["1 katan año pasado"])).toEqual(["added katan", "removed 1 katan?", "removed 2 katan!"]);
});

test("respelt neighbours show a shift, so that a key does not settle a tie", () => {
  const old = ["1 chuchut agua", "2 cata año", "3 cate año"];
  expect(plan(old, ["2 chuchuth agua", "3 cati año"])).toEqual([
    "added chuchuth",
    "added cati",
    "removed 1 chuchuth!",
    "removed 2 cati?",
    "removed 3 cati?",
  ]);
});

test("without keys, resemblance only asks", () => {
  expect(plan(["- lhkaka ceniza"], ["- lhkakán ceniza"])).toEqual(["added lhkakán", "removed 1 lhkakán!"]);
});

test("a source that takes over a correction is matched by it", () => {
  const correction = { form: "kiwi", senses: null };
  expect(plan(["- patan árbol"], ["- kiwi árbol"], { 1: { correction } })).toEqual(["changed 1 kiwi"]);
});

test("of two equal rows, the judged one stays", () => {
  expect(plan(["- kit yo", "- kit yo"], ["- kit yo"], { 2: { judged: true } })).toEqual(["removed 1"]);
});

test("a retired entry comes back as itself, or is asked about if it comes back changed", () => {
  const retired = { 1: { retired: true }, 2: { retired: true }, 3: { retired: true } };
  expect(plan(["- kit yo", "- lhkaka ceniza", "- pa agua"], ["- kit yo", "- lhkakán ceniza"], retired)).toEqual([
    "returned 1 kit",
    "added lhkakán",
    "absent 2 lhkakán!",
  ]);
});

test("whatever the files and the answers, the moves leave exactly the file's entries", () => {
  const row = fc
    .tuple(
      fc.constantFrom("-", "1", "2", "3", `${GUID}1`),
      fc.stringMatching(/^[kta]{1,4}$/),
      fc.constantFrom("sol", "sal", "sol alto"),
    )
    .map((cells) => cells.join(" "));
  const property = fc.property(fc.array(row), fc.array(row), fc.func(fc.nat(3)), (oldRows, newRows, pick) => {
    const old = dictionary(oldRows).map((entry) => ({ ...entry, retired: pick(entry.id) === 0 }));
    const differences = planDictionary(old, newRows.map(source));
    for (const each of differences) {
      const choice = each.candidates?.[pick(each.number)];
      if (choice && !differences.some(({ answer }) => answer === choice)) each.answer = choice;
    }
    const standing = new Map(old.map((entry) => [entry.id, entry]));
    for (const { difference, to } of movesOf(differences)) standing.set(difference.entryId ?? -difference.number, to);
    const live = [...standing.values()].filter(({ retired }) => !retired).map((entry) => JSON.stringify(entry.source));
    expect(live.sort()).toEqual(newRows.map((each) => JSON.stringify(source(each))).sort());
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
