import { GAP_SIGN } from "../alignment/multiple";
import { append } from "../basics/maps";
import { type Reflex, reflexKey } from "../explanation/aligned-sets";
import type { JudgedCorrespondence, SoundJudgments, WordPosition } from "./judged-sounds";

/**
 * Gives a function that says in how many languages a pattern has one of a column's reflexes, and in how many another.
 * Gaps alone are no agreement.
 */
export function comparerWith(column: Reflex[]) {
  const soundsOf = new Map<number, string[]>();
  for (const { language, sound } of column) append(soundsOf, language, sound);
  return (pattern: Reflex[]) => {
    let [agree, differ, sounds] = [0, 0, 0];
    for (const { language, sound } of pattern) {
      const agrees = soundsOf.get(language)?.includes(sound);
      if (agrees) agree++;
      if (agrees && sound !== GAP_SIGN) sounds++;
      if (agrees === false) differ++;
    }
    return { agree: sounds ? agree : 0, differ };
  };
}

/** What people have said of sounds, indexed. */
export class SoundLaws {
  private readonly byReflex = new Map<string, Set<JudgedCorrespondence>>();

  constructor(readonly said: SoundJudgments = { correspondences: [], alternations: [] }) {
    for (const judged of said.correspondences)
      for (const key of judged.reflexes.map(reflexKey))
        this.byReflex.set(key, (this.byReflex.get(key) ?? new Set()).add(judged));
  }

  /** The judgments that name a reflex and hold at a position. */
  about(reflex: Reflex, position: WordPosition | null): JudgedCorrespondence[] {
    const all = this.byReflex.size ? this.byReflex.get(reflexKey(reflex)) : undefined;
    return all ? [...all].filter((judged) => judged.position === null || judged.position === position) : [];
  }

  /** The other sounds that may stand in a reflex's place. */
  alternants({ language, sound }: Reflex): Reflex[] {
    if (!this.said.alternations.length) return [];
    const sounds = this.said.alternations.flatMap((alternation) =>
      (alternation.language ?? language) === language && alternation.sounds.includes(sound) ? alternation.sounds : [],
    );
    return [...new Set(sounds)].flatMap((other) => (other === sound ? [] : { language, sound: other }));
  }

  /**
   * A confirmed pattern confirms each of its pairs, but a pair is rejected only by name. What is said of the pair itself
   * comes first, and then what is said of the position.
   */
  verdictOn(one: Reflex, other: Reflex, position: WordPosition | null): JudgedCorrespondence["verdict"] {
    if (!this.byReflex.size) return null;
    const precedence = (judged: JudgedCorrespondence) =>
      (judged.reflexes.length === 2 ? 2 : 0) + (judged.position ? 1 : 0);
    const [first] = this.about(one, position)
      .filter(({ verdict, reflexes }) => verdict === "confirmed" || (verdict && reflexes.length === 2))
      .filter((judged) => this.byReflex.get(reflexKey(other))?.has(judged))
      .sort((a, b) => precedence(b) - precedence(a));
    return first?.verdict ?? null;
  }
}
