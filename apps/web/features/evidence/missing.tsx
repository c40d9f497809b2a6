import type { PredictedSound } from "@etymon/engine/explanation/predict-reflexes";
import { joinSenses } from "@etymon/formats/senses";
import type { Member } from "@etymon/judgments/member";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import { Merge as MergeIcon, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { Tag } from "@/ui/tag";
import { useLanguageNames } from "../projects/use-language-names";
import { useProject } from "../projects/use-project";
import { GroupLink } from "./group-link";
import { messages } from "./messages";
import { Part } from "./part";
import { useEvidence } from "./use-evidence";
import { type Candidate, type Merge, POSSIBLE, useSuggestions } from "./use-suggestions";

const LIKELY = 0.5;
/** Until the weaker ones are asked for, a language shows this many candidates, of at least this chance. */
const SHOWN = 3;
export const SHOWN_CHANCE = 0.02;
/** Of the missing languages that have no candidate, this many show their predicted forms until more are asked for. */
const SHOWN_PREDICTIONS = 8;

const LINE = "grid grid-cols-[7.5rem_minmax(7rem,11rem)_1fr_auto] items-baseline gap-x-3";

export function Likelihood({ chance }: { chance: number }) {
  const { likelihood } = useMessages(messages);
  if (chance < POSSIBLE) return <span className="px-1.5 text-muted text-xs">{likelihood.low}</span>;
  return chance < LIKELY ? <Tag>{likelihood.middle}</Tag> : <Tag tone="accent">{likelihood.high}</Tag>;
}

function Prediction({ language, form, children }: { language: number; form: PredictedSound[]; children?: ReactNode }) {
  const t = useMessages(messages);
  const { nameOf } = useLanguageNames();
  return (
    <p data-testid="prediction" className={`${LINE} px-1 text-[13px] text-muted`}>
      <span className="truncate">{nameOf(language)}</span>
      <span title={t.expectedHint} className="col-span-2">
        {t.expected}{" "}
        <span className="mr-3 font-serif text-base">
          [
          {form.map(({ sound, chance }, i) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a sound is known by its place.
            <span key={i} className={chance < LIKELY ? "underline decoration-dotted underline-offset-4" : "text-ink"}>
              {sound}
            </span>
          ))}
          ]
        </span>
        {children}
      </span>
    </p>
  );
}

function Word({ entry, withLanguage = true }: { entry: EntryView; withLanguage?: boolean }) {
  const { nameOf } = useLanguageNames();
  return (
    <>
      <span className="truncate text-[13px] text-muted">
        <span className={withLanguage ? undefined : "sr-only"}>{nameOf(entry.languageId)}</span>
      </span>
      <span className="break-words font-serif text-base" title={entry.segments.join(" ")}>
        {entry.form}
      </span>
      <span className="min-w-0 font-serif text-[15px]">{joinSenses(entry.senses)}</span>
    </>
  );
}

interface CandidatesProps extends Pick<Props, "onAdd" | "sign"> {
  candidates: Candidate[];
  /** Whether the line above has named their language. */
  isNamed?: boolean;
}

