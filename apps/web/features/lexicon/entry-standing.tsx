import type { EntryView } from "@etymon/server/lexicon/get-entries";
import { Check, Link2 } from "lucide-react";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { useJudgments } from "../layer/use-layer";
import { PartsStanding } from "../morphemes/word-parts";
import { useLevel, useProject } from "../projects/use-project";
import { addressOf } from "../review/groups";
import { hasTitle, SetTitle } from "../review/set-title";
import { useGroupIndex } from "../review/use-groups";
import { percent } from "../review/view";
import { messages } from "./messages";

/** The set that an entry is in, or else that it is confirmed alone, or else the proposal that holds it. */
function WordStanding({ id }: { id: number }) {
  const t = useMessages(messages);
  const project = useProject();
  const level = useLevel();
  const { judgments } = useJudgments();
  const group = useGroupIndex()?.groupOf(id);
  const set = judgments.setOf(level, id);
  if (judgments.isAlone(level, id)) {
    return (
      <>
        <Check className="mr-1 inline size-3.5" />
        {t.alone}
      </>
    );
  }
  if (!group) return null;
  const href = addressOf(project.id, group);
  return set ? (
    <Link href={href} className="font-medium text-accent hover:underline">
      <Link2 className="mr-1 inline size-3.5" />
      {hasTitle(set) ? <SetTitle set={set} /> : t.setOf(group.members.length)}
    </Link>
  ) : (
    <Link href={href} className="text-muted tabular-nums hover:underline">
      {t.proposed} {group.confidence !== undefined && `· ${percent(group.confidence)}%`}
    </Link>
  );
}

export const EntryStanding = ({ entry }: { entry: EntryView }) =>
  useLevel() === "morpheme" ? <PartsStanding entry={entry} /> : <WordStanding id={entry.id} />;
