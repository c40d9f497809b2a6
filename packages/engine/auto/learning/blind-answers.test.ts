import { expect, test } from "vitest";
import { logistic } from "../../basics/arithmetic";
import { seededDraw } from "../../basics/random";
import { predict } from "../network";
import { adaptNetwork } from "./adapt-network";
import { shareAnsweredBlindly } from "./blind-answers";
import { KIND } from "./examples";
import { readReview } from "./review";

test.each([0, 0.2, 0.5, 1])("a share of %f blind answers is recognised", (share) => {
  const draw = seededDraw(1);
  const questions = Array.from({ length: 3000 }, () => {
    const chance = draw(1000) / 1000;
    return { chance, given: draw(1000) < 1000 * share || draw(1000) < 1000 * chance, weight: 1 };
  });
  expect(shareAnsweredBlindly(questions)).toBeCloseTo(share, 1);
});

// The network's log-odds are its one feature, and are right.
const network = { low: [-5], high: [5], units: [[1, 0], ...Array(3).fill([0, 0])], output: [1, 0, 0, 0] };

/** The log-odds that an even chance has, after 600 proposals of two words were answered so. */
function evenChanceAfter(answer: (isRight: boolean, k: number) => number) {
  const draw = seededDraw(1);
  const pairs = Array.from({ length: 600 }, (_, k) => [2 * k, 2 * k + 1]);
  const odds = Float32Array.from(pairs, () => draw(400) / 100 - 1);
  const kinds = pairs.map((_, k) => answer(draw(1000) < 1000 * logistic(odds[k]), k));
  const [first, second] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const examples = [{ first, second, kinds, odds, rows: odds, width: 1, weights: pairs.map(() => 1) }];
  const sample = { sets: pairs.filter((_, k) => kinds[k] === KIND.accepted), alone: [] };
  const languages = pairs.flatMap(() => [0, 1]);
  const adapted = adaptNetwork(network, examples, readReview(sample, examples, languages, 1));
  return predict(adapted, { rows: Float32Array.of(0), width: 1 })[0];
}

test.each(["accepted", "rejected"])("every other proposal %s blindly leaves the chances as they were", (blind) => {
  const shift = evenChanceAfter((isRight, k) => (k % 2 ? KIND[blind] : isRight ? KIND.accepted : KIND.rejected));
  expect(Math.abs(shift)).toBeLessThan(0.3);
});

test("as many words dropped, which takes a look, lower them", () => {
  expect(evenChanceAfter((isRight, k) => (k % 2 || !isRight ? KIND.separated : KIND.accepted))).toBeLessThan(-0.8);
});
