import { logistic } from "../../basics/arithmetic";
import type { Draw } from "../../basics/random";
import type { Network } from "../network";

/** Rows of features, with whether each is a cognate pair and how much it counts. */
export interface Examples {
  rows: Float32Array;
  width: number;
  labels: Uint8Array;
  weights: Float32Array;
}

const UNITS = 16;
const BATCH = 64;
const RATE = 0.01;
/** The share of a feature's values, at each end, that its range leaves out. */
const OUTLIERS = 0.002;

/** Each feature's range, mean and inverse spread. A feature that never varies gets a scale of 0, and so no weight. */
function measureFeatures({ rows, width, labels }: Examples) {
  const step = Math.ceil(labels.length / 20_000);
  return Array.from({ length: width }, (_, feature) => {
    const values = new Float32Array(Math.ceil(labels.length / step))
      .map((_, k) => rows[k * step * width + feature])
      .sort();
    const cut = Math.floor(values.length * OUTLIERS);
    const [low, high] = [values[cut], values[values.length - 1 - cut]];
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
    return { low, high, mean, scale: high > low ? variance ** -0.5 : 0 };
  });
}

/** Minimises the weighted log loss by Adam (Kingma and Ba 2015), at a rate that falls to 0. */
export function fitNetwork(examples: Examples, draw: Draw, { steps = 6000, decay = 0.0001 } = {}): Network {
  const { rows, width, labels, weights } = examples;
  const features = measureFeatures(examples);
  const size = width + 1;
  const output = UNITS * size;
  const parameters = new Float64Array(output + UNITS).map(() => (draw(2001) / 1000 - 1) * 0.15);
  parameters[output] = 1;
  const [gradient, momentum, energy] = [0, 0, 0].map(() => new Float64Array(parameters.length));
  const input = new Float64Array(size).fill(1);
  const hidden = new Float64Array(UNITS);
  const meanWeight = weights.reduce((sum, weight) => sum + weight) / weights.length;

  for (let step = 1; step <= steps; step++) {
    for (let k = 0; k < BATCH; k++) {
      const example = draw(labels.length);
      for (let f = 0; f < width; f++) {
        const { low, high, mean, scale } = features[f];
        const value = rows[example * width + f];
        input[f] = ((value < low ? low : Math.min(value, high)) - mean) * scale;
      }
      let odds = 0;
      for (let unit = 0; unit < UNITS; unit++) {
        let sum = 0;
        for (let f = 0, p = unit * size; f < size; f++, p++) sum += parameters[p] * input[f];
        hidden[unit] = sum > 0 || unit === 0 ? sum : 0;
        odds += parameters[output + unit] * hidden[unit];
      }
      const error = ((logistic(odds) - labels[example]) * weights[example]) / meanWeight / BATCH;
      for (let unit = 0; unit < UNITS; unit++) {
        if (hidden[unit] === 0) continue;
        gradient[output + unit] += error * hidden[unit];
        const back = error * parameters[output + unit];
        for (let f = 0, p = unit * size; f < size; f++, p++) gradient[p] += back * input[f];
      }
    }
    const rate = (RATE * (1 - step / steps) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.9 ** step);
    for (let p = 0; p < parameters.length; p++) {
      const slope = gradient[p] + decay * parameters[p];
      momentum[p] += 0.1 * (slope - momentum[p]);
      energy[p] += 0.01 * (slope * slope - energy[p]);
      parameters[p] -= (rate * momentum[p]) / (Math.sqrt(energy[p]) + 1e-8);
      gradient[p] = 0;
    }
  }

  const round = (value: number) => Number(value.toPrecision(4));
  return {
    low: features.map(({ low }) => round(low)),
    high: features.map(({ high }) => round(high)),
    // The standardisation is folded into the weights.
    units: Array.from({ length: UNITS }, (_, unit) => {
      const slopes = features.map(({ scale }, f) => round(parameters[unit * size + f] * scale));
      return [
        ...slopes,
        round(slopes.reduce((bias, slope, f) => bias - slope * features[f].mean, parameters[unit * size + width])),
      ];
    }),
    output: Array.from(parameters.subarray(output), round),
  };
}
