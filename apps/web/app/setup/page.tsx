import { hasAccounts } from "@etymon/server/accounts/create-setup-link";
import { redirect } from "next/navigation";
import { connection } from "next/server";
import { FirstAccount } from "@/features/accounts/first-account";

export default async function SetupPage() {
  await connection();
  if (await hasAccounts()) redirect("/sign-in");
  return <FirstAccount />;
}
