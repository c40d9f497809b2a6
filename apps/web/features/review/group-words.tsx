import { joinSenses } from "@etymon/formats/senses";
import type { Member } from "@etymon/judgments/member";
import { Link2 } from "lucide-react";
import { useMessages } from "@/ui/locale";
import { Segments } from "@/ui/segments";
import { useLevel } from "../projects/use-project";
import { useJudgments } from "../workspace/use-layer";
import type { Group } from "./groups";
import { messages } from "./messages";
import { useAlignedWords } from "./use-aligned-words";

export const WORD_HEIGHT = 25;

interface Props {
  group: Group;
  picked: Member[];
  onPick(member: Member): void;
}

/** One line for each word: language, source spelling, aligned segments and the whole definition. */
export function GroupWords({ group, picked, onPick }: Props) {
  const t = useMessages(messages);
  const { judgments } = useJudgments();
  const level = useLevel();
  const words = useAlignedWords(group.members);
  if (!words) return <div style={{ height: group.members.length * WORD_HEIGHT }} />;
  return (
    <div className="grid grid-cols-[auto_6.5rem_minmax(9rem,max-content)_minmax(19rem,max-content)_minmax(10rem,1fr)] gap-x-3 overflow-x-auto">
      {words.map(({ member, entry, alignment, ignored }) => (
        <label
          key={member}
          data-entry={entry.id}
          className="group/word col-span-full grid cursor-pointer grid-cols-subgrid items-baseline rounded-xs px-1 py-px hover:bg-shade has-checked:bg-warning-wash"
        >
          <input
            type="checkbox"
            aria-label={t.pick(entry.form)}
            checked={picked.includes(member)}
            onChange={() => onPick(member)}
            className="translate-y-0.5 opacity-0 checked:opacity-100 focus-visible:opacity-100 group-hover/word:opacity-100"
          />
          <span className="truncate text-[13px] text-muted" title={entry.language}>
            {entry.language}
          </span>
          <span className="font-serif text-base leading-[23px]">
            {entry.form}
            {group.status === "open" && judgments.setOf(level, member) && (
              <span title={t.inSet}>
                <Link2 aria-label={t.inSet} className="ml-1.5 inline size-3.5 text-accent" />
              </span>
            )}
          </span>
          <Segments segments={alignment} ignored={ignored} />
          <span className="font-serif text-[15px] leading-[23px]">{joinSenses(entry.senses)}</span>
        </label>
      ))}
    </div>
  );
}
