import { useHotkeys } from "react-hotkeys-hook";
import { type Handler, KEYS, keyOf } from "./keys";

const TYPED_INTO = "textarea, select, input:not([type=checkbox], [type=radio])";
/** These keep their own meaning on the control that has the focus. */
const CONTROLS: Record<string, string> = {
  Enter: "button, a, summary",
  " ": "button, summary, input",
  ...Object.fromEntries([KEYS.skip, KEYS.back, KEYS.up, KEYS.down].map((key) => [key, "[type=radio]"])),
};
const REPEATING = /Arrow|Page/;

/** Whether a key press belongs to a field, a dialog or a menu, and not to the page. */
export const isTaken = ({ target }: KeyboardEvent) =>
  (target instanceof Element && target.matches(TYPED_INTO)) ||
  document.querySelector("dialog[open], :popover-open") !== null;

/** Binds keys by the names that `keyOf` gives them, ahead of the project's own. A held key decides only once. */
export function useKeys(handlers: Record<string, Handler>): void {
  useHotkeys(
    "*",
    (event) => {
      const key = keyOf(event);
      const handler = handlers[key];
      // Ctrl+Z is undo too, and must not reach past a card's own changes to the decision before it.
      const isChord = event.altKey || (key !== KEYS.undo && (event.ctrlKey || event.metaKey));
      if (!handler || isChord || isTaken(event)) return;
      if (key in CONTROLS && event.target instanceof Element && event.target.matches(CONTROLS[key])) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat || REPEATING.test(key)) handler();
    },
    { enableOnFormTags: true, eventListenerOptions: { capture: true } },
  );
}
