import { logistic, sum } from "../../basics/arithmetic";
import type { Network } from "../network";
import { type Answer, weighAnswers } from "./answers";
import type { Examples } from "./examples";
import type { Review } from "./review";

/**
 * How far each correction is expected to go, as standard deviations in log-odds: for all pairs alike, for each unit of
 * the network's own log-odds, and across a feature's whole range. These hold the result near the network as it was.
 */
const SPREAD = { bias: 0.6, slope: 0.06, feature: 1 };
/** The share of cognates that people are taken to miss or reject although they look, and of other pairs that they accept. */
const MISSED = 0.05;
const WRONGLY_ACCEPTED = 0.005;
const NEWTON_STEPS = 7;
const SWEEPS = 3;

/**
 * Logistic regression from the given log-odds, with a standard normal prior on each column's weight. An answer that the
 * evidence is firmly against is put down to a slip, and pulls little.
 */
function fitCorrections(columns: Float32Array[], odds: Float64Array, answers: Answer[]): number[] {
  const corrections = columns.map(() => 0);
  const [slopes, curvatures] = [new Float64Array(odds.length), new Float64Array(odds.length)];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    for (let e = 0; e < odds.length; e++) {
      const chance = logistic(odds[e]);
      const { accepted, weight, blind } = answers[e];
      const ifCognate = chance * (blind + (accepted ? 1 - MISSED : MISSED));
      const ifNot = (1 - chance) * (blind + (accepted ? WRONGLY_ACCEPTED : 1 - WRONGLY_ACCEPTED));
      const error = chance - ifCognate / (ifCognate + ifNot);
      slopes[e] = weight * error;
      curvatures[e] = weight * Math.max(chance * (1 - chance), Math.abs(error) / 4);
    }
    for (let turn = 0; turn < SWEEPS * columns.length; turn++) {
      const c = turn % columns.length;
      const column = columns[c];
      let [slope, curvature] = [corrections[c], 1];
      for (let e = 0; e < column.length; e++) {
        slope += slopes[e] * column[e];
        curvature += curvatures[e] * column[e] * column[e];
      }
      const move = -slope / curvature;
      corrections[c] += move;
      for (let e = 0; e < column.length; e++) {
        odds[e] += move * column[e];
        slopes[e] += curvatures[e] * move * column[e];
      }
    }
  }
  return corrections;
}

/** Moves a network's weights toward people's decisions: those of its linear unit, and the scale of its result. */
export function adaptNetwork(network: Network, examples: Examples[], review: Review): Network {
  const { low, high, units, output } = network;
  const answers = weighAnswers(examples, review);
  if (!answers.some(({ weight }) => weight > 0)) return network;

  // Measured from the doubtful pairs, a feature's correction reorders those without making them all likelier.
  const doubts = answers.map(({ odds }) => logistic(odds) * logistic(-odds));
  const allDoubt = sum(doubts) + Number.MIN_VALUE;
  const centred = (read: (answer: Answer) => number, scale: number) => {
    const values = new Float32Array(answers.length).map((_, e) => read(answers[e]));
    const centre = values.reduce((total, value, e) => total + value * doubts[e], 0) / allDoubt;
    return { column: values.map((value) => (value - centre) * scale), centre, scale };
  };
  // What tells the few mistakes among the surest pairs from the rest misleads further down the queue.
  const [bias, feature] = [SPREAD.bias * review.reach, SPREAD.feature * review.reach ** 2];
  const terms = [
    { column: new Float32Array(answers.length).fill(bias), centre: -1, scale: bias },
    centred(({ odds }) => odds, SPREAD.slope),
    ...low.map((least, f) =>
      centred(
        ({ row }) => Math.max(least, Math.min(high[f], row[f])),
        high[f] > least ? feature / (high[f] - least) : 0,
      ),
    ),
  ];
  const corrections = fitCorrections(
    terms.map(({ column }) => column),
    Float64Array.from(answers, ({ odds }) => odds + review.favour),
    answers,
  ).map((correction, t) => correction * terms[t].scale);

  const [, slope, ...ofFeatures] = corrections;
  const shift = corrections.reduce((total, correction, t) => total - correction * terms[t].centre, 0);
  const linear = [...ofFeatures, shift].map((added, f) => (1 + slope) * output[0] * units[0][f] + added);
  return {
    low,
    high,
    units: [linear, ...units.slice(1)],
    output: output.map((weight, unit) => (unit === 0 ? 1 : (1 + slope) * weight)),
  };
}
