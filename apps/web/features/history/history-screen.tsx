"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import { parseAsInteger, parseAsString, useQueryStates } from "nuqs";
import { Button } from "@/ui/button";
import { NamedOptions, Select } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { ErrorNotice } from "@/ui/notice";
import { EmptyState, PANEL } from "@/ui/page";
import { WithLayer } from "../layer/layer-provider";
import { ChangeList } from "./change-list";
import { Forms } from "./deed-text";
import { messages } from "./messages";
import { useHistory } from "./use-history";

const PAGE_SIZE = 50;

const VIEW = { page: parseAsInteger.withDefault(1), by: parseAsString, set: parseAsString, entry: parseAsInteger };

function History() {
  const t = useMessages(messages);
  const { loading } = useMessages(common);
  const [{ page, by, set, entry }, setView] = useQueryStates(VIEW, { history: "push" });
  const skip = Math.max(0, page - 1) * PAGE_SIZE;
  const about = { authorId: by ?? undefined, setId: set ?? undefined, entryId: entry ?? undefined };
  const { data, error } = useHistory({ skip, take: PAGE_SIZE, ...about });
  const isNarrowed = Boolean(by || set || entry);
  return (
    <main className="mx-auto flex min-h-0 w-full max-w-6xl flex-1 flex-col gap-3 px-6 py-4">
      <header className="flex items-center gap-3">
        <h2 className="font-serif text-xl">{t.history}</h2>
        <Select
          aria-label={t.person}
          value={by ?? ""}
          onChange={({ target }) => setView({ by: target.value || null, page: null })}
        >
          <option value="">{t.everyone}</option>
          <NamedOptions of={data?.authors} />
        </Select>
        {set && <p className="text-muted">{t.aboutSet}</p>}
        {entry && (
          <p className="text-muted">
            {t.aboutEntry} <Forms words={{ entries: [entry], size: 1 }} />
          </p>
        )}
        {isNarrowed && (
          <Button small onClick={() => setView(null)}>
            {t.showAll}
          </Button>
        )}
        <output className="ml-auto text-muted tabular-nums">
          {data?.changes.length ? t.range(skip + 1, skip + data.changes.length, data.total) : null}
        </output>
        <Button small disabled={skip === 0} onClick={() => setView({ page: page - 1 })}>
          <ChevronLeft /> {t.newer}
        </Button>
        <Button
          small
          disabled={!data || skip + PAGE_SIZE >= data.total}
          onClick={() => setView({ page: Math.max(1, page) + 1 })}
        >
          {t.older} <ChevronRight />
        </Button>
      </header>
      <ErrorNotice error={error} />
      {data?.changes.length ? (
        <div key={page} className={`${PANEL} min-h-0 overflow-y-auto`}>
          <ChangeList changes={data.changes} />
        </div>
      ) : (
        !error && <EmptyState text={!data ? loading : isNarrowed || skip ? t.noMatch : t.empty} />
      )}
    </main>
  );
}

export function HistoryScreen() {
  return (
    <WithLayer>
      <History />
    </WithLayer>
  );
}
