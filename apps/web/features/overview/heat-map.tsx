import clsx from "clsx";
import { useRouter } from "next/navigation";
import { type KeyboardEvent, type MouseEvent, memo, type SyntheticEvent, useMemo, useState } from "react";
import { useFormat, useMessages } from "@/ui/locale";
import { PANEL, Section } from "@/ui/page";
import { ToggleGroup } from "@/ui/toggle-group";
import { shortName, useProject } from "../projects/use-project";
import type { Groups } from "../review/groups";
import { queryOf } from "../review/view";
import { messages } from "./messages";
import { countShared } from "./tallies";

const STATUSES = ["accepted", "open"] as const;
type Shown = (typeof STATUSES)[number];

/** With more languages the numbers would not fit, and a cell shows its count by the area of a square. */
const MOST_WITH_NUMBERS = 20;

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const linkOf = (event: SyntheticEvent) => (event.target as Element).closest("a");

/** The whole map is one stop for Tab, and the arrow keys move within it. */
function step(event: KeyboardEvent<HTMLTableElement>) {
  const [link, direction] = [linkOf(event), STEPS[event.key]];
  const cell = link?.closest("td");
  if (!link || !cell || !direction) return;
  event.preventDefault();
  const { rowIndex } = cell.parentElement as HTMLTableRowElement;
  const at = (n: number) =>
    event.currentTarget.rows[rowIndex + n * direction[0]]?.cells[cell.cellIndex + n * direction[1]]?.querySelector("a");
  // The diagonal has no links.
  const next = at(1) ?? at(2);
  if (!next) return;
  [link.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
}

// A hundred languages make ten thousand cells, so they are plain links with no state, and the table listens for all.
const Cells = memo(function Cells({ shared, status }: { shared: number[][]; status: Shown }) {
  const t = useMessages(messages);
  const format = useFormat();
  const { id, languages } = useProject();
  const withNumbers = languages.length <= MOST_WITH_NUMBERS;
  const counts = shared.flatMap((row, a) => row.slice(0, a));
  const [least, most] = [Math.min(...counts), Math.max(1, ...counts)];
  const background = (n: number) =>
    withNumbers
      ? `color-mix(in srgb, var(--color-accent) ${n && 8 + (36 * (n - least)) / (most - least || 1)}%, var(--color-sheet))`
      : `linear-gradient(var(--color-accent) 0 0) center / ${`${100 * Math.sqrt(n / most)}% `.repeat(2)} no-repeat var(--color-shade)`;
  const name = clsx("block truncate font-normal", withNumbers ? "text-[13px]" : "text-[11px] leading-[13px]");
  return (
    <>
      <thead className="sticky top-0 z-10 bg-sheet">
        <tr>
          <td className="sticky left-0 bg-sheet" />
          {languages.map((language) => (
            <th key={language.id} scope="col" title={language.name} className="pb-1 align-bottom">
              <span className="flex justify-center">
                <span className={`${name} max-h-32 rotate-180 text-left [writing-mode:vertical-rl]`}>
                  {shortName(language)}
                </span>
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {languages.map((first, a) => (
          <tr key={first.id}>
            <th scope="row" title={first.name} className="sticky left-0 bg-sheet pr-2 text-right">
              <span className={`${name} ml-auto max-w-32`}>{shortName(first)}</span>
            </th>
            {languages.map((second, b) => (
              <td key={second.id} className="p-0">
                {a !== b && (
                  <a
                    href={`/projects/${id}/sets${queryOf({ status, languages: [first.id, second.id] })}`}
                    aria-label={t.sharedBy[status](first.name, second.name, shared[a][b])}
                    tabIndex={a === 0 && b === 1 ? 0 : -1}
                    style={{ background: background(shared[a][b]) }}
                    className={clsx(
                      "block scroll-m-32 rounded-xs outline-ink outline-offset-0 hover:outline-2",
                      withNumbers ? "min-w-9.5 px-[3px] text-center text-xs leading-8" : "size-[13px]",
                    )}
                  >
                    {withNumbers && format(shared[a][b])}
                  </a>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </>
  );
});

/** How many sets each two languages share. A cell leads to those sets. */
export function HeatMap({ groups, languageOf }: { groups: Groups; languageOf: Int32Array }) {
  const t = useMessages(messages);
  const router = useRouter();
  const { languages } = useProject();
  const [chosen, choose] = useState<Shown>();
  const [readout, setReadout] = useState<string | null>();
  const status = chosen ?? (groups.accepted.length >= groups.open.length ? "accepted" : "open");
  const shown = groups[status];
  const shared = useMemo(
    () =>
      countShared(
        shown,
        languageOf,
        languages.map(({ id }) => id),
      ),
    [shown, languageOf, languages],
  );
  const read = (event: SyntheticEvent) => setReadout(linkOf(event)?.ariaLabel);
  function follow(event: MouseEvent) {
    const link = linkOf(event);
    if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    router.push(link.pathname + link.search);
  }
  const options = STATUSES.map((each): [Shown, string] => [each, t.statuses[each]]);
  return (
    <Section
      title={t.shared}
      actions={<ToggleGroup label={t.shared} value={status} options={options} onChange={choose} />}
    >
      <div className={`${PANEL} grid grid-cols-1 gap-2 p-3`}>
        <div className="max-h-[34rem] overflow-auto">
          <table
            aria-label={t.shared}
            className="mx-auto border-separate border-spacing-px p-0.5 tabular-nums"
            onClick={follow}
            onKeyDown={step}
            onMouseOver={read}
            onFocus={read}
            onMouseLeave={() => setReadout(null)}
            onBlur={() => setReadout(null)}
          >
            <Cells shared={shared} status={status} />
          </table>
        </div>
        <p className={clsx("truncate text-center text-[13px]", !readout && "text-muted")}>
          {readout ?? (languages.length > MOST_WITH_NUMBERS ? t.squaresHint : t.cellsHint)}
        </p>
      </div>
    </Section>
  );
}
