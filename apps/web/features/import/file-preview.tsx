import clsx from "clsx";
import { useMessages } from "@/ui/locale";
import { ErrorNotice, Notice } from "@/ui/notice";
import { ColumnMapping } from "./column-mapping";
import { EntriesAsRead } from "./entries-as-read";
import { LanguagesFound } from "./languages-found";
import { messages } from "./messages";
import { Problems } from "./problems";
import { ReadingChoices } from "./reading-choices";
import { lacksTables } from "./sources";
import type { FileReading } from "./use-reading";

const OPEN_PROBLEMS = 3;

/** A file's choices, and what they give: why it cannot be read, or its entries as they would be stored. */
export function FilePreview({ reading }: { reading: FileReading }) {
  const t = useMessages(messages);
  const { file, preview, options, choose, isSettled, error } = reading;
  if (!preview) return <ErrorNotice error={error} />;
  const { choices, errors, errorCount, problems, problemCount } = preview;
  const isLoneMetadata = errorCount > 0 && lacksTables(file);
  const { table } = choices;
  return (
    <>
      <ErrorNotice error={error} />
      {errorCount > 0 && (
        <Notice tone="danger">
          <strong>{isLoneMetadata ? t.loneMetadata : t.cannotRead}</strong>
          <Problems problems={errors} total={errorCount} />
        </Notice>
      )}
      {!isLoneMetadata && <ReadingChoices reading={reading} choices={choices} />}
      {table && (
        <ColumnMapping
          table={{ ...table, mapping: options.mapping ?? table.mapping }}
          onChange={(mapping) => choose({ mapping })}
        />
      )}
      {errorCount === 0 && (
        <div aria-busy={!isSettled} className={clsx("grid grid-cols-1 gap-3", !isSettled && "cursor-progress")}>
          <EntriesAsRead preview={preview} />
          <LanguagesFound languages={preview.languages} />
          {problemCount > 0 && (
            <Notice tone="warning">
              <details open={problemCount <= OPEN_PROBLEMS}>
                <summary className="cursor-pointer font-medium">{t.problems(problemCount)}</summary>
                <Problems problems={problems} total={problemCount} />
              </details>
            </Notice>
          )}
        </div>
      )}
    </>
  );
}