function Candidates({ candidates, isNamed, onAdd, sign }: CandidatesProps) {
  const t = useMessages(messages);
  return (
    <ul>
      {candidates.map((candidate, i) => {
        const { entry, chance, setId } = candidate;
        return (
          <li key={entry.id} className={`${LINE} relative rounded-xs px-1 hover:bg-shade`}>
            <Word entry={entry} withLanguage={!isNamed && candidates[i - 1]?.entry.languageId !== entry.languageId} />
            <span className="flex items-center gap-2">
              <GroupLink setId={setId} proposal={null} />
              <Likelihood chance={chance} />
              {onAdd && (
                <Button small tone="quiet" aria-label={t.addWord(entry.form)} onClick={() => onAdd(candidate)}>
                  {sign?.(candidate) ?? <Plus />}
                  {t.add}
                </Button>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function MergeOffer({ merge, onMerge, sign }: { merge: Merge } & Pick<Props, "onMerge" | "sign">) {
  const t = useMessages(messages);
  const forms = merge.entries.map(({ form }) => form).join(", ");
  return (
    <li className="rounded-xs px-1 pb-1 hover:bg-shade">
      <p className="flex min-h-7 items-center gap-2">
        <span className="mr-auto">
          <GroupLink setId={merge.setId} proposal={merge.proposal} />
        </span>
        <Likelihood chance={merge.chance} />
        {onMerge && (
          <Button small tone="quiet" aria-label={t.mergeWith(forms)} onClick={() => onMerge(merge)}>
            {sign?.(merge) ?? <MergeIcon />}
            {t.merge}
          </Button>
        )}
      </p>
      {merge.entries.map((entry) => (
        <p key={entry.id} className={`${LINE} relative`}>
          <Word entry={entry} />
        </p>
      ))}
    </li>
  );
}

interface Props {
  members: Member[];
  onAdd?(candidate: Candidate): void;
  onMerge?(merge: Merge): void;
  /** Stands in place of a button's icon. */
  sign?(offer: Candidate | Merge): ReactNode;
}

/** For each language that a group lacks, the best candidates in its dictionary, and the groups that might merge with it. */
export function Missing({ members, onAdd, onMerge, sign }: Props) {
  const t = useMessages(messages);
  const { languages } = useProject();
  const { nameOf } = useLanguageNames();
  const { data: evidence, error } = useEvidence(members);
  const suggestions = useSuggestions(members);
  const [withWeaker, showWeaker] = useState(false);
  if (!members.length) return null;
  if (!evidence || !suggestions)
    return error ? <ErrorNotice error={error} /> : <p className="text-muted">{t.preparing}</p>;

  const isShown = ({ chance }: { chance: number }, rank: number) =>
    withWeaker || (rank < SHOWN && chance >= SHOWN_CHANCE);
  const shownIn = (language: number) =>
    suggestions.candidates.filter(({ entry }) => entry.languageId === language).filter(isShown);
  const ids = languages.map(({ id }) => id);
  const absent = ids.filter((id) => !evidence.rows.some(({ language }) => language === id));
  const forms = new Map(evidence.predictions.flatMap(({ language, form }) => (form.length ? [[language, form]] : [])));
  const barren = absent.filter((id) => !shownIn(id).length);
  const predicted = barren.filter((id) => forms.has(id));
  const onlyPredicted = withWeaker || predicted.length <= SHOWN_PREDICTIONS ? predicted : [];
  const unlisted = barren.filter((id) => !onlyPredicted.includes(id));
  const missing = absent.flatMap(shownIn);
  // A root has many derivatives, and each looks a little like all the others.
  const further = ids
    .filter((id) => !absent.includes(id))
    .flatMap(shownIn)
    .filter(({ chance }) => withWeaker || chance >= POSSIBLE);
  const merges = suggestions.merges.filter(isShown);
  const hasWeaker =
    onlyPredicted.length < predicted.length ||
    missing.length + further.length + merges.length < suggestions.candidates.length + suggestions.merges.length;
  return (
    <div data-testid="missing" className="grid grid-cols-1 gap-4">
      <Part title={t.missingLanguages}>
        {[...absent.filter((id) => !barren.includes(id)), ...onlyPredicted].map((id) => {
          const [form, candidates] = [forms.get(id), shownIn(id)];
          return (
            <div key={id}>
              {form && (
                <Prediction language={id} form={form}>
                  {!candidates.length && t.nothingClose}
                </Prediction>
              )}
              {candidates.length > 0 && (
                <Candidates candidates={candidates} isNamed={Boolean(form)} onAdd={onAdd} sign={sign} />
              )}
            </div>
          );
        })}
        {unlisted.length > 0 && <p className="px-1 text-muted">{t.nothingLikely(unlisted.map(nameOf).join(", "))}</p>}
        {!absent.length && <p className="px-1 text-muted">{t.noneMissing}</p>}
      </Part>
      {further.length > 0 && (
        <Part title={t.alsoRoot}>
          <Candidates candidates={further} onAdd={onAdd} sign={sign} />
        </Part>
      )}
      {merges.length > 0 && (
        <Part title={t.merges}>
          <ul className="grid grid-cols-1 gap-1">
            {merges.map((merge) => (
              <MergeOffer key={merge.members[0]} merge={merge} onMerge={onMerge} sign={sign} />
            ))}
          </ul>
        </Part>
      )}
      {(hasWeaker || withWeaker) && (
        <Button small tone="quiet" className="justify-self-start" onClick={() => showWeaker(!withWeaker)}>
          {withWeaker ? t.hideWeaker : t.showWeaker}
        </Button>
      )}
    </div>
  );
}
