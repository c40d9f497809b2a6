import { chownSync } from "node:fs";

/**
 * Whom PostgreSQL's programs run as, in the form that `spawn` takes. They refuse to run as root, so root lends them
 * an unprivileged account that every system has: `daemon` on macOS, `nobody` elsewhere.
 */
export const account: { uid: number; gid: number } | undefined =
  process.getuid?.() !== 0
    ? undefined
    : process.platform === "darwin"
      ? { uid: 1, gid: 1 }
      : { uid: 65534, gid: 65534 };

export function giveToAccount(path: string): void {
  if (account) chownSync(path, account.uid, account.gid);
}
