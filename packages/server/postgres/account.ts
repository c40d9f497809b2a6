import { chownSync, openSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "@etymon/engine/input-error";

const UNPRIVILEGED = process.platform === "darwin" ? { uid: 1, gid: 1 } : { uid: 65534, gid: 65534 };

/**
 * Whom PostgreSQL's programs run as, in the form that `spawn` takes. They refuse to run as root, so root lends them
 * an account that every system has: `daemon` on macOS, `nobody` elsewhere.
 */
export const account = process.getuid?.() === 0 ? UNPRIVILEGED : undefined;

export function giveToAccount(path: string): void {
  if (account) chownSync(path, account.uid, account.gid);
}

/** How a program that runs under the account gets to a folder. */
export interface Route {
  path: string;
  /** Descriptors for it to inherit, after the three standard ones. */
  descriptors: number[];
}

/**
 * The lent account cannot walk through a folder such as root's home, and those permissions are not ours to loosen.
 * On Linux it can be handed the one folder it needs, already open.
 */
export function routeTo(folder: string): Route {
  const closed = account && closedAncestor(realpathSync(folder));
  if (!closed) return { path: folder, descriptors: [] };
  if (process.platform === "linux") return { path: "/proc/self/fd/3", descriptors: [openSync(folder, "r")] };
  throw new InputError(
    `PostgreSQL cannot run as root, and no other account can enter ${closed}. ` +
      "Run Etymon as an ordinary user, or set ETYMON_HOME to a folder outside it.",
  );
}

function closedAncestor(folder: string): string | undefined {
  if (!(statSync(folder).mode & 0o001)) return folder;
  return dirname(folder) === folder ? undefined : closedAncestor(dirname(folder));
}
