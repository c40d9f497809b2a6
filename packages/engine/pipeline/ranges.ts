/** From `from` up to, but without, `to`. */
export type Range = [from: number, to: number];

/** Cuts a run of items into consecutive ranges, each closed as soon as its items cost `unitCost` or more. */
export function cutIntoRanges(count: number, unitCost: number, costOf: (item: number) => number = () => 1): Range[] {
  const ranges: Range[] = [];
  for (let item = 0, from = 0, cost = 0; item < count; item++) {
    cost += costOf(item);
    if (cost < unitCost && item < count - 1) continue;
    ranges.push([from, item + 1]);
    [from, cost] = [item + 1, 0];
  }
  return ranges;
}
