import { type Grid, insertGap, removeGap, toggleIgnored } from "@etymon/engine/alignment/edited";
import { GAP_SIGN } from "@etymon/engine/alignment/multiple";
import { clamp } from "@etymon/engine/basics/arithmetic";
import { deepEqual } from "fast-equals";
import { type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import { useLayer } from "../layer/use-layer";
import type { OpenSet } from "./use-open-set";

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const within = (value: number, length: number) => clamp(value, 0, length - 1);

export type AlignmentEditor = ReturnType<typeof useAlignmentEditor>;

/** The edits to a set's alignment, and a cursor that holds the focus while keys make them. */
export function useAlignmentEditor({ id, words = [] }: OpenSet) {
  const layer = useLayer();
  const grid: Grid = { rows: words.map((word) => word.alignment), ignored: words[0]?.ignored ?? [] };
  const [place, setPlace] = useState({ row: 0, column: 0 });
  const [hasFocus, setHasFocus] = useState(false);
  const row = within(place.row, words.length);
  const column = within(place.column, grid.rows[0]?.length ?? 0);
  const cursorCell = useRef<HTMLButtonElement>(null);
  /** Set by a key, after which the focus follows the cursor, even if its cell is gone. */
  const follows = useRef(false);
  useLayoutEffect(() => {
    if (follows.current) cursorCell.current?.focus();
    follows.current = false;
  });

  function store({ rows, ignored }: Grid) {
    const alignment = { rows: rows.map((cells, i) => ({ member: words[i].member, cells })), ignored };
    layer.give({ type: "annotate", set: { id }, alignment });
  }
  function edit(edited: Grid) {
    if (!deepEqual(edited, grid)) store(edited);
  }
  /** A segment gets a gap before it, and a gap goes. */
  const press = (row: number, column: number) =>
    edit((grid.rows[row][column] === GAP_SIGN ? removeGap : insertGap)(grid, row, column));

  // Space and Backspace work as in a line of text.
  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Escape") return event.currentTarget.blur();
    let step = MOVES[key] ?? [0, 0];
    if (key === " " || key === "-") {
      edit(insertGap(grid, row, column));
      step = [0, 1];
    } else if (key === "Backspace" && grid.rows[row][column - 1] === GAP_SIGN) {
      edit(removeGap(grid, row, column - 1));
      step = [0, -1];
    } else if (key === "Backspace" || key === "Delete") edit(removeGap(grid, row, column));
    else if (key === "Enter") press(row, column);
    else if (key.toUpperCase() === "I") edit(toggleIgnored(grid, column));
    else if (!(key in MOVES)) return;
    event.preventDefault();
    follows.current = true;
    setPlace({ row: row + step[0], column: column + step[1] });
  }

  return {
    grid,
    cursor: { row, column },
    cursorCell,
    hasFocus,
    setHasFocus,
    focus: () => cursorCell.current?.focus(),
    onKeyDown,
    press,
    toggleIgnored: (column: number) => edit(toggleIgnored(grid, column)),
    /** Stores the rows that were fitted to an edited alignment, as they stand. */
    confirm: () => store(grid),
    reset: () => layer.give({ type: "annotate", set: { id }, alignment: null }),
  };
}
