import { GAP_SIGN } from "@etymon/engine/alignment/multiple";
import type { Reflex } from "@etymon/engine/explanation/aligned-sets";
import { bindsRuns, type JudgedCorrespondence, type WordPosition } from "@etymon/engine/patterns/judged-sounds";
import { starred } from "@etymon/engine/patterns/notation";
import { useRef } from "react";
import { Button } from "@/ui/button";
import { KeyButton } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { useKeys } from "@/ui/use-keys";
import { useJudgments, useLayer } from "../layer/use-layer";
import { useCanJudge } from "../projects/use-project";
import { messages } from "./messages";
import { ProtoSoundField } from "./proto-sound-field";
import { useSoundLaws } from "./use-sound-laws";

const CONFIRM_KEY = "C";
const MOST_OFFERED = 4;

interface Props {
  reflexes: Reflex[];
  /** The reflexes by which it was judged, if it has gained languages since. */
  judgedAs?: Reflex[] | null;
  position: WordPosition | null;
}

/** Confirms or rejects a correspondence and names its proto-sound. Giving it the verdict that it has withdraws that. */
export function JudgmentControls({ reflexes: all, judgedAs, position }: Props) {
  const t = useMessages(messages);
  const layer = useLayer();
  const canJudge = useCanJudge();
  const { judgments } = useJudgments();
  const laws = useSoundLaws();
  const field = useRef<HTMLInputElement>(null);
  const judgmentsAt = (reflexes: Reflex[]) =>
    [position, null].map((position) => judgments.judgmentsOf({ reflexes, position }).at(0));
  const reflexes = judgedAs && judgmentsAt(judgedAs).some(Boolean) ? judgedAs : all;
  const [own, general] = judgmentsAt(reflexes);

  const step = (fields: Partial<JudgedCorrespondence>) => ({
    type: "correspond" as const,
    reflexes,
    position,
    ...fields,
  });
  const toggle = (verdict: "confirmed" | "rejected") =>
    canJudge && (() => layer.give(step({ verdict: own?.verdict === verdict ? null : verdict })));
  const name = (protoSound: string) => protoSound !== (own?.protoSound ?? "") && layer.give(step({ protoSound }));
  const [confirm, reject] = [toggle("confirmed"), toggle("rejected")];
  useKeys({ [CONFIRM_KEY]: confirm, [KEYS.reject]: reject, [KEYS.protoform]: () => field.current?.focus() });

  const sounds = all.map(({ sound }) => sound).filter((sound) => sound !== GAP_SIGN);
  const votes = (sound: string) => sounds.filter((other) => other === sound).length;
  const distinct = [...new Set(sounds)].sort((a, b) => votes(b) - votes(a));
  const canAlternate =
    all.length === 2 && distinct.length === 2 && !laws.alternants(all[0]).some(({ sound }) => sound === all[1].sound);
  const said = general && [
    general.verdict && t.verdicts[general.verdict],
    general.protoSound && starred(general.protoSound),
  ];
  const isInPattern =
    all.length === 2 && !own?.verdict && !general?.verdict && laws.verdictOn(all[0], all[1], position);
  const notes = [
    position && own && t.onlyAt[position],
    own?.verdict === "rejected" && !bindsRuns(own) && t.notInRuns,
    own?.verdict === "confirmed" && position && t.anywhereInRuns,
    position && said && t.inherited(said.filter(Boolean).join(", ")),
    isInPattern && t.inPattern,
    reflexes.length < all.length && t.judgedIn(reflexes.length, all.length),
  ].filter(Boolean);
  const extend =
    own &&
    (() => {
      const steps = [
        step({ verdict: null, protoSound: "" }),
        step({ reflexes: all, verdict: own.verdict, protoSound: own.protoSound }),
      ];
      layer.give({ type: "batch", steps: steps.toReversed() });
    });

  return (
    <>
      <div className="relative flex flex-wrap items-center gap-1">
        <KeyButton
          name={CONFIRM_KEY}
          action={confirm}
          aria-pressed={own?.verdict === "confirmed"}
          tone={own?.verdict === "confirmed" ? "primary" : "plain"}
        >
          {t.confirm}
        </KeyButton>
        <KeyButton
          name={KEYS.reject}
          action={reject}
          aria-pressed={own?.verdict === "rejected"}
          className="aria-pressed:border-danger aria-pressed:bg-danger aria-pressed:text-sheet aria-pressed:hover:bg-danger!"
        >
          {t.reject}
        </KeyButton>
        <ProtoSoundField ref={field} value={own?.protoSound ?? ""} onName={canJudge ? name : undefined} />
        {canJudge &&
          !own?.protoSound &&
          distinct.slice(0, MOST_OFFERED).map((sound) => (
            <Button
              key={sound}
              small
              tone="quiet"
              aria-label={t.nameIt(starred(sound))}
              className="px-1.5! font-serif text-base!"
              onClick={() => name(sound)}
            >
              {starred(sound)}
            </Button>
          ))}
        {canJudge && canAlternate && (
          <Button
            small
            tone="quiet"
            className="ml-auto"
            onClick={() => layer.give({ type: "alternate", sounds: distinct, language: null, holds: true })}
          >
            {t.alternateThese(distinct.join(" ~ "))}
          </Button>
        )}
      </div>
      {notes.length > 0 && (
        <p className="flex flex-wrap items-center gap-2 text-[13px] text-muted">
          {notes.join(" ")}
          {canJudge && extend && reflexes.length < all.length && (
            <Button small onClick={extend}>
              {t.extend}
            </Button>
          )}
        </p>
      )}
    </>
  );
}
