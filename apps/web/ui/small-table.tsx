import type { ReactNode } from "react";
import { PANEL } from "./page";

/** A table of a few rows, which are its children. */
export function SmallTable({ columns, children }: { columns: ReactNode[]; children: ReactNode }) {
  return (
    <div className={`${PANEL} overflow-x-auto`}>
      <table className="w-full text-left">
        <thead className="text-muted">
          <tr>
            {columns.map((column, i) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a column is known by its place.
              <th key={i} className="px-3 py-1.5 font-medium">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="*:border-rule *:border-t [&_td]:px-3 [&_td]:py-1.5">{children}</tbody>
      </table>
    </div>
  );
}
