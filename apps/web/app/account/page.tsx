import { getAccount } from "@etymon/server/accounts/administer";
import { AccountScreen } from "@/features/accounts/account-screen";
import { TopBar } from "@/features/accounts/top-bar";
import { asActor } from "@/http/page-access";

export default function AccountPage() {
  return asActor(async (actor) => (
    <>
      <TopBar user={actor} />
      <AccountScreen {...(await getAccount(actor))} />
    </>
  ));
}
