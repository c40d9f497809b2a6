"use client";

import type { SessionBoard } from "@etymon/server/sessions/get-session";
import { useParams } from "next/navigation";
import { ConfirmedButton } from "@/ui/confirmed-button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { Moment } from "@/ui/moment";
import { ErrorNotice, Pending } from "@/ui/notice";
import { Page } from "@/ui/page";
import { Tag } from "@/ui/tag";
import { AgreementPanel } from "../agreement/agreement-panel";
import { LayerDownloads } from "../agreement/layer-downloads";
import { useCanCurate, useProject } from "../projects/use-project";
import { messages } from "./messages";
import { ProgressBoard } from "./progress-board";
import { ShareInvitation } from "./share-overview";
import { useCanRunSessions, useSession, useSessionAction } from "./use-sessions";

function Heading({ session }: { session: SessionBoard }) {
  const t = useMessages(messages);
  const { id: projectId } = useProject();
  const { id, name, blind, hideConfidence, items, matched, shared, judges, overall, hasEnded } = session;
  const end = useSessionAction(id, "end");
  const canEnd = useCanRunSessions() && !hasEnded;
  const facts = [
    t.kinds[blind ? "blind" : "open"],
    hideConfidence && t.confidenceHidden,
    t.size(items, matched),
    t.sharing(shared, judges),
    overall && t.seed(overall.seed),
  ];
  return (
    <header className="flex items-center gap-3">
      <div className="mr-auto min-w-0">
        <h2 className="break-words font-serif text-2xl leading-10">{name}</h2>
        <p className="text-muted">
          {facts.filter(Boolean).join(" · ")} ·{" "}
          {overall?.filter && (
            <>
              <Link href={`/projects/${projectId}/sets?${new URLSearchParams(overall.filter)}`} className="underline">
                {t.filter}
              </Link>{" "}
              ·{" "}
            </>
          )}
          <Moment at={session.createdAt} />
        </p>
      </div>
      <ErrorNotice error={end.error} />
      {hasEnded && <Tag tone="plain">{t.ended}</Tag>}
      {canEnd && <ConfirmedButton label={t.end} confirmation={t.confirmEnd} onConfirm={() => end.mutate({})} />}
    </header>
  );
}

export function SessionScreen() {
  const { sessionId } = useParams<{ sessionId: string }>();
  const { waitingSeat } = useProject();
  const canCurate = useCanCurate();
  const { data: session, error } = useSession(sessionId);
  if (!session)
    return (
      <Page>
        <Pending error={error} />
      </Page>
    );
  return (
    <Page>
      <Heading session={session} />
      {waitingSeat?.sessionId === session.id && <ShareInvitation seat={waitingSeat} />}
      <ProgressBoard session={session} />
      {canCurate && !waitingSeat && (
        <AgreementPanel sessionId={session.id} isRunning={session.seats.some(({ status }) => status === "working")} />
      )}
      <LayerDownloads session={session} />
    </Page>
  );
}
