import { KEYS } from "@/ui/keys";

/** The arrows belong to the cursor here, so concepts are turned like pages. */
export const STEP_KEYS = { skip: "PageDown", back: "PageUp" } as const;

/** The queue's key for it merges here. */
export const COMMENT_KEY = "Shift+M";

export const PART_KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: KEYS.up,
  down: KEYS.down,
  accept: KEYS.accept,
  pickHere: KEYS.pickHere,
  pickSet: KEYS.pickAll,
  clear: KEYS.clear,
  split: KEYS.split,
  merge: "M",
  addBoundary: "C",
  removeBoundary: "Backspace",
  boundaryLeft: "Shift+ArrowLeft",
  boundaryRight: "Shift+ArrowRight",
} as const;
