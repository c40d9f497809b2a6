import { hashPassword, verifyPassword } from "better-auth/crypto";
import { z } from "zod";
import { Forbidden, TooManyTries } from "../access/errors";
import type { Actor } from "../access/require-role";
import { db } from "../database/client";
import { passwordSchema } from "./create-account";
import { MAX_PASSWORD_LENGTH } from "./password-rules";
import { forgetTries, mayTryPassword } from "./password-tries";

export const passwordChangeSchema = z.object({
  current: z.string().max(MAX_PASSWORD_LENGTH),
  password: passwordSchema,
});

/** Stores a password, and ends the sessions that were opened with the old one. */
export async function setPassword(user: { id: string; email: string }, password: string, keptSessionId?: string) {
  await db().$transaction([
    db().account.updateMany({ where: { userId: user.id }, data: { password: await hashPassword(password) } }),
    db().session.deleteMany({ where: { userId: user.id, id: { not: keptSessionId } } }),
    forgetTries(user.email),
  ]);
}

export async function changePassword(
  actor: Actor,
  { current, password }: z.infer<typeof passwordChangeSchema>,
  sessionId?: string,
) {
  const { user, password: hash } = await db().account.findFirstOrThrow({
    where: { userId: actor.id },
    include: { user: true },
  });
  if (!(await mayTryPassword(user.email))) throw new TooManyTries();
  if (!hash || !(await verifyPassword({ hash, password: current }))) throw new Forbidden();
  await setPassword(user, password, sessionId);
}
