"use client";

import { DEFAULT_THRESHOLDS } from "@etymon/engine/auto/model";
import {
  isDistanceMethod,
  isOnePerLanguage,
  LEVELS,
  METHODS,
  type Method,
  type Settings,
  scopeOf,
} from "@etymon/engine/pipeline/settings";
import { DEFAULT_CHANCE, defaultDistance } from "@etymon/engine/wordlists/defaults";
import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import { useState } from "react";
import { post } from "@/http/api";
import { Button } from "@/ui/button";
import { Field, Select } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { reveal } from "./reveal";
import { useRuns } from "./use-runs";

/** The slider moves the threshold this far at each step, up to four steps either way from the method's default. */
const THRESHOLD_STEP = 0.05;

type Choices = Omit<Partial<Settings>, "threshold"> & { method: Method; strictness: number };

function usualThreshold({ method, level = "word", scope }: Partial<Settings>): number {
  if (isDistanceMethod(method)) return defaultDistance(method, {});
  if (method !== "auto") return 0.5;
  return scope === "concept" ? DEFAULT_CHANCE : DEFAULT_THRESHOLDS[level];
}

function settingsOf({ strictness, ...settings }: Choices): Partial<Settings> {
  if (!strictness || settings.method === "baseline") return settings;
  const step = isDistanceMethod(settings.method) ? -THRESHOLD_STEP : THRESHOLD_STEP;
  return { ...settings, threshold: Number((usualThreshold(settings) + strictness * step).toFixed(2)) };
}

function MoreSettings({ choices, choose }: { choices: Choices; choose(change: Partial<Choices>): void }) {
  const t = useMessages(messages);
  const comparesMeanings = !isDistanceMethod(choices.method) && (choices.method !== "auto" || choices.scope === "all");
  return (
    <details>
      <summary className="w-fit cursor-pointer text-muted">{t.moreSettings}</summary>
      <div className="mt-3 grid grid-cols-2 gap-4">
        <Field label={t.method} hint={t.methodHints[choices.method]}>
          <Select value={choices.method} onChange={(event) => choose({ method: event.target.value as Method })}>
            {METHODS.map((method) => (
              <option key={method} value={method}>
                {t.methods[method]} {method === "auto" && t.recommended}
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t.glossLanguage}>
          <Select
            disabled={!comparesMeanings}
            value={choices.glossLanguage ?? ""}
            onChange={(event) => choose({ glossLanguage: event.target.value || undefined })}
          >
            {Object.entries(t.glossLanguages).map(([code, name]) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t.strictness}>
          <span className="flex items-center gap-2 text-muted">
            {t.findMore}
            <input
              type="range"
              className="flex-1"
              min={-4}
              max={4}
              disabled={choices.method === "baseline"}
              value={choices.strictness}
              onChange={({ target }) => choose({ strictness: target.valueAsNumber })}
            />
            {t.fewerMistakes}
          </span>
        </Field>
        <label className="flex items-center gap-2 self-end">
          <input
            type="checkbox"
            checked={isOnePerLanguage(choices)}
            onChange={(event) => choose({ onePerLanguage: event.target.checked })}
          />
          {t.onePerLanguage}
        </label>
        <label className="col-start-2 flex items-center gap-2">
          <input
            type="checkbox"
            checked={choices.scope === "concept"}
            onChange={(event) => choose({ scope: event.target.checked ? "concept" : "all" })}
          />
          {t.sameConcept}
        </label>
      </div>
    </details>
  );
}

/** `onStarted` is given where the form opens on request, further down the page; it then scrolls into view. */
export function RunForm({ onStarted }: { onStarted?(): void }) {
  const t = useMessages(messages);
  const project = useProject();
  const runs = useRuns();
  const [chosen, setChosen] = useState<Choices>({
    method: "auto",
    strictness: 0,
    level: LEVELS.find((level) => level === project.level),
  });
  const choose = (change: Partial<Choices>) => setChosen({ ...chosen, ...change });
  const wordlists = project.languages.every(
    ({ leftOut, dictionaries }) => leftOut || dictionaries.every(({ wordlist }) => wordlist),
  );
  const choices = { ...chosen, scope: scopeOf(chosen, wordlists) };
  const leftOut = project.languages.filter((language) => language.leftOut).map(({ name }) => name);
  const start = useMutation({
    mutationFn: () => post(`/projects/${project.id}/runs`, settingsOf(choices)),
    onSuccess: onStarted,
    onSettled: () => runs.refetch(),
  });
  return (
    <form
      ref={onStarted && reveal}
      className={`${PANEL} grid gap-4 p-4`}
      onSubmit={(event) => {
        event.preventDefault();
        start.mutate();
      }}
    >
      <fieldset className="grid grid-cols-2 gap-3">
        <legend className="mb-2 font-medium">{t.levelQuestion}</legend>
        {LEVELS.map((level) => (
          <label
            key={level}
            className="grid cursor-pointer grid-cols-[auto_1fr] content-start items-center gap-x-2 gap-y-0.5 rounded border border-rule p-3 has-checked:border-accent has-checked:bg-accent-wash"
          >
            <input
              type="radio"
              name="level"
              required
              checked={choices.level === level}
              onChange={() => choose({ level, onePerLanguage: undefined })}
            />
            <span className="font-medium">{t.levels[level].name}</span>
            <span className="col-start-2 text-muted">{t.levels[level].about}</span>
            <span className="col-start-2 font-serif text-[15px]">{t.levels[level].example}</span>
          </label>
        ))}
      </fieldset>
      <p className="text-muted">
        {leftOut.length ? t.leftOut(leftOut) : t.allLanguages}{" "}
        <Link href={`/projects/${project.id}/languages`} className="text-accent underline">
          {t.chooseLanguages}
        </Link>
      </p>
      <MoreSettings choices={choices} choose={choose} />
      <ErrorNotice error={start.error} />
      <div className="flex items-center gap-3">
        <Button type="submit" tone="primary" disabled={start.isPending}>
          {t.start}
        </Button>
        {project.finishedRuns > 0 && <p className="text-muted">{t.keepsDecisions}</p>}
      </div>
    </form>
  );
}
