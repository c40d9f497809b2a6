import { existsSync } from "node:fs";
import { InputError } from "@etymon/engine/input-error";
import { PRESET_NAMES } from "@etymon/engine/sounds/presets";
import type { Spelling } from "@etymon/engine/sounds/spelling";
import { fileProblem, refuseOnErrors } from "@etymon/formats/problems";
import { readGrid, type SourceFile } from "@etymon/formats/read-grid";
import { readSource } from "./files";

/** Reads a CLDF orthography profile. A row with an empty IPA cell is still to be filled in, and is no rule. */
function parseProfile(file: SourceFile): Spelling {
  const { rows, errors } = readGrid(file);
  refuseOnErrors(file.name, errors);
  const column = (cells: string[], name: string) => cells.findIndex((cell) => cell.toLowerCase() === name);
  const header = rows.findIndex(({ cells }) => column(cells, "grapheme") >= 0 && column(cells, "ipa") >= 0);
  if (header < 0)
    refuseOnErrors(file.name, [
      fileProblem({
        en: "a profile needs a header with the columns Grapheme and IPA",
        es: "un perfil necesita un encabezado con las columnas Grapheme e IPA",
      }),
    ]);
  const [grapheme, ipa] = ["grapheme", "ipa"].map((name) => column(rows[header].cells, name));
  const rules = rows.slice(header + 1).map(({ cells }) => ({ grapheme: cells[grapheme], ipa: cells[ipa] ?? "" }));
  return { rules: rules.filter((rule) => rule.grapheme && rule.ipa), preset: null, keepSegments: false };
}

async function readProfile(name: string): Promise<Spelling> {
  const preset = PRESET_NAMES.find((preset) => preset === name.toLowerCase());
  if (preset) return { preset, rules: [], keepSegments: false };
  if (!existsSync(name))
    throw new InputError(`--profile ${name} is neither a file nor a preset (${PRESET_NAMES.join(", ")}).`);
  return parseProfile(await readSource(name));
}

/** Reads choices of the form [LANGUAGE=]PRESET|FILE. One for a language wins over one for all. */
export async function readProfiles(choices: string[], languages: string[]): Promise<Map<string, Spelling>> {
  const forAll = new Map<string, Spelling>();
  const named = new Map<string, Spelling>();
  for (const choice of choices) {
    const equals = existsSync(choice) ? -1 : choice.indexOf("=");
    const profile = await readProfile(choice.slice(equals + 1));
    if (equals < 0) {
      for (const language of languages) forAll.set(language, profile);
      continue;
    }
    const name = choice.slice(0, equals).trim().normalize("NFC");
    const language = languages.find((language) => language.toLowerCase() === name.toLowerCase());
    if (!language) throw new InputError(`--profile names ${name}, but the languages are ${languages.join(", ")}.`);
    named.set(language, profile);
  }
  return new Map([...forAll, ...named]);
}
