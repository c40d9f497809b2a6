import type { ReadOptions } from "../options";
import { readDictionary } from "../read";

export const fileOf = (text: string, name = "Totonac.csv") => ({ name, bytes: new TextEncoder().encode(text) });

export const readText = (text: string, options?: ReadOptions) => readDictionary(fileOf(text), options);

/** Each entry as `form = sense | sense`. */
export const wordsIn = async (text: string, options?: ReadOptions) =>
  (await readText(text, options)).entries.map(({ form, senses }) => `${form} = ${senses.join(" | ")}`);
