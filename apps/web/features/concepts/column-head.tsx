import { KeyHint } from "@/ui/key-button";
import { COLUMN_KEYS } from "@/ui/keys";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import { messages as queueMessages } from "../queue/messages";
import type { GroupIndex } from "../review/group-index";
import { hasTitle, SetTitle } from "../review/set-title";
import { percent } from "../review/view";
import { messages } from "./messages";
import type { Column } from "./sorting";
import type { SortingState } from "./use-sorting";

interface Props {
  index: GroupIndex;
  state: SortingState;
  column: Column;
  position: number;
}

/** A set's key and size, and where it stands. That leads to its card or its page, which have the evidence. */
export function ColumnHead({ index, state: { sorting, handling }, column: { key, members, group }, position }: Props) {
  const t = useMessages(messages);
  const queue = useMessages(queueMessages);
  const project = useProject();
  const name = COLUMN_KEYS[position];
  const set = group && index.judgments.rows.sets.get(group.key);
  const isAsItWas = group?.members.length === members.length && members.every((m) => group.members.includes(m));
  return (
    <span className="flex items-center gap-1.5 whitespace-nowrap">
      <button
        type="button"
        disabled={!handling}
        aria-keyshortcuts={name}
        title={sorting.picked.length ? t.bringHere : t.pickColumn}
        onClick={() => handling?.choose(key, members)}
        className="flex items-center gap-1.5 font-medium text-ink not-disabled:cursor-pointer"
      >
        {handling && name && <KeyHint name={name} />}
        {t.set(position + 1)}
        <span className="font-normal text-muted tabular-nums">×{members.length}</span>
      </button>
      {isAsItWas ? (
        <Link
          href={`/projects/${project.id}/${set ? `sets/${set.id}` : `queue?proposal=${group.number}`}`}
          className="max-w-28 truncate underline decoration-edge underline-offset-3 hover:decoration-accent"
        >
          {group.status === "open" ? (
            group.confidence === undefined ? (
              t.proposed
            ) : (
              queue.confidence(percent(group.confidence))
            )
          ) : set && hasTitle(set) ? (
            <SetTitle set={set} />
          ) : (
            queue.statuses[group.status]
          )}
        </Link>
      ) : (
        t.changed
      )}
    </span>
  );
}
