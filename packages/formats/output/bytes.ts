import { Zip, ZipDeflate } from "fflate";

/** A file as it is written, in order, so that it is never whole in memory. */
export type Pieces = Iterable<string | Uint8Array>;

/** Files by their paths. */
export type Folder = Record<string, Pieces>;

const CHUNK_CHARACTERS = 1 << 18;

/** Text becomes UTF-8, gathered into chunks. */
export function* toBytes(pieces: Pieces): Generator<Uint8Array> {
  let text = "";
  for (const piece of pieces) {
    if (typeof piece === "string") text += piece;
    if (text && (typeof piece !== "string" || text.length >= CHUNK_CHARACTERS)) {
      yield Buffer.from(text);
      text = "";
    }
    if (typeof piece !== "string") yield piece;
  }
  if (text) yield Buffer.from(text);
}

/** Every file has the same date, so that the archive's bytes depend on its content alone. */
export function* zip(folder: Folder): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const archive = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for (const [path, pieces] of Object.entries(folder)) {
    const file = new ZipDeflate(path, { level: 1 });
    file.mtime = "2000-01-01T12:00:00";
    archive.add(file);
    for (const bytes of toBytes(pieces)) {
      file.push(bytes);
      if (ready.length) yield Buffer.concat(ready.splice(0));
    }
    file.push(new Uint8Array(0), true);
  }
  archive.end();
  yield Buffer.concat(ready);
}
