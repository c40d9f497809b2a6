"use client";

import { isWaiting } from "@etymon/judgments/standing";
import { Columns2, Merge } from "lucide-react";
import { parseAsArrayOf, parseAsString, useQueryState } from "nuqs";
import { useState } from "react";
import { Button, buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { toggled } from "@/ui/toggled";
import { ExportButton } from "../export/export-button";
import { useLayer } from "../layer/use-layer";
import { useCanJudge, useProject } from "../projects/use-project";
import { DealOutLink } from "../sessions/deal-out-link";
import { BulkAccept } from "./bulk-accept";
import { FilterBar } from "./filter-bar";
import type { GroupIndex } from "./group-index";
import type { Group } from "./groups";
import { messages } from "./messages";
import { type Selection, SelectionContext } from "./selection";
import { SetsTable } from "./sets-table";
import { useListing } from "./use-listing";
import type { View } from "./view";
import { NoGroups, WithGroups } from "./with-groups";

interface BarProps {
  index: GroupIndex;
  selected: Group[];
  /** What a bulk accept takes while nothing is selected. */
  shown: Group[];
  /** The list is still that of an earlier search. */
  isStale: boolean;
  onClear(): void;
}

function SelectionBar({ index, selected, shown, isStale, onClear }: BarProps) {
  const t = useMessages(messages);
  const layer = useLayer();
  const { id } = useProject();
  const canJudge = useCanJudge();
  const waiting = (selected.length ? selected : shown).filter((group) => isWaiting(group.status));
  const isPair = selected.length === 2 && selected.every((group) => group.status === "accepted");
  const merge = () =>
    layer.give({ type: "merge", level: index.level, groups: selected.map((group) => group.members) }) && onClear();
  return (
    <div className="flex h-11 shrink-0 items-center gap-2 border-rule border-t px-4">
      <p className="truncate text-muted">{selected.length ? t.selected(selected.length) : t.tableHint}</p>
      {selected.length > 0 && (
        <Button small tone="quiet" onClick={onClear}>
          {t.clear}
        </Button>
      )}
      <span className="mr-auto" />
      {isPair && (
        <Link href={`/projects/${id}/sets/${selected[0].key}?with=${selected[1].key}`} className={buttonClass()}>
          <Columns2 /> {t.sideBySide}
        </Link>
      )}
      {canJudge && selected.length > 1 && (
        <Button onClick={merge}>
          <Merge /> {t.merge(selected.length)}
        </Button>
      )}
      {canJudge && (
        <BulkAccept groups={waiting} onAccepted={onClear} hidden={!waiting.length} disabled={isStale}>
          {selected.length ? t.acceptSelected(waiting.length) : t.acceptAll(waiting.length)}
        </BulkAccept>
      )}
    </div>
  );
}

function Sets({ index }: { index: GroupIndex }) {
  const listing = useListing(index);
  const { view, setView, query, shown } = listing;
  const { seat } = useProject();
  const [keys, setKeys] = useQueryState("selected", parseAsArrayOf(parseAsString).withDefault([]));
  const [picked, setPicked] = useState<Selection["picked"]>(null);
  const selected = keys.flatMap((key) => index.find(key) ?? []);
  const toggle = (key: string) => setKeys((keys) => toggled(keys, key));
  return (
    <main className="flex min-h-0 flex-1 flex-col">
      <FilterBar listing={listing}>
        {isWaiting(view.status) && shown.length > 0 && <DealOutLink query={query} />}
        {!seat && <ExportButton />}
      </FilterBar>
      {shown.length > 0 ? (
        <SelectionContext value={{ index, query, keys, toggle, picked, setPicked }}>
          <SetsTable
            key={query}
            groups={shown}
            sorting={view.sort ? [{ id: view.sort, desc: view.desc }] : []}
            onSort={([first]) => setView({ sort: (first?.id ?? null) as View["sort"], desc: first?.desc ?? null })}
          />
        </SelectionContext>
      ) : (
        <div className="flex-1">
          <NoGroups listing={listing} />
        </div>
      )}
      <SelectionBar
        index={index}
        selected={selected}
        shown={shown}
        isStale={listing.search.pending}
        onClear={() => setKeys(null)}
      />
    </main>
  );
}

export const SetsScreen = () => <WithGroups screen={Sets} />;
