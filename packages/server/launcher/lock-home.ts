import { createHash } from "node:crypto";
import { once } from "node:events";
import { realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { text } from "node:stream/consumers";
import { InputError } from "@etymon/engine/input-error";

/** A launcher that is suspended, as by Ctrl-Z, still holds the lock but cannot answer. */
const ANSWER_MS = 2000;

/**
 * Makes this process the only launcher of `home` for as long as it lives. The lock is a local socket, which unlike a
 * file cannot be left held by a crash or a power cut. Whoever finds it taken is told the holder's address.
 */
export async function lockHome(home: string, url: string): Promise<void> {
  const name = `etymon-${createHash("sha256").update(realpathSync.native(home)).digest("hex").slice(0, 24)}`;
  // Not `tmpdir()`, which on macOS differs between a terminal and a scheduler.
  const socketFile = `/tmp/${name}`;
  const address = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` }[process.platform as string] ?? socketFile;

  await refuseIfHeld(home, address);
  if (address === socketFile) rmSync(socketFile, { force: true });

  const lock = createServer((socket) => socket.on("error", () => {}).end(url));
  await once(lock.listen(address).unref(), "listening").catch(async (error) => {
    await refuseIfHeld(home, address);
    throw error;
  });
}

async function refuseIfHeld(home: string, address: string): Promise<void> {
  const advice = await text(connect({ path: address, signal: AbortSignal.timeout(ANSWER_MS) })).then(
    (url) => `Open ${url}, or stop that one first.`,
    (error) => error.name === "AbortError" && "It does not answer. If Ctrl-Z suspended it, type `fg` in its terminal.",
  );
  if (advice) throw new InputError(`Etymon is already running on ${home}. ${advice}`);
}
