import type { Preview } from "@etymon/server/imports/preview-upload";
import { useState } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { Segments } from "@/ui/segments";
import { SmallTable } from "@/ui/small-table";
import { Tag } from "@/ui/tag";
import { messages } from "./messages";

const AT_FIRST = 5;

type Entry = Preview["entries"][number];

function Headword({ entry: { form, homonym, variants, parent } }: { entry: Entry }) {
  const t = useMessages(messages);
  return (
    <div className="w-max max-w-52 break-words">
      <span className="font-serif text-[15px]">
        {form}
        {homonym !== null && <sub className="text-muted">{homonym}</sub>}
      </span>
      {variants.length > 0 && <p className="line-clamp-2 text-[13px] text-muted">{t.variants(variants.join(", "))}</p>}
      {parent && <p className="text-[13px] text-muted">{t.subentryOf(parent)}</p>}
    </div>
  );
}

function Meaning({ entry: { partOfSpeech, senses, loan } }: { entry: Entry }) {
  const t = useMessages(messages);
  return (
    <p className="line-clamp-3 min-w-44 font-serif text-[15px]">
      {partOfSpeech && <i className="text-muted">{partOfSpeech} </i>}
      {senses.map((sense, i) => (senses.length > 1 ? `${i + 1}.\u00a0${sense}` : sense)).join(" ")}{" "}
      {loan && <Tag>{t.loan}</Tag>}
    </p>
  );
}

function OtherFields({ entry }: { entry: Entry }) {
  const fields = Object.entries(entry.fields).map(([name, value]) => `${name}: ${value}`);
  return (
    <p title={fields.join("\n")} className="line-clamp-2 max-w-64 text-[13px] text-muted [overflow-wrap:anywhere]">
      {fields.join(" · ")}
    </p>
  );
}

/** A sample of a file's entries, as they would be stored. */
export function EntriesAsRead({ preview: { entries, languages } }: { preview: Preview }) {
  const t = useMessages(messages);
  const [showsAll, setShowsAll] = useState(false);
  const hasLanguages = languages.length > 1;
  const hasFields = entries.some(({ fields }) => Object.keys(fields).length);
  const { line, language, form, segments, senses, fields } = t.entryColumns;
  const columns = [line, hasLanguages && language, form, segments, senses, hasFields && fields].filter(Boolean);
  return (
    <div className="grid grid-cols-1 gap-1" data-testid="entries-as-read">
      <div className="flex min-h-7 items-center justify-between">
        <h4 className="font-medium">{t.asRead}</h4>
        {entries.length > AT_FIRST && (
          <Button small tone="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t.showFewer : t.showSample(entries.length)}
          </Button>
        )}
      </div>
      <SmallTable columns={columns}>
        {entries.slice(0, showsAll ? undefined : AT_FIRST).map((entry, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: one line may give several entries, even of one form.
          <tr key={i} className="align-baseline">
            <td className="w-12 text-muted tabular-nums">{entry.line}</td>
            {hasLanguages && <td className="max-w-40 truncate">{entry.language}</td>}
            <td>
              <Headword entry={entry} />
            </td>
            <td className="w-60 *:flex-wrap">
              <Segments segments={entry.segments} />
            </td>
            <td>
              <Meaning entry={entry} />
            </td>
            {hasFields && (
              <td>
                <OtherFields entry={entry} />
              </td>
            )}
          </tr>
        ))}
      </SmallTable>
    </div>
  );
}
