"use client";

import { Button, buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useLocale, useMessages } from "@/ui/locale";
import { ErrorNotice, Failure, Notice, Pending } from "@/ui/notice";
import { EmptyState, Page } from "@/ui/page";
import { Tag } from "@/ui/tag";
import { WithLayer } from "../layer/layer-provider";
import { useProject } from "../projects/use-project";
import { DifferenceLists } from "./difference-lists";
import { LanguagesTable } from "./languages-table";
import { messages } from "./messages";
import { Cautions, Outcome } from "./plan-notices";
import { reimportPath } from "./reimport-link";
import { total, useReimport } from "./use-reimport";

function Plan() {
  const t = useMessages(messages);
  const locale = useLocale();
  const { id } = useProject();
  const { reimport, error, advance, isBusy } = useReimport();
  if (!reimport)
    return (
      <Page>
        <Pending error={error} />
      </Page>
    );

  const { outline, step, isWorking, isApplied, isUndone, isStale } = reimport;
  const differs = total(reimport, "changed") + total(reimport, "added") + total(reimport, "removed") > 0;
  const [rekeyed, open] = [total(reimport, "rekeyed"), total(reimport, "open")];
  const mustCompare = isStale || (!outline && !isWorking);
  const nextStep = mustCompare ? "compare" : "apply";
  return (
    <main className="flex min-h-0 flex-1 flex-col">
      <div className="border-rule border-b">
        <header className="mx-auto flex max-w-6xl items-center gap-2 px-6 py-2.5">
          <h2 className="truncate font-serif text-xl">{reimport.fileName}</h2>
          <Tag tone={isApplied && !isUndone ? "accent" : "plain"}>
            {t.states[isUndone ? "undone" : isApplied ? "applied" : "waiting"]}
          </Tag>
          <output className="mr-2 ml-auto whitespace-nowrap text-muted">
            {isWorking ? t.working[step] : !isApplied && open > 0 && t.unanswered(open)}
          </output>
          {isApplied ? (
            <>
              {reimport.canUndo && (
                <Button disabled={isBusy} onClick={() => advance({ step: "undo" })}>
                  {t.undo}
                </Button>
              )}
              {/* It takes the place of Apply, so that a double click undoes nothing. */}
              <Link href={reimportPath(id)} className={buttonClass({ tone: "quiet" })}>
                {t.all}
              </Link>
            </>
          ) : (
            <>
              <Button tone="quiet" disabled={isBusy} onClick={() => advance({ step: "discard" })}>
                {t.discard}
              </Button>
              <Button
                tone="primary"
                disabled={isBusy || !(mustCompare || differs || rekeyed)}
                onClick={() => advance({ step: nextStep })}
              >
                {mustCompare ? t.compareAgain : t.apply}
              </Button>
            </>
          )}
        </header>
      </div>
      <div className="min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto grid max-w-6xl grid-cols-1 gap-3 px-6 pt-4 pb-8">
          <ErrorNotice error={error} />
          {isStale ? (
            <Notice tone="warning">{t.stale}</Notice>
          ) : (
            reimport.error && (
              <Failure onRetry={isBusy ? undefined : () => advance({ step })}>{reimport.error[locale]}</Failure>
            )
          )}
          {isApplied && <Outcome reimport={reimport} />}
          {!outline && isWorking && <EmptyState text={t.working.compare} />}
          {outline && (
            <>
              {!isApplied && <Cautions reimport={reimport} outline={outline} />}
              <LanguagesTable
                reimport={reimport}
                languages={outline.languages}
                onChoose={isApplied || isWorking ? undefined : (targets) => advance({ step: "compare", targets })}
              />
              {differs ? (
                <DifferenceLists key={String(isApplied)} reimport={reimport} />
              ) : (
                !isApplied &&
                outline.languages.some(({ dictionary }) => dictionary) && (
                  <EmptyState text={rekeyed ? t.onlyKeys(rekeyed) : t.identical} />
                )
              )}
            </>
          )}
        </div>
      </div>
    </main>
  );
}

export const PlanScreen = () => (
  <WithLayer>
    <Plan />
  </WithLayer>
);
