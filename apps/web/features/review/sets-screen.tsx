"use client";

import { entryOf } from "@etymon/judgments/member";
import { Merge } from "lucide-react";
import Link from "next/link";
import { parseAsBoolean, parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { useEffect, useMemo } from "react";
import { Button, buttonClass } from "@/ui/button";
import { Input } from "@/ui/fields";
import { useLocale, useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { EmptyState } from "@/ui/page";
import { ExportButton } from "../export/export-button";
import { useEntrySearch } from "../lexicon/use-entry-search";
import { useLevel, useProject } from "../projects/use-project";
import { WithLayer } from "../workspace/layer-provider";
import { useLayer } from "../workspace/use-layer";
import { type Group, STATUSES, type Status } from "./groups";
import { messages } from "./messages";
import { clearSelection, useSelection } from "./selection";
import { SetsTable, SORT_VALUES } from "./sets-table";
import { useGroups } from "./use-groups";

const VIEW = {
  status: parseAsStringLiteral(STATUSES).withDefault("open"),
  q: parseAsString.withDefault(""),
  sort: parseAsStringLiteral(Object.keys(SORT_VALUES)),
  desc: parseAsBoolean.withDefault(false),
};

function MergeBar({ groups }: { groups: Record<Status, Group[]> }) {
  const t = useMessages(messages);
  const layer = useLayer();
  const level = useLevel();
  const keys = useSelection((selection) => selection.groups);
  const selected = keys.flatMap((key) => STATUSES.flatMap((status) => groups[status].find((g) => g.key === key) ?? []));
  if (!selected.length) return <p className="mr-auto truncate text-muted">{t.splitHint}</p>;
  const merge = () => layer.give({ type: "merge", level, groups: selected.map((g) => g.members) }) && clearSelection();
  return (
    <div className="mr-auto flex min-w-0 items-center gap-2">
      {selected.length > 1 ? (
        <Button tone="primary" onClick={merge}>
          <Merge /> {t.merge(selected.length)}
        </Button>
      ) : (
        <p className="truncate text-muted">{t.mergeHint}</p>
      )}
      <Button tone="quiet" onClick={clearSelection}>
        {t.clear}
      </Button>
    </div>
  );
}

function Sets({ groups }: { groups: Record<Status, Group[]> }) {
  const t = useMessages(messages);
  const locale = useLocale();
  const { id, runId } = useProject();
  const [{ status, q, sort, desc }, setView] = useQueryStates(VIEW);
  const { ids } = useEntrySearch({ text: q });
  const matches = useMemo(() => ids && new Set(ids), [ids]);
  const matching = useMemo(() => {
    const hasMatch = (group: Group) => !matches || group.members.some((member) => matches.has(entryOf(member)));
    return Object.fromEntries(STATUSES.map((each) => [each, groups[each].filter(hasMatch)]));
  }, [groups, matches]);
  const shown = useMemo(() => {
    const value = sort && SORT_VALUES[sort];
    return value ? matching[status].toSorted((a, b) => (value(a) - value(b)) * (desc ? -1 : 1)) : matching[status];
  }, [matching, status, sort, desc]);
  useEffect(() => clearSelection, []);

  return (
    <main className="flex min-h-0 flex-1 flex-col">
      <div className="flex items-center gap-3 px-4 py-2">
        <div className="flex shrink-0 overflow-hidden rounded border border-edge">
          {STATUSES.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === status}
              onClick={() => setView({ status: each })}
              className="h-7.5 cursor-pointer bg-sheet px-3 -outline-offset-2 aria-pressed:bg-accent aria-pressed:text-sheet"
            >
              {t.statuses[each]} <span className="tabular-nums">{matching[each].length.toLocaleString(locale)}</span>
            </button>
          ))}
        </div>
        <Input
          type="search"
          className="w-60 shrink-0"
          aria-label={t.search}
          placeholder={t.search}
          maxLength={200}
          value={q}
          onChange={({ target }) => setView({ q: target.value })}
        />
        <MergeBar groups={groups} />
        <ExportButton />
      </div>
      {shown.length > 0 ? (
        <SetsTable
          key={`${status} ${q} ${sort} ${desc}`}
          groups={shown}
          sorting={sort ? [{ id: sort, desc }] : []}
          onSort={([first]) => setView({ sort: first?.id ?? null, desc: first?.desc ?? null })}
        />
      ) : (
        <EmptyState text={!runId ? t.noRun : matches ? t.noMatch : t.empty[status]}>
          {!runId && (
            <Link href={`/projects/${id}`} className={buttonClass({ tone: "primary" })}>
              {t.findCognates}
            </Link>
          )}
        </EmptyState>
      )}
    </main>
  );
}

function LoadedSets() {
  const t = useMessages(common);
  const { runId } = useProject();
  const groups = useGroups();
  return groups ? <Sets key={runId} groups={groups} /> : <EmptyState text={t.loading} />;
}

export function SetsScreen() {
  return (
    <WithLayer>
      <LoadedSets />
    </WithLayer>
  );
}
