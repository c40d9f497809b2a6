import { joinSenses } from "@etymon/formats/senses";
import { Fragment } from "react";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { useEntries } from "../entries/use-entries";
import { SegmentsOrParts } from "../morphemes/word-parts";
import { useProject } from "../projects/use-project";
import { seatMessages } from "../sessions/seat-messages";
import { EntryStanding } from "./entry-standing";
import { messages } from "./messages";

function Facts({ facts }: { facts: [name: string, value: string | number | null | undefined | false][] }) {
  return (
    <dl className="grid grid-cols-[fit-content(8rem)_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1 break-words">
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt className="min-w-0 text-[13px] text-muted">{name}</dt>
            <dd className="font-serif text-[15px]">{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

/** All that is known of one entry, uncut, with the columns of its source that Etymon has no use for. */
export function EntryDetails({ id }: { id: number }) {
  const t = useMessages(messages);
  const { fieldsHidden } = useMessages(seatMessages);
  const project = useProject();
  const entry = useEntries([id]).get(id);
  if (!entry) return null;
  const { source, form, senses } = entry;
  const language = project.languages.find(({ id }) => id === entry.languageId);
  const dictionary = language?.dictionaries.find(({ id }) => id === entry.dictionaryId);
  const fields = Object.entries(entry.fields).filter(([, value]) => value);
  return (
    <div className="grid grid-cols-1 gap-3">
      <header>
        <p className="text-[13px] text-muted">{language?.name}</p>
        <h2 className="break-words font-serif text-2xl">{form}</h2>
      </header>
      <div className="*:flex-wrap">
        <SegmentsOrParts entry={entry} />
      </div>
      <p className="break-words font-serif text-base">{joinSenses(senses)}</p>
      <p className="empty:hidden">
        <EntryStanding entry={entry} />
      </p>
      <hr className="border-rule" />
      <Facts
        facts={[
          [t.facts.form, source?.form !== form && source?.form],
          [t.facts.gloss, source && joinSenses(source.senses) !== joinSenses(senses) && joinSenses(source.senses)],
          [t.facts.partOfSpeech, entry.partOfSpeech],
          [t.facts.variants, entry.variants.join(", ")],
          [t.facts.homonym, entry.homonym],
          [t.facts.parent, entry.parent],
          [t.facts.file, dictionary?.fileName],
          [t.facts.citation, dictionary?.citation],
          [t.facts.definitionLanguage, dictionary?.definitionLanguage],
          [t.facts.glottocode, language?.glottocode],
          [t.facts.sourceKey, entry.sourceKey],
          [t.facts.id, id],
        ]}
      />
      <hr className="border-rule" />
      <h3 className="text-[13px] text-muted">
        {project.seat?.blind ? fieldsHidden : fields.length ? t.otherFields : t.noOtherFields}
      </h3>
      {fields.length > 0 && <Facts facts={fields} />}
      <Link href={`/projects/${project.id}/history?entry=${id}`} className="text-accent underline">
        {t.historyOfEntry}
      </Link>
    </div>
  );
}
