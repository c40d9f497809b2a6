import { splitAffixes } from "@etymon/engine/sounds/affixes";
import type { Spelling } from "@etymon/engine/sounds/spelling";
import type { Language } from "@etymon/server/projects/get-project";
import type { Respelling } from "@etymon/server/spelling/get-respelling";
import { useMutation } from "@tanstack/react-query";
import { deepEqual } from "fast-equals";
import { useMemo } from "react";
import { jobDone, post } from "@/http/api";
import { useDraft } from "@/ui/use-draft";
import { useLayer } from "../layer/use-layer";
import { useProject, useRefreshProject } from "../projects/use-project";
import { finished } from "./draft";

export type Dictionary = Language["dictionaries"][number];

/** All that the editor can change. The affixes are as typed. */
export interface Edited {
  spelling: Spelling;
  affixText: string;
}

interface Draft {
  spelling: Spelling;
  /** The dictionary's `profile` when the changes began. */
  from: string | null;
}

/** A dictionary's spelling and its language's affixes with this person's changes, which the browser keeps until saved. */
export function useSpellingDraft(language: Language, dictionary: Dictionary) {
  const { id: projectId } = useProject();
  const refresh = useRefreshProject();
  const name = `${useLayer().user.id}/${projectId}`;
  const [json, setJson] = useDraft(`${name}/spelling/${dictionary.id}`);
  const [typedAffixes, setTypedAffixes] = useDraft(`${name}/affixes/${language.id}`);
  const draft = useMemo((): Draft | null => (json ? JSON.parse(json) : null), [json]);

  const stored: Edited = { spelling: dictionary.spelling, affixText: language.affixes.join(" ") };
  const spelling = draft?.spelling ?? stored.spelling;
  const affixText = typedAffixes ?? stored.affixText;
  const affixes = useMemo(() => splitAffixes(affixText), [affixText]);
  const isRespelt = (next: Spelling) => !deepEqual(finished(next), stored.spelling);

  function edit(next: Partial<Edited>) {
    if (next.affixText !== undefined) setTypedAffixes(next.affixText === stored.affixText ? null : next.affixText);
    if (!next.spelling) return;
    const from = draft ? draft.from : dictionary.profile;
    setJson(deepEqual(next.spelling, stored.spelling) ? null : JSON.stringify({ spelling: next.spelling, from }));
  }

  const save = useMutation({
    async mutationFn(next: Edited) {
      const path = `/projects/${projectId}`;
      const list = splitAffixes(next.affixText);
      let changed = 0;
      if (!deepEqual(list, language.affixes)) await post(`${path}/languages/${language.id}/affixes`, { affixes: list });
      if (isRespelt(next.spelling)) {
        const job = await post<{ id: string }>(
          `${path}/dictionaries/${dictionary.id}/spelling`,
          finished(next.spelling),
        );
        changed = (await jobDone<Respelling>(`${path}/respellings/${job.id}`)).changed;
      }
      await refresh();
      setJson(null);
      setTypedAffixes(null);
      return changed;
    },
  });

  return {
    stored,
    spelling,
    affixText,
    affixes,
    isChanged: isRespelt(spelling) || !deepEqual(affixes, language.affixes),
    isOvertaken: draft !== null && draft.from !== dictionary.profile && isRespelt(spelling) && !save.isPending,
    edit,
    save,
  };
}
