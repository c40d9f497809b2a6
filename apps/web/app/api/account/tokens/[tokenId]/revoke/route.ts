import { revokeToken } from "@etymon/server/accounts/tokens";
import { route } from "@/http/route";

export const POST = route<"tokenId">(({ actor, tokenId }) => revokeToken(actor, tokenId));
