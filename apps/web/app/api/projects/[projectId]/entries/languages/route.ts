import { listEntryLanguages } from "@etymon/server/lexicon/list-entry-languages";
import { route } from "@/http/route";

export const GET = route<"projectId">(({ actor, projectId }) => listEntryLanguages(actor, projectId));
