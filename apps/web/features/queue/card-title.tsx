import { isWaiting } from "@etymon/judgments/standing";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { useProject } from "../projects/use-project";
import type { Group } from "../review/groups";
import type { ListedWords } from "../review/listed-words";
import { hasTitle, SetTitle } from "../review/set-title";
import type { AlignedWord } from "../review/use-aligned-words";
import { percent } from "../review/view";
import { titleOfWords } from "../review/words-title";
import { messages } from "./messages";

const TONES = { unsure: "warning", accepted: "accent", rejected: "danger", overruled: "plain" } as const;

export function CardTitle({ group, card, words = [] }: { group: Group; card: ListedWords; words?: AlignedWord[] }) {
  const t = useMessages(messages);
  const { languages } = useProject();
  const titled = card.sets.find(hasTitle);
  const present = new Set(words.map(({ entry }) => entry.languageId)).size;
  const facts = [
    group.number && t.proposal(group.number),
    present && t.languages(present, languages.length),
    words.length > present && t.words(words.length),
    group.confidence !== undefined && t.confidence(percent(group.confidence)),
  ];
  return (
    <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-3">
      <h2 className="max-w-max grow basis-64 truncate font-serif text-xl">
        {titled ? <SetTitle set={titled} /> : (titleOfWords(words) ?? t.untitled)}
      </h2>
      <p className="shrink-0 text-muted tabular-nums">{facts.filter(Boolean).join(" · ")}</p>
      {group.status !== "open" && <Tag tone={TONES[group.status]}>{t.statuses[group.status]}</Tag>}
      {isWaiting(group.status) && card.sets.length > 0 && <Tag tone="accent">{t.extendsSets(card.sets.length)}</Tag>}
    </div>
  );
}
