/** Each action's key, as `keyOf` names it. Letters and digits are on every layout, and punctuation is not. */
export const KEYS = {
  accept: "Enter",
  reject: "X",
  unsure: "N",
  refer: "J",
  skip: "ArrowRight",
  back: "ArrowLeft",
  acceptAll: "Shift+B",
  pickAll: "A",
  up: "ArrowUp",
  down: "ArrowDown",
  pickHere: " ",
  clear: "Escape",
  split: "S",
  setAside: "Shift+S",
  doubtful: "D",
  loan: "L",
  compare: "C",
  find: "F",
  comment: "M",
  missing: "G",
  why: "H",
  openSet: "V",
  protoform: "P",
  recheck: "K",
  parts: "Shift+P",
  undo: "Z",
} as const;

export type Action = keyof typeof KEYS;

/** What a key or its button does; nothing while it cannot be done. */
export type Handler = (() => unknown) | false | undefined;
export type Actions = Partial<Record<Action, Handler>>;

/** The handlers of some actions, by their keys. */
export const byKey = <Name extends string>(
  keys: Record<Name, string>,
  actions: Partial<Record<NoInfer<Name>, Handler>>,
) => Object.fromEntries(Object.entries<Handler>(actions).map(([name, handler]) => [keys[name as Name], handler]));

const DIGITS = [..."1234567890"];
export const ROW_KEYS = [...DIGITS, ...DIGITS.map((digit) => `Shift+${digit}`)];
export const SUGGESTION_KEYS = [..."QWERTYUIO"];
export const COLUMN_KEYS = [..."QWERTYUIOP"];

/** Digits go by their place on the keyboard, since Shift makes other signs of them, and the rest by what they type. */
export function keyOf(event: KeyboardEvent): string {
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  const key = digit ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  return event.shiftKey ? `Shift+${key}` : key;
}
