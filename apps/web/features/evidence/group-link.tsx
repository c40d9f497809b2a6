import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { useJudgments } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { hasTitle, SetTitle } from "../review/set-title";
import { messages } from "./messages";

/** Names an accepted set or else a proposal, and leads to it. */
export function GroupLink({
  setId,
  proposal,
  onClick,
}: {
  setId: string | null;
  proposal: number | null;
  onClick?(): void;
}) {
  const t = useMessages(messages);
  const { id } = useProject();
  const set = useJudgments().judgments.resolve(setId ?? "");
  if (!set && !proposal) return null;
  return (
    <Link
      href={`/projects/${id}/${set ? `sets/${set.id}` : `queue?proposal=${proposal}`}`}
      onClick={onClick}
      className="text-[13px] text-accent underline-offset-2 hover:underline"
    >
      {set ? hasTitle(set) ? <SetTitle set={set} /> : t.accepted : t.proposal(proposal ?? 0)}
    </Link>
  );
}
