import { clamp } from "../basics/arithmetic";

/** A network with one layer of rectified units, which turns a row of features into log-odds. */
export interface Network {
  /** Per feature, the range that training saw. Values outside it are read as its ends. */
  low: number[];
  high: number[];
  /** Per unit, of which there are a multiple of four: a weight for each feature and then a bias. The first unit is not rectified. */
  units: number[][];
  /** Per unit, its weight in the result. */
  output: number[];
}

/** The log-odds of each row. A network reads as many of a row's features as it knows, from the first. */
export function predict(network: Network, { rows, width }: { rows: Float32Array; width: number }): Float32Array {
  // Features that never varied in training have no weight.
  const used = Uint8Array.from([...network.low.keys()].filter((f) => network.high[f] > network.low[f]));
  const [low, high] = [network.low, network.high].map((list) => Float64Array.from(used, (f) => list[f]));
  const output = Float64Array.from(network.output);
  const size = used.length + 1;
  const weights = new Float64Array(output.length * size);
  network.units.forEach((unit, u) => {
    for (let f = 0; f < size; f++)
      weights[(u & ~3) * size + 4 * f + (u & 3)] = unit[f < used.length ? used[f] : unit.length - 1];
  });
  const input = new Float64Array(2 * size).fill(1);
  const odds = new Float32Array(rows.length / width);
  // Four units of two rows at a time, since independent sums run side by side and each number read is used again.
  for (let r = 0; r < odds.length; r += 2) {
    const next = Math.min(r + 1, odds.length - 1);
    for (let f = 0; f < used.length; f++) {
      input[2 * f] = clamp(rows[r * width + used[f]], low[f], high[f]);
      input[2 * f + 1] = clamp(rows[next * width + used[f]], low[f], high[f]);
    }
    let result = 0;
    let nextResult = 0;
    for (let unit = 0, w = 0; unit < output.length; unit += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      let nextA = 0;
      let nextB = 0;
      let nextC = 0;
      let nextD = 0;
      for (let f = 0; f < input.length; f = (f + 2) | 0, w = (w + 4) | 0) {
        const value = input[f];
        const nextValue = input[f | 1];
        let weight = weights[w];
        a += weight * value;
        nextA += weight * nextValue;
        weight = weights[w | 1];
        b += weight * value;
        nextB += weight * nextValue;
        weight = weights[w | 2];
        c += weight * value;
        nextC += weight * nextValue;
        weight = weights[w | 3];
        d += weight * value;
        nextD += weight * nextValue;
      }
      result += fire(output, unit, a, b, c, d);
      nextResult += fire(output, unit, nextA, nextB, nextC, nextD);
    }
    odds[r] = result;
    odds[next] = nextResult;
  }
  return odds;
}

/** The value if it is positive, or else 0, without a branch. */
export const rectify = (value: number) => (value + Math.abs(value)) / 2;

/** What four units add to the result, given their sums. */
const fire = (output: Float64Array, unit: number, a: number, b: number, c: number, d: number) =>
  output[unit] * (unit === 0 ? a : rectify(a)) +
  output[unit + 1] * rectify(b) +
  output[unit + 2] * rectify(c) +
  output[unit + 3] * rectify(d);
