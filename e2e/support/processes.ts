import { execFileSync } from "node:child_process";

export interface Process {
  pid: number;
  parent: number;
  command: string;
}

/** Those that have ended but are not yet reaped do not count. */
function livingProcesses(): Process[] {
  const lines = execFileSync("ps", ["-Awwo", "pid=,ppid=,stat=,args="], { encoding: "utf8" }).trim().split("\n");
  return lines.flatMap((line) => {
    const [pid, parent, state, ...command] = line.trim().split(/\s+/);
    return state.startsWith("Z") ? [] : { pid: Number(pid), parent: Number(parent), command: command.join(" ") };
  });
}

export function descendants(pid: number, all = livingProcesses()): Process[] {
  return all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendants(child.pid, all)]);
}

export function stillAlive(processes: Process[]): Process[] {
  return livingProcesses().filter(({ pid }) => processes.some((other) => other.pid === pid));
}
