import { InputError } from "../input-error";
import type { Detection, Instructions } from "./detection";

/**
 * Does a run and, if it is to grow the accepted sets, keeps only those. The other sets are still formed, since they draw
 * off the words that merely resemble an accepted set.
 */
export async function growIfAsked({ settings, decisions }: Instructions, run: () => Promise<Detection>) {
  if (!settings.grow) return run();
  const accepted = new Set(decisions?.together.filter(({ length }) => length > 1).flat());
  if (accepted.size === 0)
    throw new InputError({
      en: "There are no accepted sets to grow.",
      es: "No hay conjuntos aceptados que ampliar.",
    });
  const detection = await run();
  return { ...detection, sets: detection.sets.filter(({ members }) => members.some((word) => accepted.has(word))) };
}
