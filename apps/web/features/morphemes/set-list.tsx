import { entryOf } from "@etymon/judgments/member";
import clsx from "clsx";
import { ArrowUpRight } from "lucide-react";
import { KeyHint } from "@/ui/key-button";
import { ROW_KEYS } from "@/ui/keys";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import type { GroupIndex } from "../review/group-index";
import { addressOf } from "../review/groups";
import { spell } from "./boundaries";
import { messages } from "./messages";
import { isJudged, type PartSet } from "./part-sets";
import { partClass } from "./set-look";
import type { PartsEditor } from "./use-parts-editor";

/** Each set by its number and its first part. A click, like its key, puts the cursor's part in it. */
export function SetList({ index, editor }: { index: GroupIndex; editor: PartsEditor }) {
  const t = useMessages(messages);
  const project = useProject();
  function sample({ members: [first] }: PartSet) {
    const word = editor.words.find(({ entry }) => entry.id === entryOf(first));
    const slice = word?.parts.sliceOf(first);
    return word && slice && spell(word.segments, slice);
  }
  return (
    <ul
      aria-label={t.sets}
      className="flex max-h-20 shrink-0 flex-wrap gap-1 overflow-y-auto border-rule border-b px-4 py-1.5 empty:hidden"
    >
      {[...editor.numbers].map(([set, number]) => {
        const { members, group } = set;
        const assign = editor.assignTo(set);
        const elsewhere = (group?.members.length ?? 0) - members.filter((m) => group?.members.includes(m)).length;
        const label = group && t.inSet(number, group.status === "accepted", group.members.length);
        return (
          <li
            key={number}
            className={clsx(
              partClass(
                number,
                members.every((m) => isJudged(index, m)),
              ),
              "items-center! px-0!",
            )}
          >
            <button
              type="button"
              aria-keyshortcuts={ROW_KEYS[number - 1]}
              aria-disabled={!assign}
              title={t.assign(number)}
              onClick={assign || undefined}
              className={clsx("flex h-6 items-center gap-1.5 px-1", assign && "cursor-pointer")}
            >
              <span className={clsx("font-sans font-semibold text-xs", number <= 10 && "sr-only")}>{number}</span>
              {ROW_KEYS[number - 1] && <KeyHint name={ROW_KEYS[number - 1]} />}
              {sample(set)}
              <span className="font-sans text-xs tabular-nums">{t.size(members.length, elsewhere)}</span>
            </button>
            {group && (
              <Link
                href={addressOf(project.id, group)}
                aria-label={label}
                title={label}
                className="grid size-6 place-items-center text-muted hover:text-ink"
              >
                <ArrowUpRight className="size-3.5" />
              </Link>
            )}
          </li>
        );
      })}
    </ul>
  );
}
