import { parseDelimited } from "./csv/parse";
import { MAX_FILE_BYTES } from "./limits";
import type { Encoding } from "./options";
import { fileProblem } from "./problems";
import type { Grid } from "./table/row";
import { decodeText } from "./text";

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

const SAVE_AS_TABLE = "save it as CSV or TSV, with one entry in each row";

/** The cells of a tabular file, and the encoding in which they were read. */
export function readGrid({ name, bytes }: SourceFile, encoding?: Encoding): Grid & { encoding: Encoding | null } {
  const refusal = (cause: string) => ({ rows: [], separator: null, errors: [fileProblem(cause)], encoding: null });
  if (bytes.length > MAX_FILE_BYTES) {
    return refusal(`it is larger than ${MAX_FILE_BYTES / 1e6} MB, which is the limit for one file`);
  }
  if (/\.(docx?|odt|rtf|pdf)$/i.test(name)) {
    return refusal(`it is a document; copy its entries into a spreadsheet and ${SAVE_AS_TABLE}`);
  }
  const decoded = decodeText(bytes, encoding);
  if (!decoded) return refusal(`it is not a text file; ${SAVE_AS_TABLE}`);
  if (/^\s*(<[?!]|<(lift|html|TEI)\b|\\\w+ |[[{]\s*["{])/.test(decoded.text)) {
    return refusal(`it holds XML, JSON or Toolbox markers, not a table; ${SAVE_AS_TABLE}`);
  }
  const grid = parseDelimited(decoded.text);
  if (grid.rows.length === 0 && grid.errors.length === 0) return refusal("it is empty");
  return { ...grid, encoding: decoded.encoding };
}
