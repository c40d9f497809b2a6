import type { Command } from "@etymon/judgments/command";
import { createColumnHelper, type SortingState } from "@tanstack/react-table";
import { Check, Split, X } from "lucide-react";
import { useMemo } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { type features, VirtualTable } from "@/ui/virtual-table";
import { useLevel } from "../projects/use-project";
import { useLayer } from "../workspace/use-layer";
import { GroupWords, WORD_HEIGHT } from "./group-words";
import type { Group } from "./groups";
import { messages } from "./messages";
import { toggleGroup, toggleWord, useSelection } from "./selection";

function usePicked({ key, members }: Group) {
  const words = useSelection((selection) => (selection.words?.group === key ? selection.words.members : null));
  return members.filter((member) => words?.includes(member));
}

function SelectCell({ group }: { group: Group }) {
  const t = useMessages(messages);
  const selected = useSelection((selection) => selection.groups.includes(group.key));
  return (
    <label className="flex h-6 cursor-pointer items-center gap-2 text-muted tabular-nums">
      <input type="checkbox" aria-label={t.select} checked={selected} onChange={() => toggleGroup(group.key)} />
      {group.confidence !== undefined && `${Math.round(group.confidence * 100)}%`}
    </label>
  );
}

function WordsCell({ group }: { group: Group }) {
  return <GroupWords group={group} picked={usePicked(group)} onPick={(member) => toggleWord(group.key, member)} />;
}

function DecisionCell({ group }: { group: Group }) {
  const t = useMessages(messages);
  const layer = useLayer();
  const level = useLevel();
  const { members, status } = group;
  const moved = usePicked(group);
  const kept = members.filter((member) => !moved.includes(member));
  const give = (command: Command) => () => layer.give(command) && useSelection.setState({ words: null });
  return (
    <div className="flex justify-end gap-1.5">
      {moved.length > 0 ? (
        <Button small tone="primary" disabled={!kept.length} onClick={give({ type: "split", level, kept, moved })}>
          <Split /> {t.split(moved.length)}
        </Button>
      ) : (
        <>
          {status !== "accepted" && (
            <Button small className="text-accent" onClick={give({ type: "accept", level, groups: [members] })}>
              <Check /> {t.accept}
            </Button>
          )}
          {status !== "rejected" && (
            <Button small tone="quiet" onClick={give({ type: "reject", level, members })}>
              <X /> {t.reject}
            </Button>
          )}
        </>
      )}
    </div>
  );
}

const column = createColumnHelper<typeof features, Group>();
const keyOf = (group: Group) => group.key;
const heightOf = (group: Group) => group.members.length * WORD_HEIGHT + 17;

export const SORT_VALUES: Record<string, (group: Group) => number> = {
  confidence: (group) => group.confidence ?? 0,
  words: (group) => group.members.length,
};

export function SetsTable(props: { groups: Group[]; sorting: SortingState; onSort(sorting: SortingState): void }) {
  const t = useMessages(messages);
  const columns = useMemo(
    () => [
      column.accessor(SORT_VALUES.confidence, {
        id: "confidence",
        header: t.columns.confidence,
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
    [t],
  );
  return (
    <VirtualTable
      label={t.sets}
      items={props.groups}
      columns={columns}
      widths="5.5rem minmax(0, 1fr) 12rem"
      keyOf={keyOf}
      heightOf={heightOf}
      sorting={props.sorting}
      onSort={props.onSort}
    />
  );
}
