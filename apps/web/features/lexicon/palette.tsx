import type { KeyboardEvent, RefObject } from "react";
import { useMessages } from "@/ui/locale";
import { messages } from "./messages";
import { useValues } from "./use-values";

interface Props {
  field: "form" | "gloss";
  /** Where the characters go, at the caret. */
  input: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  onChange(text: string): void;
}

const isMark = (character: string) => /\p{M}/u.test(character);
const inAlphabeticalOrder = (a: string, b: string) => +isMark(a) - +isMark(b) || a.localeCompare(b, "en");

/** The palette is one tab stop. */
function moveAmongKeys({ key, currentTarget }: KeyboardEvent) {
  const next =
    key === "ArrowRight"
      ? currentTarget.nextElementSibling
      : key === "ArrowLeft" && currentTarget.previousElementSibling;
  if (next instanceof HTMLElement) next.focus();
}

/** The characters that the project's forms or glosses use and a plain keyboard lacks. */
export function Palette({ field, input, onChange }: Props) {
  const t = useMessages(messages);
  const characters = useValues(`${field}-characters`).toSorted(inAlphabeticalOrder);
  if (!characters.length) return null;

  function type(character: string) {
    const box = input.current;
    if (!box) return;
    box.setRangeText(character, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    box.focus();
    onChange(box.value);
  }
  return (
    <div role="toolbar" aria-label={t.palette} className="flex flex-wrap gap-0.5">
      {characters.map((character, i) => (
        <button
          key={character}
          type="button"
          tabIndex={i ? -1 : 0}
          title={`U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => type(character)}
          onKeyDown={moveAmongKeys}
          className="size-7 cursor-pointer rounded-xs bg-shade font-serif text-base hover:bg-accent-wash"
        >
          {isMark(character) ? `◌${character}` : character}
        </button>
      ))}
    </div>
  );
}
