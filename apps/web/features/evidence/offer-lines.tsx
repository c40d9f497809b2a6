import type { PredictedSound } from "@etymon/engine/explanation/predict-reflexes";
import { joinSenses } from "@etymon/formats/senses";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import { Merge as MergeIcon, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { useLanguageNames } from "../projects/use-language-names";
import { GroupLink } from "./group-link";
import { messages } from "./messages";
import { type Candidate, type Merge, POSSIBLE } from "./use-suggestions";

const LIKELY = 0.5;
const LINE = "grid grid-cols-[7.5rem_minmax(7rem,11rem)_1fr_auto] items-baseline gap-x-3";

/** How offers are taken, if they can be. */
export interface Taking {
  onAdd?(candidate: Candidate): void;
  onMerge?(merge: Merge): void;
  /** Stands in place of a button's icon. */
  sign?(offer: Candidate | Merge): ReactNode;
}

export function Likelihood({ chance }: { chance: number }) {
  const { likelihood } = useMessages(messages);
  if (chance < POSSIBLE) return <span className="px-1.5 text-muted text-xs">{likelihood.low}</span>;
  return chance < LIKELY ? <Tag>{likelihood.middle}</Tag> : <Tag tone="accent">{likelihood.high}</Tag>;
}

export function Prediction({
  language,
  form,
  children,
}: {
  language: number;
  form: PredictedSound[];
  children?: ReactNode;
}) {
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

interface CandidatesProps extends Taking {
  candidates: Candidate[];
  /** Whether the line above has named their language. */
  isNamed?: boolean;
}

export function Candidates({ candidates, isNamed, onAdd, sign }: CandidatesProps) {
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

export function MergeOffer({ merge, onMerge, sign }: { merge: Merge } & Taking) {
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
