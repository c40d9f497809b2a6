import { expect, test } from "vitest";
import { HARD, lines, tsvRows, written } from "../testing/collections";

const pairs = (options) => lines(tsvRows(written(HARD, "pairs", options)), "ID_A", "ID_B", "LABEL", "BASIS");
const added = (options) => pairs(options).filter((pair) => !pairs().includes(pair));

test("the only negatives are those that people separated", () => {
  expect(pairs()).toEqual(["2 | 1 | 1 | judged", "a_4 | 6 | 1 | judged", "1 | 13 | 0 | judged", "2 | 13 | 0 | judged"]);
});

test("a pair is as weak as its weaker word", () => {
  expect(added({ include: ["loan"] })).toEqual(["a_4 | 7 | 1 | loan", "6 | 7 | 1 | loan"]);
  expect(added({ include: ["doubtful", "proposed"] })).toContain("3 | 12 | 1 | proposed");
});

test("inferred negatives join certain words of different sets, once each, and are marked", () => {
  expect(added({ inferNegatives: true })).toEqual(["2 | a_4 | 0 | inferred"]);
});
