import type { ClusteringScores } from "@etymon/engine/metrics/clustering";
import clsx from "clsx";
import { useMessages } from "@/ui/locale";
import { SmallTable } from "@/ui/small-table";
import { messages } from "./messages";
import { Marker, type Series, usePercent } from "./series";

export function ScoreTable({ series }: { series: Series[] }) {
  const t = useMessages(messages);
  const percent = usePercent();
  const heads = series.map(({ runId, name, look }) => (
    <span key={runId} className="flex items-center justify-end gap-1.5 whitespace-nowrap">
      <Marker look={look} /> {name}
    </span>
  ));
  return (
    <SmallTable columns={[t.measure, ...heads]}>
      {Object.entries(t.measures).map(([measure, [name, meaning]]) => {
        const values = series.map(({ scores }) => scores[measure as keyof ClusteringScores]);
        const isBest = (value: number) => value === Math.max(...values) && value > Math.min(...values);
        return (
          <tr key={measure}>
            <th scope="row" className="px-3 py-1.5 font-normal">
              {name} <span className="block text-muted text-xs">{meaning}</span>
            </th>
            {series.map(({ runId }, i) => (
              <td key={runId} className={clsx("text-right tabular-nums", isBest(values[i]) && "font-bold")}>
                {percent(values[i])}
              </td>
            ))}
          </tr>
        );
      })}
    </SmallTable>
  );
}
