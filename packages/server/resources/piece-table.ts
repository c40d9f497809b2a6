import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError } from "@etymon/engine/input-error";

/** Measured on the training families: 96 principal components tell related meanings as well as all 384. */
export const DIMENSIONS = 96;

/** A model's vectors for words and pieces of words. A piece that continues a word starts with "##". */
export interface PieceTable {
  pieces: string[];
  /** `DIMENSIONS` values per piece. */
  rows: Int8Array;
}

const LONGEST_PIECE = 24;

/** A token's vector is the sum of its pieces', cut greedily from the left. Long pieces carry most of the meaning. */
export function lookUpPieces({ pieces, rows }: PieceTable, tokens: readonly string[]): Float32Array {
  const numbers = new Map<string, number>();
  for (let piece = 0; piece < pieces.length; piece++) numbers.set(pieces[piece], piece);
  const values = new Float32Array(tokens.length * DIMENSIONS);
  tokens.forEach((token, t) => {
    for (let from = 0, to = 0; from < token.length; from = Math.max(to, from + 1)) {
      for (to = Math.min(token.length, from + LONGEST_PIECE); to > from; to--) {
        const piece = numbers.get((from > 0 ? "##" : "") + token.slice(from, to));
        if (piece === undefined) continue;
        for (let d = 0; d < DIMENSIONS; d++)
          values[t * DIMENSIONS + d] += rows[piece * DIMENSIONS + d] * (to - from) ** 2;
        break;
      }
    }
  });
  return values;
}

/** The file is the pieces, one on a line, then a NUL and the rows. It appears whole or not at all. */
export async function savePieceTable(path: string, { pieces, rows }: PieceTable): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${crypto.randomUUID()}`;
  await writeFile(partial, [`${pieces.join("\n")}\0`, rows]);
  await rename(partial, path);
}

export async function loadPieceTable(path: string): Promise<PieceTable> {
  const bytes = await readFile(path);
  const end = bytes.indexOf(0);
  const pieces = bytes.toString("utf8", 0, end).split("\n");
  const rows = new Int8Array(bytes.buffer, bytes.byteOffset + end + 1, bytes.length - end - 1);
  if (rows.length !== pieces.length * DIMENSIONS)
    throw new InputError(`The word vectors in ${path} are damaged. Delete that file.`);
  return { pieces, rows };
}
