import { db } from "../database/client";

const MAX_TRIES = 10;
const WINDOW_MS = 60_000;

/**
 * Counts a try at an account's password, from whatever address and through whichever web process. It is counted before
 * it is checked, so that tries sent at once gain nothing.
 */
export async function mayTryPassword(email: string): Promise<boolean> {
  await db().passwordTries.deleteMany({ where: { since: { lt: new Date(Date.now() - WINDOW_MS) } } });
  const { count } = await db().passwordTries.upsert({
    where: { email },
    create: { email, count: 1, since: new Date() },
    update: { count: { increment: 1 } },
  });
  return count <= MAX_TRIES;
}

export const forgetTries = (email: string) => db().passwordTries.deleteMany({ where: { email } });
