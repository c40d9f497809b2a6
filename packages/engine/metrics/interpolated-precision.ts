/**
 * 11-point interpolated precision (section 7.2) of a ranking, given whether each pair is cognate, best first. As in
 * the thesis, precision is by definition 1 at no recall and 0 at full recall, so a perfect ranking scores 10/11.
 */
export function interpolatedPrecision(ranking: boolean[]): number {
  const precisions: number[] = [];
  for (const [rank, cognate] of ranking.entries()) if (cognate) precisions.push((precisions.length + 1) / (rank + 1));
  for (let i = precisions.length - 2; i >= 0; i--) precisions[i] = Math.max(precisions[i], precisions[i + 1]);
  let total = 1;
  for (let tenth = 1; tenth < 10; tenth++) total += precisions[Math.ceil((tenth * precisions.length) / 10) - 1] ?? 0;
  return total / 11;
}
