import type { Part } from "../member";

type Range = Pick<Part, "start" | "end">;

/**
 * Where a range of code points lies once its form is rewritten. The rewriting is taken to be all that lies between the
 * two forms' common beginning and common end. Null if that crosses an edge of the range, or leaves nothing of it.
 */
export function carryRange({ start, end }: Range, oldForm: string, newForm: string): Range | null {
  const [old, now] = [[...oldForm], [...newForm]];
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const growth = now.length - old.length;
  if (end <= head) return { start, end };
  if (start >= old.length - tail) return { start: start + growth, end: end + growth };
  return start <= head && end >= old.length - tail && start < end + growth ? { start, end: end + growth } : null;
}
