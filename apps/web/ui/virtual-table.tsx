"use client";

import {
  type ColumnDef,
  type RowData,
  rowSortingFeature,
  type SortingState,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import clsx from "clsx";
import { ArrowDown, ArrowUp } from "lucide-react";
import { type ComponentProps, useEffect, useMemo } from "react";
import { useVirtualRows } from "./use-virtual-rows";

export const features = tableFeatures({ rowSortingFeature });

const BLOCK = 40;

interface Props<Item extends RowData> {
  label: string;
  /** Already filtered and sorted. */
  items: Item[];
  // biome-ignore lint/suspicious/noExplicitAny: each column has a value type of its own.
  columns: ColumnDef<typeof features, Item, any>[];
  /** The columns' widths, as a CSS grid template. */
  widths: string;
  keyOf(item: Item): string | number;
  /** A guess in pixels; rows are measured once they are shown. */
  heightOf(item: Item): number;
  sorting: SortingState;
  onSort(sorting: SortingState): void;
  /** The index of a row to bring into view whenever it changes. */
  cursor?: number;
  /** Is told the items in view and a few screens of others around them, to fetch what they need. */
  onApproach?(items: Item[]): void;
  /** A class given here stands in place of the row's vertical padding. */
  rowProps?(item: Item, index: number): ComponentProps<"tr">;
}

/** A table of any length. Only the rows in view are given to TanStack Table, so its cost does not grow with the list. */
export function VirtualTable<Item extends RowData>(props: Props<Item>) {
  const { label, items, columns, widths, keyOf, sorting, onSort, rowProps } = props;
  const { scroller, visible, height, measure } = useVirtualRows(props);
  const [first, count] = [visible[0]?.index ?? 0, visible.length];
  const block = Math.floor(first / BLOCK);
  useEffect(() => props.onApproach?.(items.slice(Math.max(0, block - 1) * BLOCK, (block + 3) * BLOCK)));
  const table = useTable({
    features,
    columns,
    data: useMemo(() => items.slice(first, first + count), [items, first, count]),
    getRowId: (item) => String(keyOf(item)),
    manualSorting: true,
    enableMultiSort: false,
    state: { sorting },
    onSortingChange: (update) => onSort(typeof update === "function" ? update(sorting) : update),
  });
  const rowStyle = { gridTemplateColumns: widths };
  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto bg-sheet">
      <table aria-label={label} aria-rowcount={items.length + 1} className="block">
        <thead className="sticky top-0 z-10 block border-rule border-y bg-shade text-[13px] text-muted">
          <tr className="grid gap-x-3 px-4" style={rowStyle}>
            {table.getFlatHeaders().map((header) => {
              const order = header.column.getIsSorted();
              const Arrow = order === "asc" ? ArrowUp : ArrowDown;
              return (
                <th
                  key={header.id}
                  aria-sort={order ? `${order}ending` : undefined}
                  className="py-1 text-left font-medium"
                >
                  {header.column.getCanSort() ? (
                    <button
                      type="button"
                      className="flex cursor-pointer items-center gap-1 hover:text-ink"
                      onClick={header.column.getToggleSortingHandler()}
                    >
                      <table.FlexRender header={header} />
                      {order && <Arrow className="size-3.5" />}
                    </button>
                  ) : (
                    <table.FlexRender header={header} />
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody className="relative block overflow-y-clip" style={{ height }}>
          {table.getRowModel().rows.map((row, i) => (
            <tr
              key={row.id}
              ref={measure}
              {...rowProps?.(row.original, first + i)}
              data-index={first + i}
              aria-rowindex={first + i + 2}
              className={clsx(
                "absolute grid w-full gap-x-3 border-rule border-b px-4",
                rowProps?.(row.original, first + i).className ?? "py-2",
              )}
              style={{ ...rowStyle, transform: `translateY(${visible[i].top}px)` }}
            >
              {row.getAllCells().map((cell) => (
                <td key={cell.id} className="min-w-0">
                  <table.FlexRender cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
