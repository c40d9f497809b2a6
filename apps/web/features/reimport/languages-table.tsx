import type { ReimportView } from "@etymon/server/reimports/get-reimport";
import type { ComparedLanguage, Targets } from "@etymon/server/reimports/outline";
import { Select } from "@/ui/fields";
import { useFormat, useMessages } from "@/ui/locale";
import { SmallTable } from "@/ui/small-table";
import { messages } from "./messages";
import { useDictionaries } from "./use-dictionaries";

interface Props {
  reimport: ReimportView;
  languages: ComparedLanguage[];
  /** Without it the dictionaries cannot be chosen. */
  onChoose?(targets: Targets): void;
}

/** Each of the file's languages, the dictionary that it is compared with, and how they differ. */
export function LanguagesTable({ reimport: { tallies, targets }, languages, onChoose }: Props) {
  const t = useMessages(messages);
  const format = useFormat();
  const dictionaries = useDictionaries();
  function choose(language: string, dictionaryId: number | null) {
    const others = targets.chosen.filter((choice) => choice.language !== language);
    onChoose?.({ ...targets, chosen: [{ language, dictionaryId }, ...others] });
  }
  return (
    <SmallTable columns={t.columns}>
      {languages.map(({ name, entries, dictionary }) => {
        const {
          changed = 0,
          added = 0,
          removed = 0,
        } = tallies.find((each) => each.dictionaryId === dictionary?.id) ?? {};
        const counts = { unchanged: entries - changed - added, changed, added, removed };
        return (
          <tr key={name} className="tabular-nums *:py-1!">
            <td>{name}</td>
            <td>
              {onChoose ? (
                <Select
                  aria-label={t.dictionaryOf(name)}
                  className="h-6! w-72 border-rule text-[13px]"
                  value={dictionary?.id ?? ""}
                  onChange={({ target }) => choose(name, Number(target.value) || null)}
                >
                  <option value="">{t.leftOut}</option>
                  {[...dictionaries].map(([id, { name }]) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </Select>
              ) : (
                (dictionaries.get(dictionary?.id ?? 0)?.name ?? "–")
              )}
            </td>
            {Object.entries(counts).map(([kind, n]) => (
              <td key={kind} className={dictionary && n && kind !== "unchanged" ? "font-semibold" : "text-muted"}>
                {dictionary ? format(n) : "–"}
              </td>
            ))}
          </tr>
        );
      })}
    </SmallTable>
  );
}
