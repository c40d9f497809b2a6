import { expect, test } from "vitest";
import { family } from "./testing/family";

// Languages 1 and 2 have k where 3 has h, and only 3 ends its words in -s.
const SETS = ["alu water", "amo moon", "iti tree", "ula night", "omi rain", "ene tooth", "ali blood", "umo skin"].map(
  (rest) => {
    const [stem, gloss] = rest.split(" ");
    return [`1 k${stem} ${gloss}`, `2 k${stem} ${gloss}`, `3 h${stem}s ${gloss}`];
  },
);
const PAIR = ["1 kamu stone", "2 kamu a small stone"];

async function withThird(line: string) {
  const { lines, explain } = await family(SETS, [...PAIR, line]);
  const explanation = explain([...PAIR, line]);
  return { ...explanation, blamed: lines[explanation.weakest?.entry] };
}

test("a regular set has its counts and no weakest member", async () => {
  const { columns, doubts, links } = await withThird("3 hamus stones");
  const spelt = columns.map(
    (reflexes) =>
      `${reflexes
        .map(({ sound }) => sound)
        .sort()
        .join("")} ${reflexes[0].count}`,
  );
  expect(spelt).toEqual(["hkk 8", "aaa 4", "mmm 3", "uuu 3", "--s 8"]);
  expect(doubts).toEqual([]);
  expect(links).toMatchObject([{ kind: "lemma", words: [{ spellings: ["stone", "stones"] }] }]);
});

test.for([
  ["3 pamus stone", { kind: "correspondence", own: { sound: "p" }, other: { sound: "k" }, count: 0 }],
  ["3 hamus dog", { kind: "meaning", remote: false }],
  ["3 litohamus stone", { kind: "extra", side: "start", sounds: [..."lito"] }],
  ["3 hamuslito stone", { kind: "extra", side: "end", sounds: [..."slito"] }],
  ["3 kamus kamus; stone", { kind: "loan", marked: false }],
])("%s is the weakest member", async ([line, reason]) => {
  expect(await withThird(line)).toMatchObject({ blamed: line, weakest: reason });
});

test("an affix does not make a member weak at root level", async () => {
  const set = [...PAIR, "3 litohamus stone"];
  expect((await family(SETS, set)).explain(set, "root")).toMatchObject({ weakest: null, doubts: [{ kind: "extra" }] });
});

test("one irregular reflex brings its column's count to 0, however regular the others are", async () => {
  const [first] = (await withThird("3 pamus stone")).columns;
  expect(first[0]).toEqual({ language: 3, sound: "p", count: 0 });
});

test.for([
  ["stone", "rock", ["synonym stone rock"], []],
  ["bird", "hawk", ["hyperonym hawk bird"], []],
  ["to hunt", "hunter", ["stem hunt hunter"], []],
  ["dog of the forest", "fern of the forest", ["lemma forest"], [true]],
  ["dog", "fern", [], [false]],
])("what links '%s' and '%s'", async ([one, other, expected, remote]) => {
  const pair = [`1 kamu ${one}`, `2 kamu ${other}`];
  const { links, doubts } = (await family(SETS, pair)).explain(pair);
  expect(links.map(({ kind, words }) => [kind, ...words.flatMap((word) => word.spellings)].join(" "))).toEqual(
    expected,
  );
  expect(doubts.map((doubt) => doubt.remote)).toEqual(remote);
});

test("the regular reflex outranks a look-alike of the same meaning", async () => {
  const { lines, suggest } = await family(SETS, [
    ...PAIR,
    "3 kamu stone",
    "3 hamus stone",
    "3 tilo stone",
    "3 kikak fern",
    "3 koku hill",
  ]);
  const { candidates } = suggest(PAIR);
  expect(candidates.slice(0, 2).map(({ entry }) => lines[entry])).toEqual(["3 hamus stone", "3 kamu stone"]);
  expect(candidates.every(({ entry }) => lines[entry].startsWith("3"))).toBe(true);
});

test("a set in the other languages is offered for merging, and one in the same languages only as a root's", async () => {
  const halves = [
    ["3 hamus stone", "4 kamu stone"],
    ["1 kamuli stone wall", "2 kamuli stone wall", "4 kamuli stone wall"],
  ];
  const { lines, suggest } = await family([...SETS, ...halves], PAIR);
  const offered = (level) =>
    suggest(PAIR, level)
      .merges.filter(({ chance }) => chance > 0.5)
      .map(({ entries }) => entries.map((entry) => lines[entry]));
  expect(offered("word")).toEqual([halves[0]]);
  expect(offered("root").sort()).toEqual(halves.toSorted());
});

test("a word alone, words of one language and words without sounds or meaning can be asked about", async () => {
  const odd = ["1 kamu stone", "1 kamuli stone", "5  ", "2 + stone"];
  const { explain, suggest } = await family(SETS, odd);
  for (const group of [[odd[0]], odd.slice(0, 2), [odd[2]], odd.slice(2), odd]) {
    const { doubts } = explain(group);
    const { candidates, merges } = suggest(group, "root");
    expect(
      [...doubts.map(({ weight }) => weight), ...[...candidates, ...merges].map(({ chance }) => chance)].every(
        Number.isFinite,
      ),
    ).toBe(true);
  }
});
