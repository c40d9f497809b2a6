import { showSound, starred } from "@etymon/engine/patterns/notation";
import type { SoundDeed } from "@etymon/server/history/summary";
import { useMessages } from "@/ui/locale";
import { messages } from "../correspondences/deed-messages";
import { useLanguageNames } from "../projects/use-language-names";

/** A step about sounds, in words. */
export function SoundDeedText({ step }: { step: SoundDeed }) {
  const t = useMessages(messages);
  const { nameOf } = useLanguageNames();
  const name = (id: number) => nameOf(id) || "?";
  const quoted = (text: string) => <span className="font-serif text-[15px] text-ink">{text}</span>;
  if (step.type === "alternate")
    return (
      <>
        {step.holds ? t.declared : t.undeclared} {quoted(step.sounds.join(" ~ "))}
        {step.language !== null && ` (${name(step.language)})`}
      </>
    );
  const { reflexes, more, position, verdict, protoSound } = step;
  const sounds = reflexes.map(({ language, sound }) => `${name(language)} ${showSound(sound)}`);
  const named = protoSound ? "named" : "unnamed";
  return (
    <>
      {t[verdict === undefined ? named : (verdict ?? "withdrawn")]}{" "}
      {quoted([...sounds, ...(more ? "…" : "")].join(" : "))}
      {position && ` (${t.positions[position]})`}
      {protoSound && quoted(` < ${starred(protoSound)}`)}
    </>
  );
}
