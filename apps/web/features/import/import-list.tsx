import { FORMAT_NAMES } from "@etymon/formats/options";
import type { ListedImport } from "@etymon/server/imports/list-imports";
import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { ChevronDown, ChevronRight, Redo2, Undo2 } from "lucide-react";
import { useState } from "react";
import { post } from "@/http/api";
import { isUnfinished } from "@/http/jobs";
import { Button } from "@/ui/button";
import { useLocale, useMessages } from "@/ui/locale";
import { Moment } from "@/ui/moment";
import { ErrorNotice, RetryButton } from "@/ui/notice";
import { PANEL, Section } from "@/ui/page";
import { Tag } from "@/ui/tag";
import { useCanCurate, useProject, useRefreshProject } from "../projects/use-project";
import { ImportReport } from "./import-report";
import { listMessages } from "./list-messages";
import { useImports } from "./use-imports";

const NAMED_LANGUAGES = 3;

function ImportRow({ item }: { item: ListedImport }) {
  const t = useMessages(listMessages);
  const locale = useLocale();
  const canCurate = useCanCurate();
  const refresh = useRefreshProject();
  const { id, fileName, summary, undone, error } = item;
  const path = `/projects/${useProject().id}/imports/${id}`;
  const [showsReport, setShowsReport] = useState(false);
  const undoing = useMutation({ mutationFn: () => post(path, { undone: !undone }).then(refresh) });
  const retrying = useMutation({ mutationFn: () => post(`${path}/retry`).finally(refresh) });
  const facts = summary && [
    summary.format && FORMAT_NAMES[summary.format][locale],
    t.entries(summary.entries),
    summary.languages.length > NAMED_LANGUAGES ? t.languages(summary.languages.length) : summary.languages.join(", "),
    summary.judgments && t.sets(summary.judgments.sets, t.levels[summary.judgments.level]),
  ];
  return (
    <li aria-label={fileName} className="px-3 py-2">
      <div className="flex items-center gap-3">
        <div className="min-w-0 flex-1">
          <p className="flex items-baseline gap-2">
            <span className={clsx("truncate font-serif text-base", undone && "text-muted line-through")}>
              {fileName}
            </span>
            {undone && <Tag>{t.undone}</Tag>}
            {error && <Tag tone="danger">{t.failed}</Tag>}
            {isUnfinished(item) && <Tag tone="accent">{t.underWay}</Tag>}
            <span className="whitespace-nowrap text-[13px] text-muted">
              <Moment at={item.createdAt} /> · {item.author}
            </span>
          </p>
          <p className="whitespace-pre-line break-words text-[13px] text-muted">
            {facts?.filter(Boolean).join(" · ") ?? error?.[locale]}
          </p>
        </div>
        {summary?.notes === 0 && <span className="px-2 text-[13px] text-muted">{t.nothingToReport}</span>}
        {summary && summary.notes > 0 && (
          <Button small tone="quiet" aria-expanded={showsReport} onClick={() => setShowsReport(!showsReport)}>
            {showsReport ? <ChevronDown /> : <ChevronRight />} {t.report(summary.notes)}
          </Button>
        )}
        {item.canRetry && canCurate && !retrying.isPending && <RetryButton onRetry={retrying.mutate} />}
        {item.replaced && <span className="text-[13px] text-muted">{t.replaced}</span>}
        {summary && canCurate && !item.replaced && (
          <Button small disabled={undoing.isPending} onClick={() => undoing.mutate()}>
            {undone ? <Redo2 /> : <Undo2 />} {undone ? t.restore : t.undo}
          </Button>
        )}
      </div>
      <ErrorNotice error={undoing.error ?? retrying.error} />
      {showsReport && summary && <ImportReport path={path} total={summary.notes} />}
    </li>
  );
}

/** Every file that has been imported, with its report and the means to undo it. */
export function ImportList() {
  const t = useMessages(listMessages);
  const { data: imports, error } = useImports();
  if (!imports?.length) return <ErrorNotice error={error} />;
  return (
    <Section title={t.imports}>
      <p className="-mt-2 text-muted">{t.aboutUndo}</p>
      <ul aria-label={t.imports} className={`${PANEL} divide-y divide-rule`}>
        {imports.map((item) => (
          <ImportRow key={item.id} item={item} />
        ))}
      </ul>
    </Section>
  );
}
