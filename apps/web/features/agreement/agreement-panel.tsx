import type { AgreementReport } from "@etymon/server/adjudication/report-agreement";
import { useQuery } from "@tanstack/react-query";
import { Scale } from "lucide-react";
import { get } from "@/http/api";
import { buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useFormat, useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { ErrorNotice } from "@/ui/notice";
import { PANEL, Section } from "@/ui/page";
import { SmallTable } from "@/ui/small-table";
import { projectKey, useProject } from "../projects/use-project";
import { messages } from "./messages";
import { FIGURES, useFigures, useFiguresLine } from "./use-figures";

const POLL_MS = 15_000;

function Report({ report: { annotators, overall, withoutAdded, pairs } }: { report: AgreementReport }) {
  const t = useMessages(messages);
  const format = useFormat();
  const [write, writeLine] = [useFigures(), useFiguresLine()];
  return (
    <>
      <div className={PANEL}>
        <dl className="grid grid-cols-4 divide-x divide-rule">
          {FIGURES.map((figure) => (
            <div key={figure} className="px-4 py-3">
              <dt className="text-muted">{t.figures[figure]}</dt>
              <dd className={`font-serif leading-10 ${overall[figure] === null ? "text-lg text-muted" : "text-3xl"}`}>
                {write(overall, figure)}
              </dd>
            </div>
          ))}
        </dl>
        <p className="border-rule border-t px-4 py-2 text-muted">
          {t.over(overall.wordPairs, overall.items)} {t.identical(overall.identicalItems)}{" "}
          {overall.wordPairs > 0 && (overall.kappa === null ? t.noVariation : t.chance)}
          {withoutAdded && <span className="block">{t.withoutAdded(writeLine(withoutAdded))}</span>}
        </p>
      </div>
      <SmallTable columns={t.columns}>
        {pairs.map((pair) => {
          const { both, first, second, neither } = pair.cognateFor;
          const counts = [pair.items, pair.wordPairs, both, first, second, neither].map(format);
          const figures = (["raw", "kappa", "alpha", "bCubed"] as const).map((figure) => write(pair, figure));
          return (
            <tr key={pair.annotators.join()} className="tabular-nums">
              <td className="font-medium">{pair.annotators.map((index) => annotators[index].name).join(" · ")}</td>
              {[...counts, ...figures].map((text, i) => (
                <td key={t.columns[i + 1]}>{text}</td>
              ))}
            </tr>
          );
        })}
      </SmallTable>
      <details className="text-muted">
        <summary className="w-fit cursor-pointer">{t.method}</summary>
        <ul className="mt-1 grid list-disc gap-0.5 pl-8">
          {[...t.rules, t.cognateFor].map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </details>
    </>
  );
}

/** For a curator who has no share to finish. */
export function AgreementPanel({ sessionId, isRunning }: { sessionId: string; isRunning: boolean }) {
  const t = useMessages(messages);
  const { loading } = useMessages(common);
  const { id } = useProject();
  const path = `/projects/${id}/sessions/${sessionId}`;
  const { data: report, error } = useQuery({
    queryKey: [...projectKey(id), "sessions", sessionId, "agreement"],
    queryFn: () => get<AgreementReport>(`${path}/agreement`),
    refetchInterval: isRunning && POLL_MS,
  });
  const adjudicate = (
    <Link href={`${path}/adjudicate`} className={buttonClass({ tone: isRunning ? "plain" : "primary" })}>
      <Scale /> {t.adjudicate}
    </Link>
  );
  return (
    <Section title={t.agreement} actions={adjudicate}>
      <ErrorNotice error={error} />
      {report?.pairs.length ? (
        <Report report={report} />
      ) : (
        !error && <p className="text-muted">{report ? t.none : loading}</p>
      )}
    </Section>
  );
}
