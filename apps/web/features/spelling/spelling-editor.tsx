import { isFilledIn } from "@etymon/engine/sounds/profile";
import type { Language } from "@etymon/server/projects/get-project";
import { type ReactNode, useCallback, useRef, useState } from "react";
import { Button } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { ErrorNotice, Notice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { Palette } from "@/ui/palette";
import { useCanCurate, useProject } from "../projects/use-project";
import { AffixList, canSaveAffixes } from "./affix-list";
import { withRule } from "./draft";
import { GraphemeTable } from "./grapheme-table";
import { IPA_SIGNS } from "./ipa-keys";
import { messages } from "./messages";
import { Preview, type Subject, type View } from "./preview";
import { ProfileFiles } from "./profile-files";
import { SpellingChoices } from "./spelling-choices";
import { StaleRun } from "./stale-run";
import { type Dictionary, type Edited, useSpellingDraft } from "./use-spelling-draft";
import { type Form, useSurvey } from "./use-survey";

interface Props {
  language: Language;
  dictionary: Dictionary;
  forms: Form[];
  heading: ReactNode;
}

/** What the last save, import or discard did, and how to take it back. */
type Outcome = { text: string; undo?(): void } | Error;

export function SpellingEditor({ language, dictionary, forms, heading }: Props) {
  const t = useMessages(messages);
  const { loading } = useMessages(common);
  const { id: projectId } = useProject();
  const canCurate = useCanCurate();
  const draft = useSpellingDraft(language, dictionary);
  const { stored, spelling, affixText, affixes, isChanged, save } = draft;
  const survey = useSurvey(forms, spelling, affixes, stored.spelling);
  const readOnly = !canCurate || save.isPending;
  const [outcome, setOutcome] = useState<Outcome>();
  const [subject, setSubject] = useState<Subject>();
  const [view, setView] = useState<View>("sample");
  const box = useRef<HTMLInputElement>(null);
  // The rows, which are many, keep their handlers from one key to the next.
  const latest = useRef(draft);
  latest.current = draft;

  const edit = useCallback((next: Partial<Edited>) => {
    latest.current.edit(next);
    setOutcome(undefined);
  }, []);
  const setRule = useCallback(
    (grapheme: string, ipa: string | null) => edit({ spelling: withRule(latest.current.spelling, grapheme, ipa) }),
    [edit],
  );
  const show = useCallback((next: Subject) => {
    setSubject(next);
    setView("subject");
  }, []);
  const enterRow = useCallback(
    (text: string, input: HTMLInputElement) => {
      box.current = input;
      show({ kind: "grapheme", text });
    },
    [show],
  );

  function replace(next: Partial<Edited>, text: string) {
    edit(next);
    setOutcome({ text, undo: () => edit({ spelling, affixText }) });
  }
  function store(next: Edited, before?: Edited) {
    save.mutate(next, {
      onSuccess: (changed) => setOutcome({ text: t.saved(changed), undo: before && (() => store(before)) }),
      onError: setOutcome,
    });
  }

  return (
    <>
      <header className="flex items-center gap-2">
        {heading}
        {isChanged && <span className="px-1 text-warning">{t.unsaved}</span>}
        {canCurate && (
          <>
            <Button disabled={!isChanged || readOnly} onClick={() => replace(stored, t.discarded)}>
              {t.discard}
            </Button>
            <Button
              tone="primary"
              disabled={!isChanged || readOnly || !canSaveAffixes(affixes)}
              onClick={() => store({ spelling, affixText }, stored)}
            >
              {save.isPending ? t.saving : t.save}
            </Button>
          </>
        )}
      </header>
      <div className="flex flex-wrap items-center gap-y-1">
        <SpellingChoices
          forms={forms}
          spelling={spelling}
          readOnly={readOnly}
          onChange={(next) => edit({ spelling: next })}
        />
        <ProfileFiles
          language={language.name}
          forms={forms}
          spelling={spelling}
          readOnly={readOnly}
          onError={setOutcome}
          onImport={(rules, file) =>
            replace(
              { spelling: { preset: null, rules: rules.filter(isFilledIn), keepSegments: false } },
              t.imported(file, rules.length),
            )
          }
        />
      </div>
      {draft.isOvertaken && <Notice tone="warning">{t.overtaken}</Notice>}
      {survey ? (
        <div className="grid min-h-0 flex-1 grid-cols-1 gap-3 lg:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]">
          <div className="grid min-h-0 grid-cols-1 grid-rows-[minmax(0,1fr)_auto] gap-3 max-lg:h-[32rem]">
            <GraphemeTable
              forms={forms}
              spelling={spelling}
              survey={survey}
              current={view === "subject" && subject?.kind === "grapheme" ? subject.text : undefined}
              readOnly={readOnly}
              onEnter={enterRow}
              onRule={setRule}
            />
            <AffixList
              language={language.name}
              text={affixText}
              affixes={affixes}
              survey={survey}
              readOnly={readOnly}
              onChange={(text) => edit({ affixText: text })}
              onShow={(text) => show({ kind: "affix", text })}
            />
          </div>
          <div className="flex min-h-0 flex-col gap-3">
            {canCurate && (
              <div className={`${PANEL} grid gap-1.5 px-3 py-2`}>
                <Palette
                  label={t.palette}
                  characters={IPA_SIGNS}
                  input={box}
                  disabled={readOnly || subject?.kind !== "grapheme"}
                  onChange={(ipa) => subject && setRule(subject.text, ipa)}
                />
                <p className="text-muted text-xs">{t.paletteHint}</p>
              </div>
            )}
            <Preview
              {...{ forms, spelling, affixes, survey, subject, view }}
              saved={stored.spelling}
              onView={setView}
            />
            {outcome instanceof Error ? (
              <ErrorNotice
                error={outcome}
                onRetry={save.error === outcome ? () => store(save.variables, stored) : undefined}
              />
            ) : (
              outcome && (
                <Notice>
                  {outcome.text}{" "}
                  {outcome.undo && (
                    <button
                      type="button"
                      disabled={readOnly}
                      onClick={outcome.undo}
                      className="cursor-pointer text-accent underline"
                    >
                      {t.undo}
                    </button>
                  )}
                </Notice>
              )
            )}
            {!isChanged && (
              <StaleRun>
                <Link href={`/projects/${projectId}`} className="text-accent underline">
                  {t.toOverview}
                </Link>
              </StaleRun>
            )}
          </div>
        </div>
      ) : (
        <p className="text-muted">{loading}</p>
      )}
    </>
  );
}
