import type { ReimportView } from "@etymon/server/reimports/get-reimport";
import type { List } from "@etymon/server/reimports/list-differences";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "@/ui/button";
import { Key } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useFormat, useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { ErrorNotice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { ToggleGroup } from "@/ui/toggle-group";
import { DifferenceRow } from "./difference-row";
import { messages } from "./messages";
import { Questions } from "./questions";
import { useDictionaries } from "./use-dictionaries";
import { PAGE_SIZE, total, useAnswering, useDifferences } from "./use-reimport";

const LISTS: List[] = ["questions", "changed", "added", "removed", "disputed"];

export function DifferenceLists({ reimport }: { reimport: ReimportView }) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const format = useFormat();
  const dictionaries = useDictionaries();
  const offered = LISTS.filter((each) => each !== "questions" || (!reimport.isApplied && total(reimport, each) > 0));
  const [{ list, page }, setPlace] = useState({
    list: offered.find((each) => total(reimport, each)) ?? "changed",
    page: 0,
  });
  const { data: rows, error } = useDifferences(list, page);
  const { answer, error: refusal } = useAnswering();
  const top = useRef<HTMLElement>(null);
  const [size, open, suggested] = [total(reimport, list), total(reimport, "open"), total(reimport, "suggested")];
  const hasPage = (direction: number) => page + direction >= 0 && (page + direction) * PAGE_SIZE < size;
  function turn(direction: 1 | -1) {
    if (!hasPage(direction)) return;
    setPlace({ list, page: page + direction });
    top.current?.scrollIntoView();
  }

  return (
    <section ref={top} aria-label={t.listsLabel} className="grid grid-cols-1">
      <header className="sticky top-0 z-10 grid gap-2 bg-paper py-2">
        <div className="flex items-center gap-1 tabular-nums">
          <ToggleGroup
            label={t.listsLabel}
            value={list}
            onChange={(list) => setPlace({ list, page: 0 })}
            options={offered.map((each) => [each, `${t.lists[each]} ${format(total(reimport, each))}`])}
          />
          {size > PAGE_SIZE && (
            <>
              <span className="mr-2 ml-auto text-[13px] text-muted">
                {t.range(page * PAGE_SIZE + 1, Math.min(size, (page + 1) * PAGE_SIZE), size)}
              </span>
              <Button small aria-label={t.previousPage} disabled={!hasPage(-1)} onClick={() => turn(-1)}>
                <ChevronLeft />
              </Button>
              <Button small aria-label={t.nextPage} disabled={!hasPage(1)} onClick={() => turn(1)}>
                <ChevronRight />
              </Button>
            </>
          )}
        </div>
        <div className="flex min-h-7 items-center gap-2 text-[13px]">
          <p className="mr-auto text-muted">{t.hints[list]}</p>
          {list === "questions" && (
            <>
              <span className="flex shrink-0 items-center gap-1 text-muted">
                <Key name={KEYS.up} /> <Key name={KEYS.down} /> {t.move}
              </span>
              {open < size && (
                <Button small tone="quiet" onClick={() => answer({ all: "open" })}>
                  {t.clearAnswers}
                </Button>
              )}
              {suggested > 0 && (
                <Button small onClick={() => answer({ all: "suggested" })}>
                  {t.takeSuggestions(suggested)}
                </Button>
              )}
            </>
          )}
        </div>
        <ErrorNotice error={refusal ?? error} />
      </header>
      <ul aria-label={t.lists[list]} className={`${PANEL} divide-y divide-rule overflow-clip`}>
        {!rows?.length ? (
          <li className="py-8 text-center text-muted">{rows ? t.empty : t.loading}</li>
        ) : list === "questions" ? (
          <Questions key={page} questions={rows} answer={answer} onLeave={turn} />
        ) : (
          rows.map((row) => (
            <DifferenceRow key={row.number} difference={row} language={dictionaries.get(row.dictionaryId)?.language} />
          ))
        )}
      </ul>
    </section>
  );
}
