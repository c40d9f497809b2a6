import type { ComponentProps } from "react";
import { KeyHint } from "@/ui/key-button";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { Correctable } from "../lexicon/correctable";
import { useCanJudge } from "../projects/use-project";
import { GroupWords, heightOfWords } from "../review/group-words";
import { WordTags } from "../review/word-tags";
import { messages } from "./messages";
import type { OpenSet } from "./use-open-set";
import type { Picks } from "./use-picks";

interface Props
  extends Pick<ComponentProps<typeof GroupWords>, "segments" | "below" | "narrow" | "rowProps" | "cursor"> {
  set: OpenSet;
  picks: Picks;
}

/** A set's words with their statuses, to be picked and corrected. */
export function SetWords({ set, picks, ...slots }: Props) {
  const t = useMessages(messages);
  const canJudge = useCanJudge();
  if (!set.listed.length) return <p className="px-3 py-6 text-center font-serif text-base text-muted">{t.emptied}</p>;
  if (!set.words) return <div style={{ height: heightOfWords(set.listed.length) }} />;
  return (
    <div className="overflow-x-auto p-2">
      <GroupWords
        words={set.words}
        picked={picks.set?.id === set.id ? picks.members : []}
        onPick={canJudge ? (member) => picks.toggle(set.id, member) : undefined}
        lead={({ member }) => {
          const name = canJudge && picks.keyOf(set.id, member);
          return <span className="flex w-6 text-muted">{name && <KeyHint name={name} />}</span>;
        }}
        text={({ entry }, field) => <Correctable entry={entry} field={field} />}
        note={({ member, entry, fit = "edited" }) => (
          <>
            {fit !== "edited" && <Tag tone={fit === "changed" ? "warning" : "plain"}>{t.fits[fit]}</Tag>}
            <WordTags status={set.statusOf(member)} seemsLoan={entry.loan} />
          </>
        )}
        {...slots}
      />
    </div>
  );
}
