import { buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { useCanCurate, useProject } from "../projects/use-project";
import { messages } from "./messages";

/** Leads a curator to the Import screen. */
export function ImportLink({ tone = "primary" }: { tone?: "primary" | "plain" }) {
  const t = useMessages(messages);
  const { id } = useProject();
  return (
    useCanCurate() && (
      <Link href={`/projects/${id}/import`} className={buttonClass({ tone })}>
        {t.link}
      </Link>
    )
  );
}
