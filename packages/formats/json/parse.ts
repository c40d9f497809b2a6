import type { z } from "zod";
import { MAX_DEPTH, MAX_JSON_OBJECTS } from "../limits";
import { LIMITS, REFUSALS } from "../messages/refusals";
import { Refusal } from "../problems";

/** Parsing takes twenty times a file's size if it is all brackets, so they are counted first. */
function checkBrackets(text: string): void {
  let [depth, objects, inString] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const mark = text[i];
    if (mark === "\\") i++;
    else if (mark === '"') inString = !inString;
    else if (inString) continue;
    else if (mark === "]" || mark === "}") depth--;
    else if (mark === "[" || mark === "{") {
      if (++depth > MAX_DEPTH) throw new Refusal(LIMITS.depth);
      if (++objects > MAX_JSON_OBJECTS) throw new Refusal(LIMITS.objects);
    }
  }
}

export function parseJson(text: string): unknown {
  checkBrackets(text);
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
