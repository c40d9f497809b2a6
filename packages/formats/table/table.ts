import type { Problem } from "../entry";
import { type Mapping, ROLE_LABELS, ROLES } from "../options";
import { fileProblem } from "../problems";
import { filledCells, type Grid, type Row, SAMPLE_ROWS, usualWidth } from "./row";

/** A grid whose columns are known. */
export interface Table {
  /** A distinct name for each column: the file's own, or `Column 3`. */
  header: string[];
  /** The rows under the header, without comments and repeats of the header. */
  rows: Row[];
  /** In a table with no header, the lone cells above its first row. */
  titles: Row[];
  mapping: Mapping;
  separator: string | null;
}

/** LingPy's comments and settings, and the fence around a table pasted from Markdown. */
const isComment = (row: Row) => /^([#@]|```)/.test(row.cells[0]) && filledCells(row) === 1;

export function layOutTable({ rows, separator }: Grid, { headerLine, roles }: Mapping): Table {
  const names = rows.find((row) => row.line === headerLine)?.cells;
  const repeatsHeader = (row: Row) => names?.every((name, column) => name === (row.cells[column] ?? ""));
  const body = rows.filter((row) => row.line > (headerLine ?? 0) && !isComment(row) && !repeatsHeader(row));
  const firstFull = body.findIndex((row) => filledCells(row) > 1);
  const titles = names ? [] : body.splice(0, firstFull);
  const width = names?.length ?? usualWidth(body.slice(0, SAMPLE_ROWS)).width;
  const header = new Set<string>();
  for (let column = 0; column < width; column++) {
    let name = names?.[column] || `Column ${column + 1}`;
    while (header.has(name)) name += ` (${column + 1})`;
    header.add(name);
  }
  return {
    header: [...header],
    rows: body,
    titles,
    mapping: { headerLine, roles: Array.from(header, (_, column) => roles[column] ?? null) },
    separator,
  };
}

/** What keeps entries from being read under the table's mapping. */
export function mappingErrors({ header, mapping: { roles, headerLine } }: Table): Problem[] {
  if (header.length < 2) {
    return [fileProblem("it has one column; put a tab, comma or semicolon between each form and its definition")];
  }
  const among = `among the columns ${header.slice(0, 12).join(", ")}${header.length > 12 ? ", …" : ""}`;
  const causes = ROLES.filter((role) => role !== "gloss" && roles.indexOf(role) !== roles.lastIndexOf(role)).map(
    (role) => `only one column can hold the ${ROLE_LABELS[role]}`,
  );
  if (!roles.includes("form") && !roles.includes("segments")) {
    causes.push(`no forms were found ${among}; choose their column, or head it FORM`);
  }
  if (!roles.includes("gloss") && !roles.includes("concept")) {
    causes.push(`no definitions were found ${among}; choose their column, or head it GLOSS`);
  }
  if (roles.includes("gloss") && roles.includes("concept")) causes.push("choose definitions or concepts, not both");
  return causes.map((cause) => ({ line: headerLine, column: null, cause }));
}
