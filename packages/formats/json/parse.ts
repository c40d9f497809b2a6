import type { z } from "zod";
import { MAX_XML_DEPTH } from "../limits";
import { LIMITS, REFUSALS } from "../messages/refusals";
import { Refusal } from "../problems";

export function parseJson(text: string): unknown {
  // The parser would take gigabytes for a file of nothing but opening brackets.
  if (text.includes("[".repeat(MAX_XML_DEPTH))) throw new Refusal(LIMITS.depth);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(REFUSALS.badJson);
  }
}

/** Refuses a value that does not fit, naming the first place where it does not. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, ...path: (string | number)[]): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new Refusal(REFUSALS.wrongValue([...path, ...result.error.issues[0].path].join(".")));
  return result.data;
}
