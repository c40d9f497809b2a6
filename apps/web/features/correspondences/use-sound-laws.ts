import { SoundLaws } from "@etymon/engine/patterns/sound-laws";
import { useJudgments } from "../layer/use-layer";

const known = new WeakMap<object, SoundLaws>();

/** What people have said of sounds, indexed once for each state of the layer. */
export function useSoundLaws(): SoundLaws {
  const current = useJudgments();
  const laws = known.get(current) ?? new SoundLaws(current.judgments.sounds());
  known.set(current, laws);
  return laws;
}
