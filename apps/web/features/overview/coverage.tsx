import { useMemo } from "react";
import { Link } from "@/ui/link";
import { useFormat, useMessages, usePercent } from "@/ui/locale";
import { PANEL, Section } from "@/ui/page";
import { entryCount, useProject } from "../projects/use-project";
import type { Groups } from "../review/groups";
import { ShareBar, Swatch } from "../review/share-bar";
import { queryOf } from "../review/view";
import { messages } from "./messages";
import { countWords } from "./tallies";

/** How much of each language's dictionaries is in accepted sets, and how much more is proposed. */
export function Coverage({ groups, languageOf }: { groups: Groups; languageOf: Int32Array }) {
  const t = useMessages(messages);
  const format = useFormat();
  const percent = usePercent();
  const { id, languages } = useProject();
  const words = useMemo(() => {
    const counted = new Uint8Array(languageOf.length);
    const accepted = countWords(groups.accepted, languageOf, counted);
    return { accepted, open: countWords([...groups.open, ...groups.unsure], languageOf, counted) };
  }, [groups, languageOf]);
  const kinds = ["accepted", "open"] as const;
  return (
    <Section title={t.coverage}>
      <div className={`${PANEL} max-h-[31rem] overflow-auto px-3 pb-2`}>
        <table className="w-full text-right text-[13px] tabular-nums">
          <thead className="sticky top-0 z-10 bg-sheet text-muted">
            <tr className="text-xs *:whitespace-nowrap *:pt-3 *:pb-1.5 *:font-medium *:not-first:pl-2">
              <th className="text-left">{t.language}</th>
              <th>{t.entries}</th>
              {kinds.map((status) => (
                <th key={status}>
                  <Swatch status={status} /> {t.covered[status]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {languages.map((language) => {
              const all = entryCount(language);
              const countOf = (status: (typeof kinds)[number]) => words[status].get(language.id) ?? 0;
              return (
                <tr key={language.id} className="relative align-bottom *:pt-2 *:pb-4">
                  <th scope="row" className="w-full max-w-0 text-left font-normal">
                    <span className="block break-words">
                      {language.name}
                      {language.leftOut && <span className="ml-2 text-muted text-xs">{t.leftOut}</span>}
                    </span>
                    <span className="absolute inset-x-0 bottom-1">
                      <ShareBar parts={kinds.map((status) => [status, countOf(status)])} whole={all} />
                    </span>
                  </th>
                  <td>{format(all)}</td>
                  {kinds.map((status) => (
                    <td key={status}>
                      <Link
                        href={`/projects/${id}/sets${queryOf({ status, languages: [language.id] })}`}
                        title={t.wordsOf(countOf(status), language.name)}
                        className="hover:underline"
                      >
                        {percent(countOf(status) / (all || 1))}
                      </Link>
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
