import { Command } from "commander";

async function withAccounts<Value>(
  work: (accounts: typeof import("@etymon/server/accounts/administer")) => Promise<Value>,
) {
  const { withDatabase } = await import("@etymon/server/launcher/with-database");
  return withDatabase(async () => work(await import("@etymon/server/accounts/administer")));
}

export const userCommand = new Command("user").description(
  "list accounts and reset passwords, whether or not Etymon is running",
);

userCommand
  .command("list")
  .description("print each account's email and name")
  .action(async () => {
    for (const { email, name, administrator } of await withAccounts(({ readAccounts }) => readAccounts())) {
      console.log(`${email}\t${name}${administrator ? "\tadministrator" : ""}`);
    }
  });

userCommand
  .command("reset-password <email>")
  .description("give an account a new, random password, and end its sessions and tokens")
  .action(async (email: string) => {
    const { name, password } = await withAccounts(({ resetPasswordOf }) => resetPasswordOf(email));
    console.log(`New password for ${name}: ${password}\nThey can change it under "Your account".`);
  });
