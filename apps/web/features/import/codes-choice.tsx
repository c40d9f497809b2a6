import type { JudgmentLevel } from "@etymon/judgments/rows";
import type { Preview } from "@etymon/server/imports/preview-upload";
import { Checkbox, Options, Select } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";

interface Props {
  preview: Pick<Preview, "judgments" | "proposed">;
  /** Undefined while the codes are not to come in. */
  level: JudgmentLevel | undefined;
  onChange(level: JudgmentLevel | undefined): void;
}

/** Whether a file's cognate codes become judgments, and at which level. */
export function CodesChoice({ preview: { judgments, proposed }, level, onChange }: Props) {
  const t = useMessages(messages);
  const shownLevel = useProject().level;
  if (!judgments && !proposed) return null;
  const hints = [
    judgments && (level ? t.codesCount : t.codesStayOut),
    level && shownLevel && level !== shownLevel && t.otherLevel,
    proposed > 0 && t.proposed(proposed),
  ];
  return (
    <div className="rounded border border-rule bg-shade px-3 pt-1 pb-2">
      {judgments && (
        <div className="flex flex-wrap items-center gap-x-3">
          <Checkbox checked={Boolean(level)} onChange={() => onChange(level ? undefined : judgments.level)}>
            {t.takeCodes(judgments.sets, judgments.alone)}
          </Checkbox>
          {level && (
            <Select
              aria-label={t.level}
              value={level}
              onChange={({ target }) => onChange(judgments.levels[target.selectedIndex])}
            >
              <Options of={judgments.levels} names={t.levels} />
            </Select>
          )}
        </div>
      )}
      <p className="mt-0.5 text-[13px] text-muted">{hints.filter(Boolean).join(" ")}</p>
    </div>
  );
}
