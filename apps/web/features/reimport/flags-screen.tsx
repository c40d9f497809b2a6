"use client";

import { entryOf } from "@etymon/judgments/member";
import type { Flag } from "@etymon/judgments/rows";
import { createColumnHelper } from "@tanstack/react-table";
import { useMemo } from "react";
import { Button, buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { EmptyState } from "@/ui/page";
import { type features, VirtualTable } from "@/ui/virtual-table";
import { useEntries } from "../entries/use-entries";
import { WithLayer } from "../layer/layer-provider";
import { useJudgments } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { OldAndNew, RecheckButton } from "./flag-line";
import { flagMessages } from "./flag-messages";
import { useFlags, useRecheck } from "./use-flags";

const NAMED_COMPANIONS = 4;

function LanguageCell({ flag: { entry } }: { flag: Flag }) {
  return <p className="truncate text-[13px] text-muted leading-6">{useEntries([entry]).get(entry)?.language}</p>;
}

function ChangeCell({ flag }: { flag: Flag }) {
  const t = useMessages(flagMessages);
  return (
    <>
      <OldAndNew flag={flag} /> {!flag.after && <span className="ml-2 text-[13px] text-warning">{t.retired}</span>}
    </>
  );
}

function JudgmentCell({ flag: { entry, level } }: { flag: Flag }) {
  const t = useMessages(flagMessages);
  const { id } = useProject();
  const { judgments } = useJudgments();
  const home = judgments.membershipsOfEntry(entry).find(({ setId }) => judgments.rows.sets.get(setId)?.level === level);
  const others = home
    ? judgments
        .membersOf(home.setId)
        .map(entryOf)
        .filter((other) => other !== entry)
    : [];
  const named = others.slice(0, NAMED_COMPANIONS);
  const entries = useEntries(named);
  return (
    <p className="truncate text-muted leading-6">
      {home ? `${t.inSet} ` : t.notInSet}
      {home && (
        <Link href={`/projects/${id}/sets/${home.setId}`} className="font-serif text-[15px] text-accent underline">
          {named.map((other) => entries.get(other)?.form ?? "…").join(", ") || "…"}
          {others.length > named.length && "…"}
        </Link>
      )}
    </p>
  );
}

const column = createColumnHelper<typeof features, Flag>();

function Flags() {
  const t = useMessages(flagMessages);
  const { id } = useProject();
  const unsorted = useFlags();
  const flags = useMemo(() => unsorted.toSorted((a, b) => a.entry - b.entry), [unsorted]);
  const recheck = useRecheck();
  const columns = useMemo(
    () => [
      column.display({
        id: "language",
        header: t.columns.language,
        cell: ({ row }) => <LanguageCell flag={row.original} />,
      }),
      column.display({ id: "change", header: t.columns.change, cell: ({ row }) => <ChangeCell flag={row.original} /> }),
      column.display({
        id: "judgment",
        header: t.columns.judgment,
        cell: ({ row }) => <JudgmentCell flag={row.original} />,
      }),
      column.display({
        id: "recheck",
        header: () => <span className="sr-only">{t.recheck}</span>,
        cell: ({ row }) => <RecheckButton flag={row.original} />,
      }),
    ],
    [t],
  );
  if (!flags.length) {
    return (
      <main>
        <EmptyState text={t.empty}>
          <Link href={`/projects/${id}/sets`} className={buttonClass()}>
            {t.toSets}
          </Link>
        </EmptyState>
      </main>
    );
  }
  return (
    <main className="flex min-h-0 flex-1 flex-col">
      <header className="flex items-center gap-2 px-4 py-3">
        <div className="mr-auto">
          <h2 className="font-serif text-xl">{t.title}</h2>
          <p className="text-muted">{t.introduction}</p>
        </div>
        {recheck && flags.length > 1 && (
          <Button onClick={() => recheck(flags.map(({ entry }) => entry))}>{t.recheckAll(flags.length)}</Button>
        )}
        <Link href={`/projects/${id}/queue?status=accepted&changed=true`} className={buttonClass({ tone: "primary" })}>
          {t.inQueue}
        </Link>
      </header>
      <VirtualTable
        label={t.title}
        items={flags}
        columns={columns}
        widths="8rem minmax(0, 1fr) 18rem 8.5rem"
        keyOf={(flag) => flag.id}
        heightOf={() => 42}
        sorting={[]}
        onSort={() => {}}
      />
    </main>
  );
}

export const FlagsScreen = () => (
  <WithLayer>
    <Flags />
  </WithLayer>
);
