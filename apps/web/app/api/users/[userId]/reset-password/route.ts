import { resetPassword } from "@etymon/server/accounts/administer";
import { route } from "@/http/route";

export const POST = route<"userId">(({ actor, userId }) => resetPassword(actor, userId));
