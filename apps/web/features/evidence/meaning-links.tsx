import type { GlossWord } from "@etymon/engine/explanation/meaning-links";
import type { Evidence } from "@etymon/server/evidence/consult";
import { useMessages } from "@/ui/locale";
import { useLanguageNames } from "../projects/use-language-names";
import { messages } from "./messages";

const SIGNS = { lemma: "", synonym: "=", stem: "≈", hyperonym: "⊂", usage: "≈", vector: "≈" };

/** The words that link a group's definitions, each with the languages that use it. */
export function MeaningLinks({ evidence: { links, unlinked, rows } }: { evidence: Evidence }) {
  const t = useMessages(messages);
  const { nameOf, inOrder } = useLanguageNames();
  const users = (entries: number[]) =>
    entries.length === rows.length
      ? t.inAll
      : [
          ...new Set(
            inOrder(rows.filter(({ entry }) => entries.includes(entry))).map(({ language }) => nameOf(language)),
          ),
        ].join(", ");
  const word = ({ spellings, entries }: GlossWord) => (
    <>
      <span className="font-serif text-[15px]">‘{spellings.slice(0, 3).join(", ")}’</span>{" "}
      <span className="text-muted text-xs">{users(entries)}</span>
    </>
  );
  if (!links.length) return <p className="text-muted">{t.noLinks}</p>;
  return (
    <dl className="grid grid-cols-[fit-content(9rem)_1fr] items-baseline gap-x-3 gap-y-0.5">
      {links.map(({ kind, words: [first, second] }, i) => (
        <div key={`${first.spellings} ${second?.spellings}`} className="contents">
          <dt className="text-[13px] text-muted">
            <span className={links[i - 1]?.kind === kind ? "sr-only" : undefined}>{t.links[kind]}</span>
          </dt>
          <dd>
            {word(first)}
            {second && <span className="mx-1.5">{SIGNS[kind]}</span>}
            {second && word(second)}
          </dd>
        </div>
      ))}
      {unlinked.length > 0 && (
        <div className="contents">
          <dt className="text-[13px] text-warning">{t.unlinked}</dt>
          <dd className="text-[13px]">{users(unlinked)}</dd>
        </div>
      )}
    </dl>
  );
}
