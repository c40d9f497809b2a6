import type { Member } from "@etymon/judgments/member";
import type { JudgmentLevel } from "@etymon/judgments/rows";
import { tidyLines } from "@/ui/typed-text";
import { useDraft } from "@/ui/use-draft";
import { useLayer } from "../layer/use-layer";
import { useProject } from "../projects/use-project";

/** What a comment is about. */
export interface Subject {
  level: JudgmentLevel;
  members: Member[];
  /** The set that these words are, if they are one. */
  setId: string | null;
}

/** The comment that the person is writing on these words. `send` does nothing while it is blank. */
export function useCommentDraft({ level, members, setId }: Subject) {
  const layer = useLayer();
  const { layerId } = useProject();
  const [draft, setDraft] = useDraft(`${layer.user.id}/${layerId}/comment/${setId ?? members.toSorted().join()}`);
  const text = tidyLines(draft ?? "");

  function send() {
    const author = { id: layer.user.id, name: layer.user.name };
    const writtenAt = new Date().toISOString();
    if (text && layer.give({ type: "comment", level, members, setId, text, author, writtenAt })) setDraft(null);
  }
  return { draft, setDraft, text, send };
}
