import type { CurvePoint } from "@etymon/server/evaluation/report";
import { useState } from "react";
import { useFormat, useMessages, usePercent } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { SmallTable } from "@/ui/small-table";
import { messages } from "./messages";
import type { Series } from "./series";

const [WIDTH, HEIGHT] = [460, 360];
const [LEFT, RIGHT, TOP, BOTTOM] = [56, WIDTH - 20, 14, HEIGHT - 44];
const TICKS = [0, 1, 2, 3, 4, 5];
/** The steps that the purity axis may have. It ends at 100%, and takes the finest that shows every point. */
const PURITY_STEPS = [0.01, 0.02, 0.05, 0.1, 0.2];

function Figures({ series }: { series: Series[] }) {
  const t = useMessages(messages);
  const format = useFormat();
  const percent = usePercent();
  return (
    <details className="text-[13px]">
      <summary className="w-fit cursor-pointer text-muted">{t.figures}</summary>
      <div className="mt-2 tabular-nums">
        <SmallTable columns={[t.runs, t.cutOff, t.proposals, t.measures.found[0], t.measures.purity[0]]}>
          {series.flatMap(({ runId, name, curve }) =>
            curve.map((point) => (
              <tr key={`${runId} ${point.proposals}`}>
                <td className="whitespace-nowrap">{name}</td>
                <td>{percent(point.confidence)}</td>
                <td>{format(point.proposals)}</td>
                <td>{percent(point.found)}</td>
                <td>{percent(point.purity)}</td>
              </tr>
            )),
          )}
        </SmallTable>
      </div>
    </details>
  );
}

/** One line for each run, over its confidence cut-offs. The large marker is the run with every proposal kept. */
export function CurvePlot({ series }: { series: Series[] }) {
  const t = useMessages(messages);
  const [percent, whole] = [usePercent(), usePercent(0)];
  const [readout, setReadout] = useState<string | null>(null);
  const impurity = 1 - Math.min(...series.map(({ scores }) => scores.purity));
  const step = PURITY_STEPS.find((each) => 5 * each > impurity) ?? 0.2;
  const x = (found: number) => LEFT + found * (RIGHT - LEFT);
  const y = (purity: number) => TOP + ((1 - purity) / (5 * step)) * (BOTTOM - TOP);
  const place = ({ found, purity }: CurvePoint) => `${x(found)},${y(purity)}`;
  const describe = (name: string, point: CurvePoint) =>
    t.point(name, percent(point.confidence), percent(point.found), percent(point.purity));
  const ends = series.flatMap(({ name, curve }) => curve.slice(-1).map((point) => describe(name, point)));
  return (
    <div className={`${PANEL} grid grid-cols-1 content-start gap-2 p-3`}>
      <svg
        role="img"
        aria-label={[t.plot, ...ends].join(". ")}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        className="mx-auto w-full max-w-xl fill-muted text-xs"
        onPointerLeave={() => setReadout(null)}
      >
        {TICKS.map((tick) => (
          <g key={tick}>
            <path
              d={`M${x(tick / 5)} ${TOP}V${BOTTOM}M${LEFT} ${y(1 - tick * step)}H${RIGHT}`}
              className="stroke-rule"
            />
            <text x={x(tick / 5)} y={BOTTOM + 17} textAnchor="middle">
              {whole(tick / 5)}
            </text>
            <text x={LEFT - 6} y={y(1 - tick * step) + 4} textAnchor="end">
              {whole(1 - tick * step)}
            </text>
          </g>
        ))}
        <g textAnchor="middle" className="fill-ink">
          <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 6}>
            {t.measures.found[0]}
          </text>
          <text transform={`translate(11 ${(TOP + BOTTOM) / 2}) rotate(-90)`}>{t.measures.purity[0]}</text>
        </g>
        {series.map(({ runId, name, look, curve }) => (
          <g key={runId} className={`fill-current ${look.colour}`}>
            <polyline points={curve.map(place).join(" ")} className="fill-none stroke-[1.5] stroke-current" />
            {curve.map((point, i) => (
              <g
                key={point.proposals}
                transform={`translate(${place(point)})`}
                className="group"
                onPointerEnter={() => setReadout(describe(name, point))}
              >
                <circle r={7} className="fill-transparent group-hover:stroke-current" />
                <path d={look.shape} transform={`scale(${i === curve.length - 1 ? 1.3 : 0.55})`} />
              </g>
            ))}
          </g>
        ))}
      </svg>
      <p className={`min-h-10 text-[13px] ${readout ? "" : "text-muted"}`}>{readout ?? t.plotHint}</p>
      <Figures series={series} />
    </div>
  );
}
