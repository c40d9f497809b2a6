import { sumBy } from "@etymon/engine/basics/arithmetic";
import { LEVELS } from "@etymon/engine/pipeline/settings";
import { JUDGMENT_LEVELS, type JudgmentLevel } from "@etymon/judgments/rows";
import { useMutation } from "@tanstack/react-query";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { SavedInput } from "@/ui/saved-input";
import { ToggleGroup } from "@/ui/toggle-group";
import { entryCount, useCanCurate, useProject, useSaveProject } from "../projects/use-project";
import { messages as runMessages } from "../runs/messages";
import { messages } from "./messages";

/** Each level has its own sets and runs, and switching loses neither's. */
function LevelSwitch() {
  const t = useMessages(messages);
  const { levels } = useMessages(runMessages);
  const { level, hasMorphemeSets } = useProject();
  const offered = hasMorphemeSets || level === "morpheme" ? JUDGMENT_LEVELS : LEVELS;
  const save = useSaveProject();
  const choose = useMutation({ mutationFn: (chosen: JudgmentLevel) => save("/level", { level: chosen }) });
  if (!level) return null;
  return (
    <div className="flex items-center gap-2 text-muted" title={t.levelHint}>
      <ErrorNotice error={choose.error} />
      {t.level}
      <ToggleGroup
        label={t.level}
        value={choose.isPending ? choose.variables : level}
        options={offered.map((each) => [each, levels[each].name])}
        onChange={choose.mutate}
      />
    </div>
  );
}

export function ProjectHeading() {
  const t = useMessages(messages);
  const { name, languages } = useProject();
  const canCurate = useCanCurate();
  const save = useSaveProject();
  const entries = sumBy(languages, entryCount);
  return (
    <header className="flex items-center gap-6">
      <div className="-ml-2 min-w-0 flex-1">
        <SavedInput
          aria-label={t.name}
          title={canCurate ? t.rename : undefined}
          required
          maxLength={200}
          readOnly={!canCurate}
          value={name}
          save={(text) => save("", { name: text })}
          className="border-transparent font-serif text-2xl leading-10"
        />
        <p className="px-2 text-muted">{t.size(languages.length, entries)}</p>
      </div>
      <LevelSwitch />
    </header>
  );
}
