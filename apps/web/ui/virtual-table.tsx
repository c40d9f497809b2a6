"use client";

import {
  type ColumnDef,
  type RowData,
  rowSortingFeature,
  type SortingState,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import { useVirtualizer } from "@tanstack/react-virtual";
import { ArrowDown, ArrowUp } from "lucide-react";
import { useCallback, useMemo, useRef } from "react";

export const features = tableFeatures({ rowSortingFeature });

interface Props<Item extends RowData> {
  label: string;
  /** Already filtered and sorted. */
  items: Item[];
  // biome-ignore lint/suspicious/noExplicitAny: each column has a value type of its own.
  columns: ColumnDef<typeof features, Item, any>[];
  /** The columns' widths, as a CSS grid template. */
  widths: string;
  keyOf(item: Item): string;
  /** A guess in pixels; rows are measured once they are shown. */
  heightOf(item: Item): number;
  sorting: SortingState;
  onSort(sorting: SortingState): void;
}

/** A table of any length. Only the rows in view are given to TanStack Table, so its cost does not grow with the list. */
export function VirtualTable<Item extends RowData>(props: Props<Item>) {
  const { label, items, columns, widths, keyOf, heightOf, sorting, onSort } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => keyOf(items[index]), [items, keyOf]),
    estimateSize: (index) => heightOf(items[index]),
    overscan: 4,
  });
  const visible = virtualizer.getVirtualItems();
  const [first, count] = [visible[0]?.index ?? 0, visible.length];
  const table = useTable({
    features,
    columns,
    data: useMemo(() => items.slice(first, first + count), [items, first, count]),
    getRowId: keyOf,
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
        <tbody className="relative block" style={{ height: virtualizer.getTotalSize() }}>
          {table.getRowModel().rows.map((row, i) => (
            <tr
              key={row.id}
              ref={virtualizer.measureElement}
              data-index={first + i}
              aria-rowindex={first + i + 2}
              className="absolute grid w-full gap-x-3 border-rule border-b px-4 py-2"
              style={{ ...rowStyle, transform: `translateY(${visible[i].start}px)` }}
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
