import type { Member } from "@etymon/judgments/member";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { GroupWords } from "../review/group-words";
import { useAlignedWords } from "../review/use-aligned-words";
import { ColumnCounts } from "./column-counts";
import { Doubts } from "./doubts";
import { MeaningLinks } from "./meaning-links";
import { messages } from "./messages";
import { Part } from "./part";
import { useEvidence } from "./use-evidence";

interface Props {
  members: Member[];
  /** False where the aligned words and their counts are on screen already. */
  withAlignment?: boolean;
}

/** What speaks for and against any group of words: its correspondences, what links its meanings, and the doubts. */
export function Why({ members, withAlignment = true }: Props) {
  const t = useMessages(messages);
  const words = useAlignedWords(members);
  const { data: evidence, error } = useEvidence(members);
  if (members.length < 2) return <p className="text-muted">{t.oneWord}</p>;
  return (
    <div data-testid="why" className="@container grid grid-cols-1 gap-4">
      {withAlignment && words && (
        <Part title={t.sounds}>
          <div className="overflow-x-auto">
            <GroupWords
              words={words}
              below={
                evidence?.hasOtherSets
                  ? [t.withCorrespondence, <ColumnCounts key="counts" members={members} />]
                  : undefined
              }
            />
          </div>
        </Part>
      )}
      {evidence && !evidence.hasOtherSets && <p className="text-muted">{t.noOtherSets}</p>}
      {evidence ? (
        <div className="grid grid-cols-1 gap-x-8 gap-y-4 @2xl:grid-cols-2">
          <Part title={t.meanings}>
            <MeaningLinks evidence={evidence} />
          </Part>
          <Part title={t.doubts}>
            <Doubts evidence={evidence} members={members} />
          </Part>
        </div>
      ) : error ? (
        <ErrorNotice error={error} />
      ) : (
        <p className="text-muted">{t.preparing}</p>
      )}
    </div>
  );
}
