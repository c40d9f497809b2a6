import type { Preview } from "@etymon/server/imports/preview-upload";
import { useFormat, useMessages } from "@/ui/locale";
import { SmallTable } from "@/ui/small-table";
import { SpellingName } from "../spelling/spelling-name";
import { messages } from "./messages";

const OPEN_UP_TO = 4;

/** The dictionaries that a file would become. */
export function LanguagesFound({ languages }: Pick<Preview, "languages">) {
  const t = useMessages(messages);
  const format = useFormat();
  const table = (
    <SmallTable columns={t.languageColumns}>
      {languages.map(({ name, glottocode, citation, entries, preset, unknownSymbols }) => (
        <tr key={name} className="align-baseline">
          <td>
            {name} {glottocode && <span className="text-muted">{glottocode}</span>}
            {citation && <p className="line-clamp-1 max-w-md text-[13px] text-muted">{citation}</p>}
          </td>
          <td className="tabular-nums">{format(entries)}</td>
          <td>
            <SpellingName preset={preset} />
            {unknownSymbols.length > 0 && (
              <p className="max-w-md text-warning text-xs">
                {t.unknownSymbols} <span className="font-serif text-sm">{unknownSymbols.join(" ")}</span>
              </p>
            )}
          </td>
        </tr>
      ))}
    </SmallTable>
  );
  if (languages.length <= OPEN_UP_TO) return table;
  return (
    <details>
      <summary className="cursor-pointer truncate">
        <span className="font-medium">{t.languages(languages.length)}: </span>
        {languages.map(({ name }) => name).join(", ")}
      </summary>
      <div className="mt-2">{table}</div>
    </details>
  );
}
