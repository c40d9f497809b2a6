/** A network with one layer of rectified units, which turns a row of features into log-odds. */
export interface Network {
  /** Per feature, the range that training saw. Values outside it are read as its ends. */
  low: number[];
  high: number[];
  /** Per unit, a weight for each feature and then a bias. The first unit is not rectified. */
  units: number[][];
  /** Per unit, its weight in the result. */
  output: number[];
}

export const logistic = (odds: number) => 1 / (1 + Math.exp(-odds));

/** The log-odds of each row. A network reads as many of a row's features as it knows, from the first. */
export function predict(network: Network, { rows, width }: { rows: Float32Array; width: number }): Float32Array {
  const [low, high, output, weights] = [network.low, network.high, network.output, network.units.flat()].map((list) =>
    Float64Array.from(list),
  );
  const size = low.length + 1;
  const input = new Float64Array(size).fill(1);
  const odds = new Float32Array(rows.length / width);
  for (let r = 0; r < odds.length; r++) {
    for (let f = 0; f < low.length; f++) {
      const value = rows[r * width + f];
      input[f] = value < low[f] ? low[f] : Math.min(value, high[f]);
    }
    let result = 0;
    for (let unit = 0, w = 0; unit < output.length; unit++) {
      let sum = 0;
      for (let f = 0; f < size; f++) sum += weights[w++] * input[f];
      if (sum > 0 || unit === 0) result += output[unit] * sum;
    }
    odds[r] = result;
  }
  return odds;
}
