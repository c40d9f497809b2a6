import { EXTRAS, extrasIn, FIXED_EXTRAS, OUTPUT_FORMATS } from "@etymon/formats/write-options";
import { Download, Printer } from "lucide-react";
import { Button } from "@/ui/button";
import { useLocale, useMessages } from "@/ui/locale";
import { ErrorNotice, Notice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { Choice, Choices } from "./choice";
import { FormatOptions } from "./format-options";
import { messages } from "./messages";
import { useChoices } from "./use-choices";
import type { Counts } from "./use-counts";
import { useDownload, useUnsaved } from "./use-download";
import { WhatCounts } from "./what-counts";

export function ExportForm({ counts }: { counts: Counts | undefined }) {
  const t = useMessages(messages);
  const locale = useLocale();
  const [choices, choose] = useChoices();
  const { format } = choices;
  const include = extrasIn(format, choices.include);
  const unsaved = useUnsaved();
  const download = useDownload();
  const isEmpty = counts && !counts.accepted && !include.some((extra) => counts[extra]);
  const isReady = counts && !isEmpty && !unsaved && !download.isPending;
  const write = () => download.mutate({ ...choices, include, locale });
  return (
    <div className={PANEL}>
      <div className="grid grid-cols-2 gap-x-2 gap-y-4 p-1 py-3 max-md:grid-cols-1">
        <Choices legend={t.format}>
          {OUTPUT_FORMATS.map((option) => (
            <Choice
              key={option}
              type="radio"
              name="format"
              checked={option === format}
              onChange={() => choose({ format: option })}
              {...t.formats[option]}
            />
          ))}
        </Choices>
        <WhatCounts
          offered={EXTRAS}
          chosen={choices.include}
          fixed={FIXED_EXTRAS[format]}
          counts={counts}
          onChange={(chosen) => choose({ include: chosen })}
        />
      </div>
      <div className="flex items-end gap-4 border-rule border-t px-4 py-3">
        <div className="grid flex-1 gap-2 self-center">
          <FormatOptions />
          {include.includes("proposed") && <Notice tone="warning">{t.proposalsWarning}</Notice>}
          {isEmpty && <p className="text-muted">{t.empty}</p>}
          {unsaved && <p className="text-muted">{t.unsaved}</p>}
          <ErrorNotice error={download.error} onRetry={isReady ? write : undefined} />
        </div>
        <Button tone="primary" disabled={!isReady} onClick={write}>
          {format === "html" ? <Printer /> : <Download />}
          {download.isPending ? t.writing : format === "html" ? t.open : t.download}
        </Button>
      </div>
    </div>
  );
}
