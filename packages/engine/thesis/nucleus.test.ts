import { expect, test } from "vitest";
import { readDefinitions } from "../meaning/definitions";
import { detect } from "../pipeline/detect";
import { executeInline } from "../pipeline/task";
import { makeProtoWords } from "./proto-words";
import { offline } from "./testing/words";

const wordsOf = (...lines) =>
  lines.map((line) => {
    const [language, form, ...gloss] = line.split(" ");
    return { language, form, segments: [...form], gloss: gloss.join(" ") };
  });
const run = async (words, settings = {}, decisions = undefined) => {
  const request = {
    words,
    settings: { method: "nucleus", level: "word", glossLanguage: "en", seed: 1, ...settings },
    decisions,
  };
  return (await detect(request, offline, executeInline)).sets.map(({ members }) => members).sort((a, b) => a[0] - b[0]);
};

test.each([
  [["A nistam first", "B nehtam first", "C nittami first"], "nittam", "first"],
  [["A pata it blows ashore", "B pata is blown ashore"], "pata", "blow ashore"],
  [["A pata foot", "B pata leg"], "pata", "foot; leg"],
])("the proto-word of %j is %s ‘%s’", async (lines, form, gloss) => {
  const words = wordsOf(...lines);
  const definitions = await readDefinitions(
    words.map((word) => word.gloss),
    "en",
  );
  expect(makeProtoWords([[...words.keys()]], words, definitions)).toMatchObject([{ form, gloss }]);
});

const WORDS = wordsOf(
  ...["A pimalus ashes", "B pimalos ashes", "C bimalus cold ashes"],
  ...["A tekunam he paddles upstream", "B dekunam paddling upstream"],
  ...["A sowikan heron", "B sowikan kettle"],
);

test("a heuristic set gains a word, and a double match needs a content word in common", async () => {
  expect(await run(WORDS)).toEqual([
    [0, 1, 2],
    [3, 4],
  ]);
});

test("an accepted set is a nucleus, and gains words within decisions", async () => {
  const first = async (decisions) => (await run(WORDS, {}, { together: [[0, 1]], apart: [], ...decisions }))[0];
  expect(await first()).toEqual([0, 1, 2]);
  expect(await first({ apart: [[[1], [2]]] })).toEqual([0, 1]);
  expect(await first({ alone: [2] })).toEqual([0, 1]);
});

test("a language pair's model adds a regular reflex that the general model doubts", async () => {
  const syllables = ["ta", "ti", "tu", "ma", "ni", "lu"];
  const forms = syllables.flatMap((x) => syllables.map((y) => `p${x}${y}ta`));
  const taught = forms.flatMap((form, i) => wordsOf(`A ${form} thing${i}`, `B ${form.replaceAll("t", "k")} thing${i}`));
  const noise = forms.flatMap((_, i) =>
    wordsOf(`A woser${"eo"[i % 2].repeat(i % 5)} a${i}`, `B hejod${"eo"[i % 2].repeat(i % 5)} b${i}`),
  );
  const words = wordsOf("A ptatatuta spear", "C ptatatuta spear", "B pkakakuka spear for fish");
  const settings = { method: "nucleus", level: "word", glossLanguage: "en", seed: 1 };
  const [{ evidence }] = (await detect({ words, settings }, offline, executeInline)).sets;
  const threshold = 1.05 * evidence.support[2];
  expect([
    (await run(words, { threshold }))[0],
    (await run([...words, ...taught, ...noise], { threshold }))[0],
  ]).toEqual([
    [0, 1],
    [0, 1, 2],
  ]);
});
