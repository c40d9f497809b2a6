import type { Extra } from "@etymon/formats/write-options";
import { useMessages } from "@/ui/locale";
import { Choice, Choices } from "./choice";
import { messages } from "./messages";
import type { Counts } from "./use-counts";

interface Props<Offered extends Extra> {
  offered: readonly Offered[];
  chosen: Offered[];
  /** What the format decides. */
  fixed?: Partial<Record<Extra, boolean>>;
  counts: Counts | undefined;
  onChange(chosen: Offered[]): void;
}

export function WhatCounts<Offered extends Extra>({ offered, chosen, fixed = {}, counts, onChange }: Props<Offered>) {
  const t = useMessages(messages);
  return (
    <Choices legend={t.whatCounts}>
      <Choice type="checkbox" checked disabled {...t.accepted} aside={counts && t.sets(counts.accepted)} />
      {offered.map((extra) => (
        <Choice
          key={extra}
          type="checkbox"
          label={t.extras[extra].label}
          hint={extra in fixed ? (fixed[extra] ? t.always : t.never) : t.extras[extra].hint}
          aside={counts && (extra === "proposed" ? t.sets : t.words)(counts[extra])}
          checked={fixed[extra] ?? chosen.includes(extra)}
          disabled={extra in fixed}
          onChange={({ target }) =>
            onChange(offered.filter((o) => (o === extra ? target.checked : chosen.includes(o))))
          }
        />
      ))}
    </Choices>
  );
}
