import type { Command } from "@etymon/judgments/command";
import { among, entryOf, without } from "@etymon/judgments/member";
import { isWaiting } from "@etymon/judgments/standing";
import { createColumnHelper, type SortingState } from "@tanstack/react-table";
import { ArrowUpRight, Check, Split, X } from "lucide-react";
import { useMemo } from "react";
import { Button, buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { toggled } from "@/ui/toggled";
import { type features, VirtualTable } from "@/ui/virtual-table";
import { SuggestedProtoform } from "../correspondences/suggested-protoform";
import { useEntries, useEntryCache } from "../entries/use-entries";
import { useLayer } from "../layer/use-layer";
import { useCanJudge, useProject } from "../projects/use-project";
import { GroupWords, heightOfWords } from "./group-words";
import { canReject, type Group } from "./groups";
import { listWords } from "./listed-words";
import { messages } from "./messages";
import { useSelection } from "./selection";
import { hasTitle, SetTitle } from "./set-title";
import { MOST_WORDS_AT_ONCE, useAlignedWords } from "./use-aligned-words";
import { percent, SORT_VALUES } from "./view";
import { WordTags } from "./word-tags";

function usePicked({ key, members }: Group) {
  const { picked } = useSelection();
  return picked?.key === key ? among(members, picked.members) : [];
}

function SelectCell({ group }: { group: Group }) {
  const t = useMessages(messages);
  const { keys, toggle } = useSelection();
  return (
    <label className="flex h-6 cursor-pointer items-center gap-2 text-muted tabular-nums">
      <input
        type="checkbox"
        aria-label={t.select}
        checked={keys.includes(group.key)}
        onChange={() => toggle(group.key)}
      />
      {group.confidence !== undefined && `${percent(group.confidence)}%`}
    </label>
  );
}

const hasSuggestion = ({ status, members }: Group) =>
  members.length > 1 && (status === "accepted" || isWaiting(status));

function WordsCell({ group }: { group: Group }) {
  const { index, setPicked } = useSelection();
  const layer = useLayer();
  const canJudge = useCanJudge();
  const picked = usePicked(group);
  const { members, sets, statuses, additions, places } = listWords(index, group);
  const words = useAlignedWords(members);
  return (
    <div className="overflow-x-auto">
      {sets.filter(hasTitle).map((set) => (
        <p key={set.id} className="pl-7.5 text-accent text-base">
          <SetTitle set={set} />
        </p>
      ))}
      {hasSuggestion(group) && !sets.some(({ protoform }) => protoform) && (
        <div className="flex h-6 pl-7.5">
          {words && (
            <SuggestedProtoform
              inList
              words={words}
              counts={(member) => (statuses.get(member) ?? "certain") === "certain"}
              onAccept={
                canJudge &&
                group.status === "accepted" &&
                ((protoform) => layer.give({ type: "annotate", set: { id: group.key }, protoform }))
              }
            />
          )}
        </div>
      )}
      {words ? (
        <GroupWords
          words={words}
          picked={picked}
          onPick={canJudge ? (member) => setPicked({ key: group.key, members: toggled(picked, member) }) : undefined}
          note={({ member, entry }) => (
            <WordTags
              status={statuses.get(member)}
              isNew={additions.includes(member)}
              place={places.get(member)}
              seemsLoan={entry.loan || index.loans.has(entry.id)}
            />
          )}
        />
      ) : (
        <div style={{ height: heightOfWords(members.length) }} />
      )}
    </div>
  );
}

/** An accepted set opens on its page, and any other group in the queue. */
function OpenLink({ group }: { group: Group }) {
  const t = useMessages(messages);
  const { id } = useProject();
  const { query } = useSelection();
  const isSet = group.status === "accepted";
  const path = isSet ? `sets/${group.key}` : `queue${query ? `${query}&` : "?"}proposal=${group.key}`;
  const label = isSet ? t.openSet : t.openInQueue;
  return (
    <Link
      href={`/projects/${id}/${path}`}
      aria-label={label}
      title={label}
      className={buttonClass({ tone: "quiet", small: true })}
    >
      <ArrowUpRight />
    </Link>
  );
}

function Decisions({ group }: { group: Group }) {
  const t = useMessages(messages);
  const layer = useLayer();
  const { index, setPicked } = useSelection();
  const { level } = index;
  const { members, status } = group;
  const moved = usePicked(group);
  const kept = without(members, moved);
  const give = (command: Command) => () => layer.give(command) && setPicked(null);
  if (moved.length) {
    return (
      <Button small tone="primary" disabled={!kept.length} onClick={give({ type: "split", level, kept, moved })}>
        <Split /> {t.split(moved.length)}
      </Button>
    );
  }
  return (
    <>
      {status !== "accepted" && (
        <Button small className="text-accent" onClick={give({ type: "accept", level, groups: [members] })}>
          <Check /> {t.accept}
        </Button>
      )}
      {canReject(group) && (
        <Button small tone="quiet" onClick={give({ type: "reject", level, members })}>
          <X /> {t.reject}
        </Button>
      )}
    </>
  );
}

function DecisionCell({ group }: { group: Group }) {
  const ids = group.members.map(entryOf);
  const entries = useEntries(ids);
  const canJudge = useCanJudge();
  // A definition that wraps moves the rows below it, so nothing can be pressed until the words are there.
  if (!ids.every((id) => entries.has(id))) return null;
  return (
    <div className="flex justify-end gap-1">
      {canJudge && <Decisions group={group} />}
      <OpenLink group={group} />
    </div>
  );
}

const column = createColumnHelper<typeof features, Group>();
const keyOf = (group: Group) => group.key;
const heightOf = (group: Group) => heightOfWords(group.members.length) + 17 + (hasSuggestion(group) ? 24 : 0);

export function SetsTable(props: { groups: Group[]; sorting: SortingState; onSort(sorting: SortingState): void }) {
  const t = useMessages(messages);
  const isUnranked = useProject().seat?.hideConfidence || props.groups[0].confidence === undefined;
  const { load } = useEntryCache();
  const columns = useMemo(
    () => [
      column.accessor(SORT_VALUES.confidence, {
        id: "confidence",
        header: isUnranked ? t.columns.choice : t.columns.confidence,
        enableSorting: !isUnranked,
        cell: ({ row }) => <SelectCell group={row.original} />,
      }),
      column.accessor(SORT_VALUES.words, {
        id: "words",
        header: t.columns.words,
        cell: ({ row }) => <WordsCell group={row.original} />,
      }),
      column.display({
        id: "decision",
        header: () => <div className="text-right">{t.columns.actions}</div>,
        cell: ({ row }) => <DecisionCell group={row.original} />,
      }),
    ],
    [t, isUnranked],
  );
  return (
    <VirtualTable
      label={t.sets}
      items={props.groups}
      columns={columns}
      widths="5rem minmax(0, 1fr) 14rem"
      keyOf={keyOf}
      heightOf={heightOf}
      onApproach={(near) => load(near.flatMap(({ members }) => members.slice(0, MOST_WORDS_AT_ONCE).map(entryOf)))}
      sorting={props.sorting}
      onSort={props.onSort}
    />
  );
}
