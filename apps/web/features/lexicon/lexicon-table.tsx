import type { EntryView } from "@etymon/server/lexicon/get-entries";
import { createColumnHelper } from "@tanstack/react-table";
import clsx from "clsx";
import { createContext, type ReactNode, use, useMemo } from "react";
import { keepFocus } from "@/ui/keep-focus";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { type features, VirtualTable } from "@/ui/virtual-table";
import { useEntries, useEntryCache } from "../entries/use-entries";
import { SegmentsOrParts } from "../morphemes/word-parts";
import { useProject } from "../projects/use-project";
import { Correctable } from "./correctable";
import { EntryStanding } from "./entry-standing";
import { MAX_SELECTED, ORDERS, useLexiconView } from "./lexicon-view";
import { messages } from "./messages";
import type { Cursor } from "./use-lexicon-cursor";

const ROW_HEIGHT = 31;

const RowsContext = createContext<{ ids: number[]; cursor: Cursor } | null>(null);
const useRows = () => use(RowsContext) as { ids: number[]; cursor: Cursor };

function SelectAll() {
  const t = useMessages(messages);
  const { ids, cursor } = useRows();
  const tooMany = ids.length > MAX_SELECTED;
  const all = !tooMany && ids.every((id) => cursor.selected.has(id));
  return (
    <input
      type="checkbox"
      aria-label={t.selectAll}
      title={tooMany ? t.selectionLimit(MAX_SELECTED) : t.selectAll}
      disabled={tooMany}
      checked={all}
      onMouseDown={keepFocus}
      onChange={() => cursor.select(ids, !all)}
      className="translate-y-0.5"
    />
  );
}

function SelectCell({ entry }: { entry: EntryView }) {
  const t = useMessages(messages);
  const { ids, cursor } = useRows();
  return (
    <input
      type="checkbox"
      tabIndex={cursor.id === entry.id ? 0 : -1}
      aria-label={t.select(entry.form)}
      checked={cursor.selected.has(entry.id)}
      onMouseDown={keepFocus}
      onChange={({ nativeEvent }) => cursor.toggle(ids.indexOf(entry.id), (nativeEvent as PointerEvent).shiftKey)}
      className="translate-y-0.5"
    />
  );
}

function LanguageCell({ entry }: { entry: EntryView }) {
  const name = useProject().languages.find(({ id }) => id === entry.languageId)?.name;
  return (
    <div className="truncate text-[13px] text-muted" title={name}>
      {name}
    </div>
  );
}

function FormCell({ entry }: { entry: EntryView }) {
  return (
    <div className="font-serif text-base leading-[30px]">
      <Correctable entry={entry} field="form" hasKey={useRows().cursor.id === entry.id} oneLine />
    </div>
  );
}

function SegmentsCell({ entry }: { entry: EntryView }) {
  return (
    <div
      className="mask-r-from-95% overflow-hidden py-1 *:*:w-auto! *:*:min-w-4.5 *:*:px-0.5"
      title={entry.segments.join(" ")}
    >
      <SegmentsOrParts entry={entry} />
    </div>
  );
}

function GlossCell({ entry }: { entry: EntryView }) {
  const t = useMessages(messages);
  return (
    <div className="flex items-baseline gap-2">
      {entry.partOfSpeech && (
        <i className="max-w-16 shrink-0 truncate pr-px text-muted text-xs">{entry.partOfSpeech}</i>
      )}
      <div className="min-w-0 flex-1 font-serif text-[15px] leading-[30px]">
        <Correctable entry={entry} field="gloss" hasKey={useRows().cursor.id === entry.id} oneLine />
      </div>
      {entry.loan && <Tag>{t.loan}</Tag>}
    </div>
  );
}

function SetCell({ entry }: { entry: EntryView }) {
  return (
    <div className="truncate text-[13px]">
      <EntryStanding entry={entry} />
    </div>
  );
}

function Loaded({ id, cell: Cell }: { id: number; cell(props: { entry: EntryView }): ReactNode }) {
  const entry = useEntries([id]).get(id);
  return entry && <Cell entry={entry} />;
}

type Row = { id: number };
const CELLS = { language: LanguageCell, form: FormCell, segments: SegmentsCell, gloss: GlossCell, set: SetCell };
const column = createColumnHelper<typeof features, Row>();
const keyOf = ({ id }: Row) => id;
const heightOf = () => ROW_HEIGHT;

export function LexiconTable({ ids, cursor }: { ids: number[]; cursor: Cursor }) {
  const t = useMessages(messages);
  const [{ sort, desc, details }, setView] = useLexiconView();
  const { load } = useEntryCache();
  const rows = useMemo(() => ids.map((id) => ({ id })), [ids]);
  const columns = useMemo(
    () => [
      column.display({
        id: "select",
        header: () => <SelectAll />,
        cell: ({ row }) => <Loaded id={row.original.id} cell={SelectCell} />,
      }),
      ...(Object.keys(CELLS) as (keyof typeof CELLS)[])
        .filter((id) => !details || id !== "segments")
        .map((id) =>
          column.accessor("id", {
            id,
            header: t.columns[id],
            enableSorting: ORDERS.some((order) => order === id),
            sortDescFirst: false,
            cell: ({ row }) => <Loaded id={row.original.id} cell={CELLS[id]} />,
          }),
        ),
    ],
    [t, details],
  );
  return (
    <RowsContext value={{ ids, cursor }}>
      <VirtualTable
        label={t.lexicon}
        items={rows}
        columns={columns}
        widths={`1rem 7.5rem minmax(0, 3fr) ${details ? "" : "minmax(0, 4fr)"} minmax(0, 6fr) 9rem`}
        keyOf={keyOf}
        heightOf={heightOf}
        cursor={cursor.index}
        onApproach={(near) => load(near.map(({ id }) => id))}
        rowProps={({ id }, index) => ({
          "aria-current": index === cursor.index || undefined,
          onClick: () => cursor.moveTo(index),
          className: clsx(
            "group/word h-[31px] leading-[30px] aria-[current]:shadow-[inset_3px_0_var(--color-accent)] *:self-center",
            cursor.selected.has(id) ? "bg-accent-wash" : "hover:bg-paper aria-[current]:bg-shade",
          ),
        })}
        sorting={sort ? [{ id: sort, desc }] : []}
        onSort={([first]) =>
          setView({ sort: ORDERS.find((order) => order === first?.id) ?? null, desc: first?.desc ?? null })
        }
      />
    </RowsContext>
  );
}
