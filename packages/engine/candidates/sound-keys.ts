import { Components } from "../clustering/components";
import type { Correspondences } from "../correspondences/correspondences";
import { type Forms, MOST_SEGMENTS, soundIn } from "../correspondences/forms";
import { features } from "../sounds/features";

/** Per sound of one language: the class that it shares with its counterparts, or DROPPED, and whether it is a vowel. */
export interface SoundClasses {
  classes: Int32Array;
  vowels: boolean[];
}

const DROPPED = -1;
const EDGE = 1000;

/** Joins each sound with its likeliest reflex, so that regular cognates spell alike. Sounds mostly lost are dropped. */
export function shareClasses({ first, second, forward, backward }: Correspondences): SoundClasses[] {
  const joined = new Components(first.sounds.length + second.sounds.length);
  const sides = [
    { sounds: first.sounds, reflexes: forward, start: 0, otherStart: first.sounds.length },
    { sounds: second.sounds, reflexes: backward, start: first.sounds.length, otherStart: 0 },
  ].map((side) => ({ ...side, likeliest: side.sounds.map((_, sound) => side.reflexes.likeliest(sound)) }));
  for (const { reflexes, likeliest, start, otherStart } of sides)
    for (const [sound, reflex] of likeliest.entries())
      if (reflex !== reflexes.lost) joined.join(start + sound, otherStart + reflex);
  const vowelClasses = new Set(
    first.sounds.flatMap((sound, x) => (features(sound).type === "vowel" ? joined.root(x) : [])),
  );
  return sides.map(({ reflexes, likeliest, start }) => {
    const classes = Int32Array.from(likeliest, (reflex, sound) =>
      reflex === reflexes.lost ? DROPPED : joined.root(start + sound),
    );
    return { classes, vowels: Array.from(classes, (shared) => vowelClasses.has(shared)) };
  });
}

/** The lengths of the runs that serve as keys. Long ones stay rare in the largest dictionaries. */
const RUNS = [2, 3, 5];
const CONSONANT_RUNS = [2, 3];
export const MOST_KEYS = (RUNS.length + CONSONANT_RUNS.length) * (MOST_SEGMENTS + 2);

const spelt = new Int32Array(MOST_SEGMENTS + 2);

/** Writes a word's keys, hashes of `bits` bits: runs of its classes and of its consonants alone. Returns their number. */
export function soundKeys(
  { slots }: Forms,
  word: number,
  { classes, vowels }: SoundClasses,
  bits: number,
  keys: Uint32Array,
): number {
  let count = 0;
  for (let skeleton = 0; skeleton < 2; skeleton++) {
    let length = 0;
    spelt[length++] = EDGE;
    for (let at = slots.offsets[word]; at < slots.offsets[word + 1]; at++) {
      const sound = soundIn(slots.values[at]);
      if (classes[sound] !== DROPPED && !(skeleton && vowels[sound])) spelt[length++] = classes[sound];
    }
    spelt[length++] = EDGE;
    for (const run of skeleton ? CONSONANT_RUNS : RUNS) {
      for (let start = 0; start + run <= length; start++) {
        let hash = 2 * run + skeleton;
        for (let i = start; i < start + run; i++) hash = Math.imul((hash ^ (hash >>> 15)) + spelt[i] * 31, 0x9e3779b1);
        keys[count++] = hash >>> (32 - bits);
      }
    }
  }
  return count;
}
