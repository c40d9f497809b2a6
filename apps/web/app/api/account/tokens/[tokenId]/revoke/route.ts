import { revokeToken } from "@etymon/server/tokens/tokens";
import { route } from "@/http/route";

export const POST = route<"tokenId">(({ actor, tokenId }) => revokeToken(actor, tokenId));
