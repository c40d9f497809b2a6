import type { Member } from "@etymon/judgments/member";
import { useState } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { useLanguageNames } from "../projects/use-language-names";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { Candidates, MergeOffer, Prediction, type Taking } from "./offer-lines";
import { Part } from "./part";
import { useEvidence } from "./use-evidence";
import { POSSIBLE, useSuggestions } from "./use-suggestions";

/** Until the weaker ones are asked for, a language shows this many candidates, of at least this chance. */
const SHOWN = 3;
export const SHOWN_CHANCE = 0.02;
/** Of the missing languages that have no candidate, this many show their predicted forms until more are asked for. */
const SHOWN_PREDICTIONS = 8;

/** For each language that a group lacks, the best candidates in its dictionary, and the groups that might merge with it. */
export function Missing({ members, onAdd, onMerge, sign }: { members: Member[] } & Taking) {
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
