import { InputError } from "@etymon/engine/input-error";
import { db } from "../database/client";
import { createAccount, type NewAccount } from "./create-account";
import { SETUP_TOKEN } from "./create-setup-link";

/** Spends the launcher's one-time link on the installation's first account, which administers it. */
export async function createFirstAccount(account: NewAccount) {
  await db().$transaction(async (tx) => {
    const spent = await tx.setting.deleteMany({ where: { name: SETUP_TOKEN, value: account.token } });
    if (!spent.count || (await tx.user.count())) {
      throw new InputError({
        en: "This link has been used or is incomplete. Sign in, or copy the whole link from the terminal.",
        es: "Este enlace ya se usó o está incompleto. Inicie sesión, o copie el enlace entero de la terminal.",
      });
    }
    await createAccount(tx, account, { administrator: true });
  });
}
