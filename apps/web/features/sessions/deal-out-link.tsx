import { Users } from "lucide-react";
import { buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { useCanCurate, useProject } from "../projects/use-project";
import { messages } from "./messages";

/** Leads from the table of sets to a new session with the same filters. */
export function DealOutLink({ query }: { query: string }) {
  const t = useMessages(messages);
  const { id } = useProject();
  if (!useCanCurate()) return null;
  return (
    <Link href={`/projects/${id}/sessions/new${query}`} title={t.fromTableHint} className={buttonClass()}>
      <Users /> {t.fromTable}
    </Link>
  );
}
