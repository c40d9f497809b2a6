import type { UnfinishedSeat } from "@etymon/server/access/require-role";
import { Button, buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { ErrorNotice, Pending } from "@/ui/notice";
import { PANEL, Page, Section } from "@/ui/page";
import { WithLayer } from "../layer/layer-provider";
import { useProject } from "../projects/use-project";
import { ShareBar } from "../review/share-bar";
import { useGroupIndex } from "../review/use-groups";
import { seatMessages } from "./seat-messages";
import { useSessionAction } from "./use-sessions";

function Share({ seat }: { seat: UnfinishedSeat }) {
  const t = useMessages(seatMessages);
  const { id } = useProject();
  const index = useGroupIndex();
  if (!index) return <Pending />;
  const [all, left] = [index.proposals.length, index.groups().open.length];
  const board = (
    <Link href={`/projects/${id}/sessions/${seat.sessionId}`} className={buttonClass()}>
      {t.seeBoard}
    </Link>
  );
  return (
    <Section title={seat.name} actions={board}>
      <div className={`${PANEL} grid gap-3 p-4`}>
        <div className="flex items-center gap-2">
          <p className="mr-auto font-serif text-lg">{left ? t.dealt(all) : t.allJudged}</p>
          <Link
            href={`/projects/${id}/${left ? "queue" : "sets?status=accepted"}`}
            className={buttonClass({ tone: left ? "primary" : "plain" })}
          >
            {t.review}
          </Link>
        </div>
        <ShareBar parts={[["accepted", all - left]]} whole={all} />
        <p className="max-w-3xl text-muted">
          {t.how} {seat.hideConfidence && t.confidenceHidden}
        </p>
      </div>
    </Section>
  );
}

/** Takes the place of the project's overview for someone who is working in a seat. */
export function ShareOverview({ seat }: { seat: UnfinishedSeat }) {
  return (
    <WithLayer>
      <Page>
        <Share seat={seat} />
      </Page>
    </WithLayer>
  );
}

/** Tells a person that a share of an open session waits for them. */
export function ShareInvitation({ seat }: { seat: UnfinishedSeat }) {
  const t = useMessages(seatMessages);
  const step = useSessionAction(seat.sessionId, "step");
  return (
    <div className="flex items-center gap-3 rounded-md border border-rule bg-accent-wash px-4 py-3">
      <p className="mr-auto font-serif text-lg">{t.invited(seat.name)}</p>
      <ErrorNotice error={step.error} />
      <Button tone="primary" disabled={step.isPending} onClick={() => step.mutate({ away: false })}>
        {t.stepIn}
      </Button>
    </div>
  );
}
