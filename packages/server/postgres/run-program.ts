import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join, parse } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { account, type Route } from "./account";

export const PROGRAMS = ["postgres", "initdb", "pg_ctl"] as const;
type Program = (typeof PROGRAMS)[number];

export interface Installation {
  /** The folder of the programs. */
  programs: string;
  /** The way to the cluster that they work on. */
  route?: Route;
}

export function programFile(folder: string, name: Program): string {
  return join(folder, process.platform === "win32" ? `${name}.exe` : name);
}

export function spawnProgram(
  { programs, route }: Installation,
  name: Program,
  args: string[],
  { output = "pipe", detached = false }: { output?: "pipe" | number; detached?: boolean } = {},
): ChildProcess {
  return spawn(programFile(programs, name), args, {
    ...account,
    cwd: parse(process.cwd()).root,
    // The C locale also keeps the messages that we look for in English.
    env: { ...process.env, LC_ALL: "C" },
    stdio: ["ignore", output, output, ...(route?.descriptors ?? [])],
    detached,
    windowsHide: true,
  });
}

/** Returns what the program printed, or fails with its own message. */
export async function runProgram(installation: Installation, name: Program, args: string[]): Promise<string> {
  const child = spawnProgram(installation, name, args);
  const [[status], output, errors] = await Promise.all([
    once(child, "exit"),
    text(child.stdout as Readable),
    text(child.stderr as Readable),
  ]);
  if (status !== 0) throw new Error(errors);
  return output;
}
