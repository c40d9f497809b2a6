import { sumBy } from "@etymon/engine/basics/arithmetic";
import { inChartOrder } from "@etymon/engine/patterns/chart-order";
import { showSound } from "@etymon/engine/patterns/notation";
import type { PairRow } from "@etymon/server/evidence/sound-tables";
import clsx from "clsx";
import { useEffect, useRef } from "react";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { segmentClass } from "@/ui/segments";
import { useKeys } from "@/ui/use-keys";
import { abridge } from "../evidence/column-counts";
import { useLanguageNames } from "../projects/use-language-names";
import { messages } from "./messages";
import { useSoundLaws } from "./use-sound-laws";
import { useChoices } from "./use-table";

/** By the least share of its row that a cell has. */
const SHADES = [
  [0.5, "bg-accent/35 font-bold"],
  [0.15, "bg-accent/18 font-semibold"],
  [0.05, "bg-accent/8"],
  [0, "text-muted"],
] as const;

/** A matrix of up to this many sounds has room to be set larger. */
const MOST_ENLARGED = 16;

const Sound = ({ sound }: { sound: string }) => (
  <span className={clsx(segmentClass(sound), "mx-auto font-normal font-serif text-[15px] text-ink! leading-[22px]")}>
    {showSound(sound)}
  </span>
);

/** Both axes are in the order of a chart, so that what has not changed lies on a diagonal. */
export function Matrix({
  cells,
  chosen,
  onChoose,
}: {
  cells: PairRow[];
  chosen: PairRow;
  onChoose(cell: PairRow): void;
}) {
  const t = useMessages(messages);
  const { nameOf } = useLanguageNames();
  const { pair, position } = useChoices();
  const laws = useSoundLaws();
  const [down, across] = [0, 1].map((i) => [...new Set(cells.map(({ sounds }) => sounds[i]))].sort(inChartOrder));
  const bySounds = new Map(cells.map((cell) => [cell.sounds.join(" "), cell]));
  const grid = down.map((a) => across.map((b) => bySounds.get(`${a} ${b}`)));
  const [row, column] = [down.indexOf(chosen.sounds[0]), across.indexOf(chosen.sounds[1])];
  const isSmall = Math.max(down.length, across.length) <= MOST_ENLARGED;

  const moveTo = (cell?: PairRow) => cell && onChoose(cell);
  const greatest = (line: (PairRow | undefined)[] = []) =>
    line.flatMap((cell) => cell ?? []).sort((a, b) => b.sets - a.sets)[0];
  useKeys({
    [KEYS.up]: () => moveTo(greatest(grid[row - 1])),
    [KEYS.down]: () => moveTo(greatest(grid[row + 1])),
    [KEYS.back]: () => moveTo(grid[row].slice(0, column).findLast(Boolean)),
    [KEYS.skip]: () => moveTo(grid[row].slice(column + 1).find(Boolean)),
  });
  const table = useRef<HTMLTableElement>(null);
  const place = `${row} ${column}`;
  useEffect(() => {
    const button = table.current?.querySelector<HTMLElement>(`[data-place="${place}"]`);
    if (table.current?.contains(document.activeElement)) button?.focus();
    button?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [place]);

  return (
    <>
      <p className="bg-sheet px-4 pt-1.5 text-[13px] text-muted">
        ↓ {nameOf(pair[0])} <span className="ml-4">→ {nameOf(pair[1])}</span>
      </p>
      <div className="min-h-0 flex-1 scroll-pt-10 scroll-pl-14 overflow-auto bg-sheet">
        <table
          ref={table}
          aria-label={`${nameOf(pair[0])} : ${nameOf(pair[1])}`}
          className={clsx("mr-4 mb-3 border-separate border-spacing-0 text-xs tabular-nums", isSmall && "[zoom:1.2]")}
        >
          <thead>
            <tr className="*:sticky *:top-0 *:z-2 *:border-rule *:border-b *:bg-sheet *:py-1">
              <td className="left-0 z-3!" />
              {across.map((sound) => (
                <th key={sound} scope="col" className="px-px">
                  <Sound sound={sound} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {down.map((sound, y) => {
              const total = sumBy(grid[y], (cell) => cell?.sets ?? 0);
              return (
                <tr key={sound} className="*:border-rule/60 *:border-r *:border-b">
                  <th scope="row" className="sticky left-0 z-1 bg-sheet pr-1 pl-4">
                    <Sound sound={sound} />
                  </th>
                  {grid[y].map((cell, x) => {
                    const [a, b] = pair.map((language, i) => ({ language, sound: [sound, across[x]][i] }));
                    const verdict = cell && laws.verdictOn(a, b, position);
                    const name =
                      cell &&
                      `${showSound(a.sound)} : ${showSound(b.sound)}, ${t.setCount(cell.sets)}${verdict ? `, ${t.verdicts[verdict]}` : ""}`;
                    return (
                      <td key={across[x]} className={clsx("p-0", (y === row || x === column) && "bg-shade")}>
                        {cell && (
                          <button
                            type="button"
                            data-place={`${y} ${x}`}
                            tabIndex={cell === chosen ? 0 : -1}
                            aria-label={name}
                            aria-pressed={cell === chosen}
                            title={name}
                            onClick={() => onChoose(cell)}
                            className={clsx(
                              "relative block h-6 w-full cursor-pointer tracking-tighter outline-accent -outline-offset-2 hover:outline aria-pressed:outline-2",
                              SHADES.find(([least]) => cell.sets / total >= least)?.[1],
                              verdict === "rejected" && "bg-danger-wash! text-danger! line-through",
                            )}
                          >
                            {abridge(cell.sets)}
                            {verdict === "confirmed" && (
                              <span className="absolute -top-px right-0 text-[8px] leading-2.5">✓</span>
                            )}
                          </button>
                        )}
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}
