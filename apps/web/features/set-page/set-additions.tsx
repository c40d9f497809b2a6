import { joinSenses } from "@etymon/formats/senses";
import { useMessages } from "@/ui/locale";
import { type Candidate, type Merge, useSuggestions } from "../evidence/use-suggestions";
import { KeyButton } from "../queue/key-button";
import { SUGGESTION_KEYS } from "../queue/keys";
import { useKeys } from "../queue/use-keys";
import { messages } from "./messages";
import type { OpenSet } from "./use-open-set";

/** The few likeliest words and sets that might join this one, each one key from doing so. */
export function SetAdditions({ set, onTake }: { set: OpenSet; onTake(suggestion: Candidate | Merge): void }) {
  const t = useMessages(messages);
  const likely = useSuggestions(set.members)?.likely ?? [];
  useKeys(Object.fromEntries(likely.map((suggestion, i) => [SUGGESTION_KEYS[i], () => onTake(suggestion)])));
  if (!likely.length) return null;
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <span className="mr-1 text-[13px] text-muted">{t.add}</span>
      {likely.map((suggestion, i) => {
        const entries = suggestion.kind === "word" ? [suggestion.entry] : suggestion.entries;
        return (
          <KeyButton key={SUGGESTION_KEYS[i]} name={SUGGESTION_KEYS[i]} action={() => onTake(suggestion)}>
            <span className="max-w-80 truncate font-normal text-muted">
              {suggestion.kind === "word" ? suggestion.entry.language : t.mergeWith}{" "}
              <span className="font-serif text-[15px] text-ink">
                {entries
                  .slice(0, 2)
                  .map(({ form }) => form)
                  .join(", ")}{" "}
                ‘{joinSenses(entries[0].senses)}’
              </span>
            </span>
          </KeyButton>
        );
      })}
    </div>
  );
}
