import { isPartOfSpeech } from "../input/marks";
import { nativeRoles } from "../native/columns";
import type { Mapping, Role } from "../options";
import { foldName, namedRole, namesColumnInLanguage, namesGlossLanguage, suggestedRole } from "./column-names";
import { withFormColumns } from "./form-columns";
import { chooseGlossColumns } from "./gloss-columns";
import { filledCells, type Row, SAMPLE_ROWS, usualWidth } from "./row";

/** How many different roles a row's cells name. */
export const rolesNamed = (row: Row): number => new Set(row.cells.flatMap((cell) => namedRole(cell)?.role ?? [])).size;

/**
 * The row that names the columns, under any title. One known name is enough only in the table's first row, since
 * "word" and "lengua" are definitions too.
 */
export function findHeader(rows: Row[]): Row | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => filledCells(row) > 1);
  const [best] = sample.slice(0, 30).toSorted((a, b) => rolesNamed(b) - rolesNamed(a));
  if (!best) return undefined;
  if (rolesNamed(best) > 1) return best;
  const [first, second] = sample;
  // Merged cells above the header group its columns.
  const headsMeanings = ["gloss", "concept"].includes(namedRole(second?.cells[0] ?? "")?.role ?? "");
  if (headsMeanings && filledCells(second) > filledCells(first)) return second;
  const suggested = new Set(first.cells.flatMap((cell) => suggestedRole(cell)?.role ?? []));
  const headsLanguages = filledCells(first) > 3 && suggestedRole(first.cells[0])?.role === "gloss";
  // A comparative table often leaves its corner empty.
  const hasBareCorner =
    !first.cells[0] &&
    first.cells.every((cell) => !cell || /^\p{Lu}/u.test(cell)) &&
    sample.filter(({ cells }) => cells[0]).length > sample.length / 2;
  const isHeader =
    hasBareCorner ||
    rolesNamed(first) > 0 ||
    suggested.size > 1 ||
    headsLanguages ||
    first.cells.some(namesColumnInLanguage);
  // A title may fill several cells.
  const namesLanguage = ({ cells }: Row) => cells.some((cell) => /^\p{Lu}/u.test(cell) && namesGlossLanguage(cell));
  return isHeader ? first : sample.slice(1, 5).find(namesLanguage);
}

export function guessMapping(rows: Row[], definitionLanguage?: string): Mapping {
  const header = findHeader(rows);
  if (!header) return { headerLine: null, roles: rolesFromContent(rows) };
  const start = rows.indexOf(header) + 1;
  const { line, cells } = header;
  const sample = rows.slice(start, start + SAMPLE_ROWS);
  const roles = nativeRoles(cells) ?? withFormColumns(rolesFromNames(cells, sample, definitionLanguage), cells, sample);
  return { headerLine: line, roles };
}

/** A dictionary may give a few entries a dialect label. A list of dialects names one only where it changes. */
function labelsSomeEntries(name: string, column: number, sample: Row[]): boolean {
  if (!/^(dialect|varie)/.test(foldName(name))) return false;
  const labels = sample.map(({ cells }) => cells[column]).filter(Boolean);
  const repeats = labels.some((label, k) => label === labels[k - 1]);
  return labels.length < sample.length / 2 && (!sample[0].cells[column] || repeats);
}

function rolesFromNames(names: string[], sample: Row[], definitionLanguage?: string): (Role | null)[] {
  const roles: (Role | null)[] = names.map(() => null);
  const matches = names
    .flatMap((name, column) => {
      const match = suggestedRole(name);
      return match ? [{ ...match, column }] : [];
    })
    .sort((a, b) => a.rank - b.rank);
  const isWordlist = matches.some(({ role }) => role === "concept");
  // `sora_form` and `remo_form` are a column for each language.
  const forms = matches.filter(({ role }) => role === "form");
  const formIsUnclear = forms.length > 1 && !forms.some(({ column }) => namedRole(names[column]));
  for (const { role, column } of matches) {
    if (role === "form" && formIsUnclear) continue;
    if (role === "language" && labelsSomeEntries(names[column], column, sample)) continue;
    if (role !== "gloss" && !roles.includes(role)) roles[column] = role;
  }
  // A column of numbers headed `Acepción` only counts the senses.
  const isWorded = (column: number) => sample.some(({ cells }) => /\p{L}/u.test(cells[column] ?? ""));
  const headed = matches.flatMap(({ role, column }) => (role === "gloss" && !isWordlist ? column : []));
  const glosses = headed.some(isWorded) ? headed.filter(isWorded) : headed;
  if (headed.length === 0 && !isWordlist && !names[0] && isWorded(0)) roles[0] = "gloss";
  for (const column of chooseGlossColumns(glosses, names, sample, definitionLanguage)) roles[column] = "gloss";
  return roles;
}

/** A wider table more likely has a header that was not understood, such as one language in each column. */
const MOST_UNNAMED_COLUMNS = 7;

/** Without a header, takes the columns in their usual order: ID, language, form, definition. */
function rolesFromContent(rows: Row[]): (Role | null)[] {
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const sample = rows.filter((row, index) => index % step === 0 && filledCells(row) > 1);
  const roles: (Role | null)[] = new Array(usualWidth(sample).width).fill(null);
  if (roles.length > MOST_UNNAMED_COLUMNS) return roles;
  const texts: { column: number; values: string[] }[] = [];
  for (const column of roles.keys()) {
    const values = sample.map((row) => row.cells[column]).filter(Boolean);
    const mostly = (pattern: RegExp) => values.filter((value) => pattern.test(value)).length > values.length / 2;
    if (values.length === 0) continue;
    if (mostly(/^[\w-]{0,20}\d$/) && column === 0 && roles.length > 2) roles[column] = "key";
    else if (values.filter(isPartOfSpeech).length > values.length / 2 && !roles.includes("partOfSpeech"))
      roles[column] = "partOfSpeech";
    else if (mostly(/^\S{1,3}( \S{1,3}){2,}$/) && !roles.includes("segments")) roles[column] = "segments";
    else if (mostly(/\p{L}/u)) texts.push({ column, values });
  }
  const first = texts[0]?.values ?? [];
  const namesLanguages = new Set(first).size <= first.length / 2 || first.every((value) => /^\p{Lu}/u.test(value));
  const order: Role[] = texts.length > 2 && namesLanguages ? ["language", "form", "gloss"] : ["form", "gloss"];
  for (const [index, { column }] of texts.slice(0, order.length).entries()) roles[column] = order[index];
  return roles;
}
