import type { Problem } from "@etymon/formats/entry";
import { joinSenses } from "@etymon/formats/senses";
import type { Preview } from "@etymon/server/imports/preview-upload";
import { useLocale, useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { Segments } from "@/ui/segments";
import { SmallTable } from "@/ui/small-table";
import { useProject } from "../projects/use-project";
import { SpellingName } from "../spelling/spelling-name";
import { messages } from "./messages";

function Problems({ problems, total }: { problems: Problem[]; total: number }) {
  const t = useMessages(messages);
  const locale = useLocale();
  const lines = problems.map(({ line, column, cause }) => {
    const place = [line && t.line(line), column].filter(Boolean).join(", ");
    return place ? `${place}: ${cause[locale]}` : cause[locale];
  });
  return (
    <p className="mt-1">{[...lines, ...(total > lines.length ? [t.more(total - lines.length)] : [])].join("\n")}</p>
  );
}

/** What stands in the way of a file, or else the dictionaries that it would become. */
export function PreviewFindings({ preview }: { preview: Preview }) {
  const t = useMessages(messages);
  const locale = useLocale();
  const known = new Set(useProject().languages.map(({ name }) => name.toLowerCase()));
  if (preview.errorCount) {
    return (
      <Notice tone="danger">
        <strong>{t.cannotRead}</strong>
        <Problems problems={preview.errors} total={preview.errorCount} />
      </Notice>
    );
  }
  return (
    <>
      {preview.problemCount > 0 && (
        <Notice tone="warning">
          <details open={preview.problemCount <= 5}>
            <summary className="cursor-pointer font-medium">{t.problems(preview.problemCount)}</summary>
            <Problems problems={preview.problems} total={preview.problemCount} />
          </details>
        </Notice>
      )}
      <SmallTable columns={t.previewColumns}>
        {preview.languages.map(({ name, entries, preset, example, unknownSymbols }) => (
          <tr key={name}>
            <td>
              {name}
              {known.has(name.toLowerCase()) && <p className="text-warning text-xs">{t.alreadyThere}</p>}
            </td>
            <td className="tabular-nums">{entries.toLocaleString(locale)}</td>
            <td>
              <SpellingName preset={preset} />
              {unknownSymbols.length > 0 && (
                <p className="text-warning text-xs">
                  {t.unknownSymbols} <span className="font-serif text-sm">{unknownSymbols.join(" ")}</span>
                </p>
              )}
            </td>
            <td>
              <div className="flex items-center gap-3 font-serif text-[15px]">
                {example.form}
                <Segments segments={example.segments} />
                <span className="max-w-64 truncate text-muted">{joinSenses(example.senses)}</span>
              </div>
            </td>
          </tr>
        ))}
      </SmallTable>
    </>
  );
}
