import { searchKey } from "@etymon/engine/search-key";
import type { Concept } from "@etymon/server/lexicon/list-concepts";
import clsx from "clsx";
import { Check } from "lucide-react";
import { useMemo, useState } from "react";
import { Input } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { useSearchField } from "@/ui/use-search-field";
import { useVirtualRows } from "@/ui/use-virtual-rows";
import type { GroupIndex } from "../review/group-index";
import { messages } from "./messages";
import { isSettled } from "./sorting";

const ROW_HEIGHT = 26;
const keyOf = (concept: Concept) => concept.name;

interface Props {
  index: GroupIndex;
  concepts: Concept[];
  current: Concept;
  onOpen(concept: Concept): void;
}

export function ConceptList({ index, concepts, current, onOpen }: Props) {
  const t = useMessages(messages);
  const [text, setText] = useState("");
  const input = useSearchField();
  const items = useMemo(() => {
    const sought = searchKey(text.trim());
    return sought ? concepts.filter(({ name }) => searchKey(name).includes(sought)) : concepts;
  }, [concepts, text]);
  const { scroller, visible, height } = useVirtualRows({
    items,
    keyOf,
    heightOf: () => ROW_HEIGHT,
    cursor: items.indexOf(current),
  });
  return (
    <nav aria-label={t.concepts} className="flex w-48 shrink-0 flex-col gap-2 pl-4">
      <Input
        ref={input}
        type="search"
        aria-label={t.find}
        placeholder={t.find}
        value={text}
        className="shrink-0"
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Enter" && items.length)
            onOpen(items.find(({ name }) => searchKey(name) === searchKey(text)) ?? items[0]);
          if (key !== "Enter" && key !== "Escape") return;
          setText("");
          currentTarget.blur();
        }}
      />
      <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto">
        {!items.length && <p className="p-1 text-muted">{t.noMatch}</p>}
        <ul className="relative" style={{ height }}>
          {visible.map(({ index: row, top }) => {
            const concept = items[row];
            const settled = isSettled(index, concept.entries);
            return (
              <li key={concept.name} className="absolute w-full" style={{ top, height: ROW_HEIGHT }}>
                <button
                  type="button"
                  title={concept.name}
                  aria-current={concept === current}
                  onClick={() => onOpen(concept)}
                  className={clsx(
                    "flex size-full cursor-pointer items-center gap-1 rounded-xs px-2 text-left font-serif text-[15px] -outline-offset-2",
                    concept === current ? "bg-accent-wash" : "hover:bg-shade",
                    settled && "text-muted",
                  )}
                >
                  <span className="grow truncate">{concept.name}</span>
                  {settled && <Check aria-label={t.settled} className="size-3.5 shrink-0 text-accent" />}
                </button>
              </li>
            );
          })}
        </ul>
      </div>
    </nav>
  );
}
