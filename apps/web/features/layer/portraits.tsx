import { joinSenses } from "@etymon/formats/senses";
import type { Portrait } from "@etymon/judgments/log/portrait";
import { entryOf, type Member, partOf } from "@etymon/judgments/member";
import type { MembershipStatus } from "@etymon/judgments/rows";
import { Fragment } from "react";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { useEntries } from "../entries/use-entries";
import { useLanguageNames } from "../projects/use-language-names";
import { WordTags } from "../review/word-tags";
import { messages } from "./messages";

interface WordsProps {
  words: { member: Member; status?: MembershipStatus }[];
  portrait: Portrait;
}

/** Forms as they read at the portrait's moment, with a corrected gloss where there was one. */
function Words({ words, portrait }: WordsProps) {
  const { nameOf } = useLanguageNames();
  const entries = useEntries(words.map(({ member }) => entryOf(member)));
  return words.map(({ member, status }, i) => {
    const entry = entries.get(entryOf(member));
    const source = entry?.source ?? entry;
    const correction = portrait.corrections.find(({ id }) => id === String(entry?.id));
    const form = correction?.form ?? source?.form ?? "…";
    const part = partOf(member);
    const senses = correction?.senses ?? (portrait.standing === null && !portrait.sets.length && source?.senses);
    return (
      <Fragment key={member}>
        {i > 0 && ", "}
        <span className="text-muted text-xs">{entry && nameOf(entry.languageId)}</span>{" "}
        <span className="font-serif text-[15px]">
          {part ? [...form].slice(part.start, part.end).join("") : form}
          {senses && ` ‘${joinSenses(senses)}’`}
        </span>
        {status && status !== "certain" && (
          <>
            {" "}
            <WordTags status={status} />
          </>
        )}
      </Fragment>
    );
  });
}

function Lines({ portrait }: { portrait: Portrait }) {
  const t = useMessages(messages).portrait;
  const { sets, loose, standing, questions } = portrait;
  const looseTag = standing && (sets.some(({ words }) => words.length) ? t.apart : t.standings[standing]);
  return (
    <>
      {sets.map((set) => (
        <Fragment key={set.id}>
          {set.words.length > 0 && (
            <p>
              <Tag tone="accent">{t.set}</Tag> <Words words={set.words} portrait={portrait} />
            </p>
          )}
          {(["protoform", "label", "notes"] as const).map(
            (field) =>
              set[field] && (
                <p key={field}>
                  <Tag>{t[field]}</Tag> <span className="font-serif text-[15px]">{set[field]}</span>
                </p>
              ),
          )}
          {set.alignment && (
            <p>
              <Tag>{t.alignment}</Tag>{" "}
              <span className="font-serif text-[15px]">
                {set.alignment.rows.map(({ cells }) => cells.join(" ")).join(" / ")}
              </span>
            </p>
          )}
        </Fragment>
      ))}
      {loose.length > 0 && (
        <p>
          {looseTag && <Tag tone={standing === "rejected" ? "danger" : "plain"}>{looseTag}</Tag>}{" "}
          <Words words={loose.map((member) => ({ member }))} portrait={portrait} />
        </p>
      )}
      {questions.length > 0 && (
        <p>
          <Tag tone="warning">{t.expert}</Tag> {questions.join(" ")}
        </p>
      )}
    </>
  );
}

/** The same words at several moments, one under the other. */
export function Portraits({ moments }: { moments: [name: string, portrait: Portrait][] }) {
  return (
    <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-1.5">
      {moments.map(([name, portrait]) => (
        <Fragment key={name}>
          <dt className="text-[13px] text-muted">{name}</dt>
          <dd className="grid min-w-0 gap-0.5">
            <Lines portrait={portrait} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
