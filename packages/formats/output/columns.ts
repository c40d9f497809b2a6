import type { CollectedEntry } from "../collection";
import { cleanText } from "../input/text";

export interface Column<Row> {
  name: string;
  value(row: Row): string;
}

export const column = <Row>(name: string, value: (row: Row) => string): Column<Row> => ({ name, value });

/** Leaves out the columns that would be empty in every row. */
export const whereUsed = <Row, C extends Column<Row>>(rows: Row[], columns: C[]): C[] =>
  columns.filter(({ value }) => rows.some((row) => value(row) !== ""));

/** What dictionaries say of an entry, and wordlists do not. */
export const LEXICAL_COLUMNS: Column<{ entry: CollectedEntry }>[] = [
  column("VARIANTS", ({ entry }) => entry.variants?.join("; ") ?? ""),
  column("HOMONYM", ({ entry }) => String(entry.homonym ?? "")),
  column("MAIN_ENTRY", ({ entry }) => entry.parent ?? ""),
];

/**
 * A column for each of the sources' own fields but `written`, which has one. One whose name is taken, in any case, gets
 * SOURCE_ in front.
 */
export function fieldColumns(
  entries: CollectedEntry[],
  taken: string[],
  written?: string,
): Column<{ entry: CollectedEntry }>[] {
  const fields = new Set<string>();
  for (const entry of entries) for (const field in entry.fields) if (field !== written) fields.add(field);
  const names = new Set(taken.map((name) => name.toUpperCase()));
  return [...fields].map((field) => {
    let name = field;
    while (names.has(name.toUpperCase())) name = `SOURCE_${name}`;
    names.add(name.toUpperCase());
    return column(name, ({ entry }) => (Object.hasOwn(entry.fields, field) ? entry.fields[field] : ""));
  });
}

/** The header, then each row. */
export function* cellsOf<Row>(rows: Iterable<Row>, columns: Column<Row>[]): Generator<string[]> {
  yield columns.map(({ name }) => name);
  for (const row of rows) yield columns.map(({ value }) => value(row));
}

/** A cell such as `"a ""b"""` ends in a space, so that it is not read back as a spreadsheet's quoting. */
const literal = (cell: string) =>
  cell.startsWith('"') && cell.endsWith('"') && cell.includes('""') ? `${cell} ` : cell;

/** Unquoted, so a tab or line break inside a value becomes a space. */
export const tsvLine = (cells: string[]) => `${cells.map(cleanText).map(literal).join("\t")}\n`;

export function* tsv(table: Iterable<string[]>): Generator<string> {
  for (const cells of table) yield tsvLine(cells);
}

export const threeDecimals = (value: number | undefined) => value?.toFixed(3) ?? "";
