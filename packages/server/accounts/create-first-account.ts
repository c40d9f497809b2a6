import { InputError } from "@etymon/engine/input-error";
import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import { db } from "../database/client";
import { textField } from "../text-field";
import { SETUP_TOKEN } from "./create-setup-link";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./password-rules";

export const firstAccountSchema = z.object({
  token: textField(100),
  name: textField(100).min(1),
  email: z.email().toLowerCase(),
  password: z.string().min(MIN_PASSWORD_LENGTH).max(MAX_PASSWORD_LENGTH),
});

/** Spends the launcher's one-time link on the installation's first account, which administers it. */
export async function createFirstAccount({ token, name, email, password }: z.infer<typeof firstAccountSchema>) {
  await db().$transaction(async (tx) => {
    const spent = await tx.setting.deleteMany({ where: { name: SETUP_TOKEN, value: token } });
    if (!spent.count || (await tx.user.count())) {
      throw new InputError({
        en: "This link has been used or is incomplete. Sign in, or copy the whole link from the terminal.",
        es: "Este enlace ya se usó o está incompleto. Inicie sesión, o copie el enlace entero de la terminal.",
      });
    }
    const { id } = await tx.user.create({ data: { name, email, administrator: true } });
    await tx.account.create({
      data: { userId: id, accountId: id, providerId: "credential", password: await hashPassword(password) },
    });
  });
}
