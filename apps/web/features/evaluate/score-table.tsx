import type { ClusteringScores } from "@etymon/engine/metrics/clustering";
import clsx from "clsx";
import { useMessages, usePercent } from "@/ui/locale";
import { SmallTable } from "@/ui/small-table";
import { messages } from "./messages";
import { Marker, type Series } from "./series";

export function ScoreTable({ series, note }: { series: Series[]; note: string }) {
  const t = useMessages(messages);
  const percent = usePercent();
  const heads = series.map(({ runId, name, look }) => (
    <span key={runId} className="flex items-center justify-end gap-1.5 whitespace-nowrap">
      <Marker look={look} /> {name}
    </span>
  ));
  return (
    <div className="grid grid-cols-1 gap-3">
      <SmallTable columns={[t.measure, ...heads]}>
        {Object.entries(t.measures).map(([measure, [name]]) => {
          const values = series.map(({ scores }) => scores[measure as keyof ClusteringScores]);
          const isBest = (value: number) => value === Math.max(...values) && value > Math.min(...values);
          return (
            <tr key={measure}>
              <th scope="row" className="px-3 py-1.5 font-normal">
                {name}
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
      <details className="text-[13px]">
        <summary className="w-fit cursor-pointer text-muted">{t.meanings}</summary>
        {Object.values(t.measures).map(([name, meaning]) => (
          <p key={name} className="mt-1">
            {name}: <span className="text-muted">{meaning}</span>
          </p>
        ))}
      </details>
      <p className="text-[13px] text-muted">{note}</p>
    </div>
  );
}
