import { joinSenses } from "@etymon/formats/senses";
import { entryOf, type Member } from "@etymon/judgments/member";
import { type Flag, flagId } from "@etymon/judgments/rows";
import { ArrowRight, Check, FlagIcon } from "lucide-react";
import { Button } from "@/ui/button";
import { KeyButton } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { useKeys } from "@/ui/use-keys";
import { useJudgments, useLayerState } from "../layer/use-layer";
import { useLevel } from "../projects/use-project";
import { flagMessages } from "./flag-messages";
import { MarkedEntry, MarkedForm } from "./marked-text";
import { useRecheck } from "./use-flags";

/** The text that was judged, and the text as it is now. A definition that is the same is given once, if at all. */
export function OldAndNew({ flag: { before, after, stranded }, brief }: { flag: Flag; brief?: boolean }) {
  const t = useMessages(flagMessages);
  const isSameGloss = after && joinSenses(before.senses) === joinSenses(after.senses);
  const Old = isSameGloss ? MarkedForm : MarkedEntry;
  const New = brief ? Old : MarkedEntry;
  return (
    <span>
      <Old text={before} other={after} side="old" />
      {after && (
        <>
          <ArrowRight role="img" aria-label={t.becomes} className="mx-2 inline size-3.5 text-muted" />
          <New text={after} other={before} side="new" />
        </>
      )}
      {stranded && <span className="ml-2 text-[13px] text-warning">{t.stranded}</span>}
    </span>
  );
}

export function RecheckButton({ flag: { entry, before, after } }: { flag: Flag }) {
  const t = useMessages(flagMessages);
  const recheck = useRecheck();
  return (
    recheck && (
      <Button small className="h-6!" aria-label={t.recheckOf((after ?? before).form)} onClick={() => recheck([entry])}>
        <Check /> {t.recheck}
      </Button>
    )
  );
}

/** Stands under a word of a group, if it is flagged or retired. */
export function FlagLine({ entry }: { entry: { id: number; retired: boolean } }) {
  const t = useMessages(flagMessages);
  const id = flagId(useLevel(), entry.id);
  const flag = useLayerState(({ current }) => current.judgments.rows.flags.get(id));
  if (!flag)
    return entry.retired && <p className="col-[3/-1] text-muted text-xs contain-inline-size">{t.staysRetired}</p>;
  return (
    <div className="col-[2/-1] mb-1 flex flex-wrap items-center gap-x-3 border-warning border-l-2 py-0.5 pl-2 contain-inline-size">
      <span className="flex items-center gap-1.5 text-[13px] text-warning">
        <FlagIcon className="size-3.5 shrink-0" /> {flag.after ? t.changed : t.retired}
      </span>
      {flag.after && <OldAndNew flag={flag} brief />}
      <RecheckButton flag={flag} />
    </div>
  );
}

/** Clears the flags of all of a group's words, if it has any. */
export function RecheckKey({ members }: { members: Member[] }) {
  const t = useMessages(flagMessages);
  const level = useLevel();
  const { flags } = useJudgments().judgments.rows;
  const recheck = useRecheck();
  const flagged = members.map(entryOf).filter((entry) => flags.has(flagId(level, entry)));
  const action = recheck && flagged.length > 0 && (() => recheck(flagged));
  useKeys({ [KEYS.recheck]: action });
  return (
    action && (
      <KeyButton name={KEYS.recheck} action={action}>
        {t.recheck}
      </KeyButton>
    )
  );
}
