import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "@etymon/engine/input-error";

/** These files list the commonest words first, and definitions hardly use the rest. */
const MOST_WORDS = 1_000_000;
const LONGEST_RECORD = 1 << 20;
const [NEWLINE, SPACE] = [10, 32];

/**
 * Reads the tokens' vectors from a word2vec file (binary if named .bin) or from the text format of fastText and GloVe,
 * gzipped or not. A token takes the vector of its own spelling or, failing that, of the first with capitals.
 */
export async function readVectorFile(path: string, tokens: readonly string[]) {
  const unreadable = () =>
    new InputError(`${path} is not a word2vec or fastText file of vectors. Of fastText's two files, name the .vec.`);
  const binary = /\.bin(\.gz)?$/i.test(path);
  const file = createReadStream(path, { highWaterMark: LONGEST_RECORD });
  // Errors reach the loop below, through the stream that it reads.
  const stream = /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file;

  const wanted = new Map(tokens.map((token, t) => [token, t]));
  const found = new Set<number>();
  let [dimensions, records] = [0, 0];
  let values = new Float32Array(0);
  let rest: Buffer = Buffer.alloc(0);

  for await (const chunk of withLastNewline(stream)) {
    const bytes = Buffer.concat([rest, chunk]);
    let at = 0;
    if (dimensions === 0 && bytes.includes(NEWLINE)) {
      const cells = bytes.toString("utf8", 0, bytes.indexOf(NEWLINE)).trim().split(" ");
      const isHeader = cells.length === 2;
      dimensions = isHeader ? Number(cells[1]) : cells.length - 1;
      if (!Number.isInteger(dimensions) || dimensions < 2 || dimensions > 4096 || (binary && !isHeader))
        throw unreadable();
      values = new Float32Array(tokens.length * dimensions);
      if (isHeader) at = bytes.indexOf(NEWLINE) + 1;
    }
    while (dimensions > 0) {
      const space = bytes.indexOf(SPACE, at);
      const end = binary ? space + 1 + 4 * dimensions : bytes.indexOf(NEWLINE, space);
      if (space < 0 || end < 0 || end > bytes.length) break;
      const word = bytes.toString("utf8", at, space).trim();
      const t = wanted.get(word.toLowerCase());
      if (records++ === 0 || t !== undefined) {
        const vector = binary
          ? Array.from({ length: dimensions }, (_, d) => bytes.readFloatLE(space + 1 + 4 * d))
          : bytes.toString("latin1", space, end).trim().split(" ").map(Number);
        if (vector.length !== dimensions || !vector.every(Number.isFinite)) throw unreadable();
        if (t !== undefined && (word === tokens[t] || !found.has(t))) values.set(vector, t * dimensions);
        if (t !== undefined) found.add(t);
      }
      at = end;
    }
    rest = bytes.subarray(at);
    if (rest.length > LONGEST_RECORD) throw unreadable();
    if (records >= MOST_WORDS) break;
  }
  if (records === 0) throw unreadable();
  if (found.size === 0 && tokens.length > 0)
    throw new InputError(`${path} has no word of the definitions. Name vectors for their language.`);
  return { dimensions, values };
}

async function* withLastNewline(stream: AsyncIterable<Buffer>) {
  yield* stream;
  yield Buffer.of(NEWLINE);
}
