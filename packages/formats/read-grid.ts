import { parseDelimited } from "./csv/parse";
import { isWorkbook, isZip, syntaxOf } from "./input/recognise";
import { decodeText } from "./input/text";
import { MAX_FILE_BYTES } from "./limits";
import { LIMITS, REFUSALS } from "./messages/refusals";
import { fileProblem, Refusal } from "./problems";
import type { Grid } from "./table/row";

export interface SourceFile {
  /** Its name or path. */
  name: string;
  bytes: Uint8Array;
}

async function cellsIn({ name, bytes }: SourceFile): Promise<Grid> {
  if (bytes.length > MAX_FILE_BYTES) throw new Refusal(LIMITS.fileSize);
  const packed = isZip(bytes) ? await (await import("./input/zip")).openZip(bytes) : null;
  if (packed && isWorkbook(packed)) return (await import("./xlsx/read")).readLikeliestSheet(packed);
  const decoded = !packed && decodeText(bytes);
  if (!decoded || syntaxOf(decoded.text, name) !== "table") throw new Refusal(REFUSALS.notTable);
  return parseDelimited(decoded.text);
}

/** The cells of a CSV, TSV or xlsx file that need not be a dictionary, such as a table of codes. */
export async function readGrid(file: SourceFile): Promise<Grid> {
  try {
    const grid = await cellsIn(file);
    return grid.rows.length + grid.errors.length > 0 ? grid : { ...grid, errors: [fileProblem(REFUSALS.empty)] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { rows: [], separator: null, errors: [error.problem] };
  }
}
