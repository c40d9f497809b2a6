// What --profile and --affixes say.
import { existsSync } from "node:fs";
import { InputError } from "@etymon/engine/input-error";
import { isAffix, splitAffixes } from "@etymon/engine/sounds/affixes";
import { PRESET_NAMES } from "@etymon/engine/sounds/presets";
import type { Spelling } from "@etymon/engine/sounds/spelling";
import { readProfile } from "@etymon/formats/orthography/read";
import { refuseOnErrors } from "@etymon/formats/problems";
import { readSource } from "./files";

export interface SpellingChoices {
  /** Each as [LANGUAGE=]PRESET|FILE. */
  profiles?: string[];
  /** Each as [LANGUAGE=]LIST. */
  affixes?: string[];
}

function splitChoice(choice: string): { name: string | null; value: string } {
  const equals = existsSync(choice) ? -1 : choice.indexOf("=");
  return { name: equals < 0 ? null : choice.slice(0, equals).trim().normalize("NFC"), value: choice.slice(equals + 1) };
}

/** The paths that the choices may name, which an output must not replace. */
export const profilePaths = (choices: string[]) => choices.map((choice) => splitChoice(choice).value);

function findLanguage(option: string, name: string, languages: string[]): string {
  const language = languages.find((language) => language.toLowerCase() === name.toLowerCase());
  if (!language) throw new InputError(`${option} names ${name}, but the languages are ${languages.join(", ")}.`);
  return language;
}

/** A profile that the user names reads every form, even one that the source has segmented. */
async function readSpelling(name: string): Promise<Spelling> {
  const preset = PRESET_NAMES.find((preset) => preset === name.trim().toLowerCase());
  if (preset) return { preset, rules: [], keepSegments: false };
  if (!existsSync(name))
    throw new InputError(`--profile ${name} is neither a file nor a preset (${PRESET_NAMES.join(", ")}).`);
  const { rules, errors } = readProfile((await readSource(name)).bytes);
  refuseOnErrors(name, errors);
  return { preset: null, rules, keepSegments: false };
}

/** A profile for one language wins over one for all. */
export async function readSpellings(choices: string[], languages: string[]): Promise<Map<string, Spelling>> {
  const forAll = new Map<string, Spelling>();
  const named = new Map<string, Spelling>();
  for (const { name, value } of choices.map(splitChoice)) {
    const spelling = await readSpelling(value);
    if (name !== null) named.set(findLanguage("--profile", name, languages), spelling);
    else for (const language of languages) forAll.set(language, spelling);
  }
  return new Map([...forAll, ...named]);
}

/** A language has the affixes of every list that is for it or for all. */
export function readAffixes(choices: string[], languages: string[]): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  for (const { name, value } of choices.map(splitChoice)) {
    const affixes = splitAffixes(value);
    const wrong = affixes.find((affix) => !isAffix(affix));
    if (wrong) throw new InputError(`--affixes has ${wrong}. Write a prefix as lak- and a suffix as -ni.`);
    for (const language of name === null ? languages : [findLanguage("--affixes", name, languages)])
      lists.set(language, [...(lists.get(language) ?? []), ...affixes]);
  }
  return lists;
}
