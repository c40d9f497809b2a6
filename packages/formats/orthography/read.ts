import type { Rule } from "@etymon/engine/sounds/profile";
import { parseDelimited, SEPARATORS } from "../csv/parse";
import type { Problem, Wording } from "../entry";
import { isSpreadsheetError } from "../input/marks";
import { decodeText } from "../input/text";
import { REFUSALS } from "../messages/refusals";
import { excerpt, say } from "../messages/wording";
import { fileProblem } from "../problems";
import { MAX_PROFILE_BYTES, MAX_RULE_LENGTH, MAX_RULES } from "./limits";

const GRAPHEME = /^(graphemes?|grafemas?)$/i;
const IPA = /^(ipa|afi)$/i;

const CAUSES = {
  size: say("it is larger than 1 MB, which is the limit", "ocupa más de 1 MB, que es el límite"),
  header: say(
    "a profile needs a header with the columns Grapheme and IPA",
    "un perfil necesita un encabezado con las columnas Grapheme e IPA",
  ),
  noRules: say("it has no rules", "no tiene reglas"),
  rules: say(
    `it has more than ${MAX_RULES} rules, which is the limit`,
    `tiene más de ${MAX_RULES} reglas, que es el límite`,
  ),
  length: say(
    `a cell has more than ${MAX_RULE_LENGTH} characters, which is the limit`,
    `una celda tiene más de ${MAX_RULE_LENGTH} caracteres, que es el límite`,
  ),
  lost: (cell: string) =>
    say(
      `a spreadsheet took a grapheme or sound for a formula and left ${excerpt(cell)}; type it again in a text cell`,
      `una hoja de cálculo tomó un grafema o un sonido por una fórmula y dejó ${excerpt(cell)}; escríbalo de nuevo en una celda de texto`,
    ),
};

export interface ProfileReading {
  /** In the file's order, those that are still to be filled in included. Empty if there are errors. */
  rules: Rule[];
  errors: Problem[];
}

/** Reads a CLDF orthography profile (Moran and Cysouw 2018), as TSV or CSV. Columns other than its two are ignored. */
export function readProfile(bytes: Uint8Array): ProfileReading {
  const refusal = (cause: Wording) => ({ rules: [], errors: [fileProblem(cause)] });
  if (bytes.length > MAX_PROFILE_BYTES) return refusal(CAUSES.size);
  const text = decodeText(bytes)?.text;
  if (text === undefined) return refusal(REFUSALS.notTable);

  for (const separator of SEPARATORS) {
    const { rows, errors } = parseDelimited(text, separator);
    const columnsOf = (cells: string[]) => [GRAPHEME, IPA].map((name) => cells.findIndex((cell) => name.test(cell)));
    const header = rows.findIndex(({ cells }) => !columnsOf(cells).includes(-1));
    if (header < 0) continue;
    const columns = columnsOf(rows[header].cells);
    const rules: Rule[] = [];
    for (const { line, cells } of rows.slice(header + 1)) {
      const pair = columns.map((column) => (cells[column] ?? "").replaceAll("◌", ""));
      const [grapheme, ipa] = pair;
      const lost = pair.find(isSpreadsheetError);
      if (lost) errors.push({ line, column: null, cause: CAUSES.lost(lost) });
      else if (pair.some((cell) => cell.length > MAX_RULE_LENGTH))
        errors.push({ line, column: null, cause: CAUSES.length });
      else if (grapheme && !(GRAPHEME.test(grapheme) && IPA.test(ipa))) rules.push({ grapheme, ipa });
    }
    if (errors.length) return { rules: [], errors };
    if (rules.length > MAX_RULES) return refusal(CAUSES.rules);
    return rules.length ? { rules, errors } : refusal(CAUSES.noRules);
  }
  return refusal(CAUSES.header);
}
