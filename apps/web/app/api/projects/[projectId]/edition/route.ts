import { getEdition } from "@etymon/server/projects/get-edition";
import { route } from "@/http/route";

export const GET = route<"projectId">(({ actor, projectId }) => getEdition(actor, projectId));
