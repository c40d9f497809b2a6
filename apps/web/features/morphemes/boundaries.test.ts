import { WordParts } from "@etymon/judgments/parts/word-parts";
import { expect, test } from "vitest";
import { addBoundary, moveBoundary, removeBoundary, spell } from "./boundaries";
import { layOut, linkMorphemes } from "./network-layout";

function word(form, tokens) {
  const segments = tokens.split(" ");
  const parts = new WordParts(1, segments, { form, segments: null, revision: 1 });
  const shown = (morphemes) => morphemes?.map(({ slice }) => spell(segments, slice)).join("|") ?? null;
  return { segments, parts, morphemes: parts.divide([]), shown };
}

test("a boundary is added, moved over the source's own, and removed", () => {
  const w = word("laka-chu", "l a k a + tʃ u");
  expect(w.shown(addBoundary(w, 2))).toBe("la|ka|tʃu");
  expect(w.shown(moveBoundary(w, 0, -1))).toBe("lak|atʃu");
  expect(w.shown(moveBoundary(w, 1, 1))).toBe("lakatʃ|u");
  expect(removeBoundary(w, 1)).toEqual([{ member: 1, slice: [0, 7] }]);
});

test("no morpheme is left without a sound, and no letter is cut in two", () => {
  const w = word("táka-n", "t a ⁵ k a + n");
  expect([addBoundary(w, 0), addBoundary(w, 2), moveBoundary(w, 1, 1)]).toEqual([null, null, null]);
  const cut = { ...w, morphemes: addBoundary(w, 3) };
  expect(w.shown(moveBoundary(cut, 1, -1))).toBe("t|a⁵ka|n");
  expect(removeBoundary(word("pa", "p a"), 0)).toBeNull();
});

test("the network links parts one to one and never within a word, and is laid out the same each time", () => {
  const links = linkMorphemes(["k a + k a", "k a + m u", "m u"].map((tokens) => tokens.split(" ")));
  expect(
    links
      .filter(({ distance }) => distance < 0.3)
      .map(({ ends }) => ends.join("-"))
      .sort(),
  ).toEqual(["0-2", "3-4"]);
  expect(links).toHaveLength(4);
  expect(layOut(5, links, 20)).toEqual(layOut(5, links, 20));
});
