import { constants, createReadStream, rmSync } from "node:fs";
import { access, lstat, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { InputError } from "@etymon/engine/input-error";
import { MAX_FILE_BYTES } from "@etymon/formats/limits";
import type { SourceFile } from "@etymon/formats/read-grid";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EEXIST: "it is a file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EROFS: "its disk is read-only",
  ENOSPC: "the disk is full",
  EPIPE: "the program that was reading it has stopped",
};

export const refusal = (what: string) => (error: Partial<NodeJS.ErrnoException>) => {
  throw new InputError(`${what}: ${CAUSES[error.code ?? ""] ?? error.message}.`);
};

/** Reads one byte past the size limit at most, which is enough for the readers to refuse the file. */
export async function readSource(path: string): Promise<SourceFile> {
  const stream = createReadStream(path, { end: MAX_FILE_BYTES, highWaterMark: 1 << 20 });
  return { name: path, bytes: await buffer(stream).catch(refusal(`${path} cannot be read`)) };
}

/** Checks, before any work is done, that the output can be written and would replace no input. */
export async function checkOutput(out: string, inputs: string[], kind: "file" | "folder" = "file"): Promise<void> {
  const refuse = refusal(`${out} cannot be written`);
  const existing = await stat(out).catch(() => null);
  if (kind === "file" && (existing?.isDirectory() || out.endsWith("/"))) refuse({ code: "EISDIR" });
  await access(existing ? out : join(dirname(out), sep), constants.W_OK).catch(refuse);
  const [target, ...sources] = await Promise.all([out, ...inputs].map((path) => realpath(path).catch(() => null)));
  if (target !== null && sources.includes(target))
    throw new InputError(`${out} is also an input, and would be overwritten. Give --out another name.`);
}

/**
 * A file is replaced only once all of the new one is written, and Ctrl-C leaves no part of it. A pipe, a device or a
 * link is written through.
 */
export async function writeOutput(out: string, content: string | Iterable<Uint8Array>): Promise<void> {
  const refuse = refusal(`${out} cannot be written`);
  const existing = await lstat(out).catch(() => null);
  if (existing && !existing.isFile()) return writeFile(out, content).catch(refuse);
  const partial = `${out}.${process.pid}.part`;
  const discard = () => {
    rmSync(partial, { force: true });
    process.kill(process.pid, "SIGINT");
  };
  process.once("SIGINT", discard);
  await writeFile(partial, content, { mode: existing?.mode })
    .then(() => rename(partial, out))
    .catch(refuse)
    .finally(() => {
      process.off("SIGINT", discard);
      return rm(partial, { force: true });
    });
}
