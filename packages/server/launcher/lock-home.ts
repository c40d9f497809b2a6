import { createHash } from "node:crypto";
import { once } from "node:events";
import { realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { InputError } from "@etymon/engine/input-error";

/**
 * Makes this process the only launcher of `home` for as long as it lives. The lock is a local socket, which unlike a
 * file cannot be left held by a crash or a power cut. Whoever finds it taken is told the holder's address.
 */
export async function lockHome(home: string, url: string): Promise<void> {
  const name = `etymon-${createHash("sha256").update(realpathSync.native(home)).digest("hex").slice(0, 24)}`;
  const socketFile = join(tmpdir(), name);
  const address = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` }[process.platform as string] ?? socketFile;

  const holder = await text(connect(address)).catch(() => undefined);
  if (holder !== undefined) throw alreadyRunning(home, holder);
  rmSync(socketFile, { force: true });

  const lock = createServer((socket) => socket.on("error", () => {}).end(url));
  await once(lock.listen(address).unref(), "listening").catch(async (error) => {
    throw error.code === "EADDRINUSE" ? alreadyRunning(home, await text(connect(address))) : error;
  });
}

function alreadyRunning(home: string, url: string): InputError {
  return new InputError(`Etymon is already running on ${home}. Open ${url}, or stop that one first.`);
}
