import type { Member } from "@etymon/judgments/member";
import clsx from "clsx";
import { useState } from "react";
import { useMessages } from "@/ui/locale";
import { useLanguageNames } from "../projects/use-language-names";
import { CorrespondenceDialog } from "./correspondence-dialog";
import { showCorrespondence } from "./describe";
import { messages } from "./messages";
import { useEvidence } from "./use-evidence";

/** With fewer other sets than this a correspondence is hardly recurrent. */
const FEW = 2;

/** A cell has room for three figures. */
export const abridge = (count: number) => (count < 1000 ? String(count) : `${Math.floor(count / 1000)}k`);

/** Under each column of a group's alignment, the number of other sets with its correspondence, which opens them. */
export function ColumnCounts({ members }: { members: Member[] }) {
  const t = useMessages(messages);
  const { inOrder } = useLanguageNames();
  const evidence = useEvidence(members).data;
  const [opened, open] = useState<{ column: number; of: unknown }>();
  const columns = evidence?.hasOtherSets ? evidence.columns : [];
  const group = String(members);
  const shown = opened?.of === group ? columns[opened.column] : undefined;
  return (
    <div data-testid="column-counts" className="flex h-6 gap-px text-[11px] tabular-nums">
      {columns.map((reflexes, column) => {
        const label = reflexes.length > 0 && t.showSets(showCorrespondence(inOrder(reflexes)), reflexes[0].count);
        return label ? (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: a correspondence is known by its column.
            key={column}
            type="button"
            aria-label={label}
            title={label}
            onClick={() => open({ column, of: group })}
            className={clsx(
              "w-6 shrink-0 cursor-pointer rounded-xs tracking-tighter hover:bg-accent-wash hover:text-accent hover:underline",
              reflexes[0].count < FEW ? "font-bold text-warning" : "text-muted",
            )}
          >
            {abridge(reflexes[0].count)}
          </button>
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: as above.
          <span key={column} className="w-6 shrink-0" />
        );
      })}
      {shown?.length ? (
        <CorrespondenceDialog reflexes={shown} members={members} onClose={() => open(undefined)} />
      ) : null}
    </div>
  );
}
