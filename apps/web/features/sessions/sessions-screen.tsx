"use client";

import { buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useFormat, useMessages } from "@/ui/locale";
import { Moment } from "@/ui/moment";
import { ErrorNotice } from "@/ui/notice";
import { EmptyState, Page, Section } from "@/ui/page";
import { SmallTable } from "@/ui/small-table";
import { useCanCurate, useProject } from "../projects/use-project";
import { messages } from "./messages";
import { useSessions } from "./use-sessions";

export function SessionsScreen() {
  const t = useMessages(messages);
  const format = useFormat();
  const { id: projectId, runId } = useProject();
  const { data: sessions, error } = useSessions();
  const path = `/projects/${projectId}/sessions`;
  const create = useCanCurate() && runId && (
    <Link href={`${path}/new`} className={buttonClass({ tone: "primary" })}>
      {t.create}
    </Link>
  );
  return (
    <Page>
      <Section title={t.sessions} actions={create}>
        <ErrorNotice error={error} />
        {sessions?.length === 0 && <EmptyState text={runId ? t.none : `${t.none} ${t.noRun}`} />}
        {sessions && sessions.length > 0 && (
          <SmallTable columns={t.columns}>
            {sessions.map(({ id, name, blind, people, items, createdAt, hasEnded }) => (
              <tr key={id}>
                <td>
                  <Link href={`${path}/${id}`} className="mr-2 font-medium text-accent underline">
                    {name}
                  </Link>{" "}
                  <span className="whitespace-nowrap text-muted">{t.kinds[blind ? "blind" : "open"]}</span>
                </td>
                <td>{people.map((person) => person.name).join(", ")}</td>
                <td className="tabular-nums">{format(items)}</td>
                <td>
                  <Moment at={createdAt} />
                </td>
                <td className="whitespace-nowrap">
                  {hasEnded ? t.ended : t.handedIn(people.filter((one) => !one.isWorking).length, people.length)}
                </td>
              </tr>
            ))}
          </SmallTable>
        )}
      </Section>
    </Page>
  );
}
