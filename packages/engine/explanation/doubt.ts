import type { Reflex } from "./aligned-sets";

type Reason =
  | { kind: "loan"; marked: boolean }
  /** `remote`: its meaning is linked with the others', but loosely. */
  | { kind: "meaning"; remote: boolean }
  | { kind: "extra" | "lacking"; side: "start" | "middle" | "end"; sounds: string[] }
  /** The member's own reflex and another language's, which face each other in `count` other sets. */
  | { kind: "correspondence"; column: number; own: Reflex; other: Reflex; count: number };

/** Something that speaks against a member. At a weight of 1 it is worth a reviewer's attention by itself. */
export type Doubt = Reason & { entry: number; weight: number };
