import Papa from "papaparse";
import { type Column, cellsOf } from "../output/columns";

export const TERMS = "http://cldf.clld.org/v1.0/terms.rdf#";

export interface CldfColumn<Row> extends Column<Row> {
  /** Its property in the CLDF ontology, if it has one. */
  term?: string;
  /** The file whose IDs it holds. */
  refers?: string;
  /** More of its CSVW description. */
  more?: Record<string, unknown>;
}

export const idColumn = <Row>(value: (row: Row) => string): CldfColumn<Row> => ({
  name: "ID",
  term: "id",
  value,
  more: { required: true, datatype: { base: "string", format: "[a-zA-Z0-9_\\-]+" } },
});

const ROWS_AT_ONCE = 1000;

function* csv(table: Iterable<string[]>): Generator<string> {
  const batch: string[][] = [];
  for (const cells of table) if (batch.push(cells) === ROWS_AT_ONCE) yield `${Papa.unparse(batch.splice(0))}\r\n`;
  if (batch.length) yield `${Papa.unparse(batch)}\r\n`;
}

/** A table's file and its description in the metadata, from one list of columns. */
export function cldfTable<Row>(url: string, component: string, rows: Iterable<Row>, columns: CldfColumn<Row>[]) {
  const foreignKeys = columns.flatMap(({ name, refers }) =>
    refers ? { columnReference: [name], reference: { resource: refers, columnReference: ["ID"] } } : [],
  );
  const tableSchema = {
    columns: columns.map(({ name, term, more }) => ({ name, propertyUrl: term && TERMS + term, ...more })),
    primaryKey: ["ID"],
    foreignKeys,
  };
  return { description: { url, "dc:conformsTo": TERMS + component, tableSchema }, file: csv(cellsOf(rows, columns)) };
}
