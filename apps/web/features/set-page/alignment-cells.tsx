import { GAP_SIGN } from "@etymon/engine/alignment/multiple";
import clsx from "clsx";
import { Eye, EyeOff } from "lucide-react";
import { keepFocus } from "@/ui/keep-focus";
import { useMessages } from "@/ui/locale";
import { segmentClass } from "@/ui/segments";
import { messages } from "./messages";
import type { AlignmentEditor } from "./use-alignment-editor";

/** One word's row of the alignment. The whole alignment is one tab stop. */
export function AlignmentRow({ editor, row, form }: { editor: AlignmentEditor; row: number; form: string }) {
  const t = useMessages(messages);
  const { grid, cursor } = editor;
  return (
    <div data-testid="alignment-row" className="flex gap-px font-serif text-[15px] leading-6">
      {grid.rows[row].map((segment, column) => {
        const isCursor = cursor.row === row && cursor.column === column;
        const label = segment === GAP_SIGN ? t.removeGap(column + 1, form) : t.insertGap(segment, form);
        return (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: a cell is known by its column.
            key={column}
            ref={isCursor ? editor.cursorCell : undefined}
            type="button"
            tabIndex={isCursor ? 0 : -1}
            aria-label={label}
            title={label}
            onMouseDown={keepFocus}
            onClick={() => editor.press(row, column)}
            onKeyDown={editor.onKeyDown}
            onKeyUp={(event) => event.preventDefault()}
            onFocus={() => editor.setHasFocus(true)}
            onBlur={() => editor.setHasFocus(false)}
            className={clsx(
              segmentClass(segment, grid.ignored.includes(column)),
              "cursor-pointer outline-accent -outline-offset-2 focus:outline-2",
              segment === GAP_SIGN ? "hover:bg-danger-wash" : "hover:shadow-[inset_2px_0_var(--color-accent)]",
            )}
          >
            {segment === GAP_SIGN ? "·" : segment}
          </button>
        );
      })}
    </div>
  );
}

/** Under each column, a button that marks it as ignored. The keyboard does so from the column's cells. */
export function IgnoreButtons({ editor: { grid, toggleIgnored } }: { editor: AlignmentEditor }) {
  const t = useMessages(messages);
  return (
    <div className="flex gap-px">
      {[...grid.rows[0].keys()].map((column) => {
        const Icon = grid.ignored.includes(column) ? EyeOff : Eye;
        return (
          <button
            key={column}
            type="button"
            tabIndex={-1}
            aria-label={t.ignore(column + 1)}
            title={t.ignore(column + 1)}
            aria-pressed={grid.ignored.includes(column)}
            onMouseDown={keepFocus}
            onClick={() => toggleIgnored(column)}
            className="grid size-6 shrink-0 cursor-pointer place-items-center rounded-xs text-edge hover:bg-shade hover:text-ink aria-pressed:text-ink"
          >
            <Icon className="size-3.5" />
          </button>
        );
      })}
    </div>
  );
}
