import { hasAccounts } from "@etymon/server/accounts/create-setup-link";
import { redirect } from "next/navigation";
import { SignIn } from "@/features/accounts/sign-in";
import { currentActor } from "@/http/page-access";

export default async function SignInPage() {
  if (await currentActor()) redirect("/");
  return <SignIn hasAccounts={await hasAccounts()} />;
}
