import { GripVertical } from "lucide-react";
import type { DragEvent } from "react";
import { useRef } from "react";
import type { Handler } from "@/ui/keys";

/** Marks a drag as one of a card's words, so that the buttons ignore text and files. */
const WORDS_TYPE = "application/x-etymon-words";

interface Props {
  title: string;
  isPicked: boolean;
  /** Picks the word, or unpicks it. */
  onToggle(): void;
}

/** Drags a word, with any others that are picked. The rest of its line stays text that can be selected. */
export function DragHandle({ title, isPicked, onToggle }: Props) {
  const wasPicked = useRef(false);
  function start({ dataTransfer, currentTarget }: DragEvent) {
    dataTransfer.effectAllowed = "move";
    dataTransfer.setData(WORDS_TYPE, "picked");
    dataTransfer.setDragImage(currentTarget.closest("[data-entry]") ?? currentTarget, 30, 12);
    wasPicked.current = isPicked;
    if (!isPicked) onToggle();
  }
  return (
    <span
      aria-hidden
      draggable
      title={title}
      onDragStart={start}
      // A word left picked by a drag that came to nothing would be dropped by the next Enter.
      onDragEnd={() => isPicked && !wasPicked.current && onToggle()}
      className="absolute top-0 -left-2 flex h-full cursor-grab items-center text-muted opacity-0 group-hover/word:opacity-100"
    >
      <GripVertical className="size-3.5" />
    </span>
  );
}

/** Makes a button do its action to the words that are dropped on it. */
export const dropTarget = (action: Handler) =>
  action && {
    onDragOver(event: DragEvent<HTMLElement>) {
      if (!event.dataTransfer.types.includes(WORDS_TYPE)) return;
      event.preventDefault();
      event.currentTarget.toggleAttribute("data-over", true);
    },
    onDragLeave: (event: DragEvent<HTMLElement>) => event.currentTarget.removeAttribute("data-over"),
    onDrop(event: DragEvent<HTMLElement>) {
      event.preventDefault();
      event.currentTarget.removeAttribute("data-over");
      action();
    },
  };
