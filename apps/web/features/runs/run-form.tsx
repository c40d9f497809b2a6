"use client";

import { scopeOf } from "@etymon/engine/pipeline/settings";
import { JUDGMENT_LEVELS } from "@etymon/judgments/rows";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { post } from "@/http/api";
import { Button } from "@/ui/button";
import { submitted } from "@/ui/fields";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { useProject } from "../projects/use-project";
import { type Choices, settingsOf, withLevel } from "./choices";
import { messages } from "./messages";
import { MoreSettings } from "./more-settings";
import { reveal } from "./reveal";
import { useRuns } from "./use-runs";

/** `onStarted` is given where the form opens on request, further down the page; it then scrolls into view. */
export function RunForm({ onStarted }: { onStarted?(): void }) {
  const t = useMessages(messages);
  const project = useProject();
  const runs = useRuns();
  const [chosen, setChosen] = useState<Choices>({
    method: "auto",
    strictness: 0,
    level: project.level ?? undefined,
  });
  const choose = (change: Partial<Choices>) => setChosen({ ...chosen, ...change });
  const wordlists = project.languages.every(
    ({ leftOut, dictionaries }) => leftOut || dictionaries.every(({ wordlist }) => wordlist),
  );
  const choices = {
    ...chosen,
    wordlist: wordlists,
    scope: scopeOf({ scope: chosen.scope, method: chosen.method }, wordlists),
  };
  const leftOut = project.languages.filter((language) => language.leftOut).map(({ name }) => name);
  const start = useMutation({
    mutationFn: () => post(`/projects/${project.id}/runs`, settingsOf(choices)),
    onSuccess: onStarted,
    onSettled: () => runs.refetch(),
  });
  return (
    <form ref={onStarted && reveal} className={`${PANEL} grid gap-4 p-4`} onSubmit={submitted(() => start.mutate())}>
      <fieldset className="grid grid-cols-3 gap-3">
        <legend className="mb-2 font-medium">{t.levelQuestion}</legend>
        {JUDGMENT_LEVELS.map((level) => (
          <label
            key={level}
            className="grid cursor-pointer grid-cols-[auto_1fr] content-start items-center gap-x-2 gap-y-0.5 rounded border border-rule p-3 has-checked:border-accent has-checked:bg-accent-wash"
          >
            <input
              type="radio"
              name="level"
              required
              checked={choices.level === level}
              onChange={() => choose(withLevel(chosen, level))}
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
