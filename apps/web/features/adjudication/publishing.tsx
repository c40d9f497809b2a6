import type { Adjudication } from "@etymon/server/adjudication/list-disputes";
import { Check, Undo2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button, buttonClass } from "@/ui/button";
import { KEYS } from "@/ui/keys";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { Moment } from "@/ui/moment";
import { Notice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { useKeys } from "@/ui/use-keys";
import { useLayerState } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { type Desk, isOpen } from "./use-adjudication";

function Stage(props: {
  number: number;
  isDone: boolean;
  title: string;
  lines: (string | false)[];
  children: ReactNode;
}) {
  return (
    <li className="flex items-center gap-4 px-4 py-4">
      <span className="grid size-7 shrink-0 place-items-center self-start rounded-full border border-edge text-muted has-[svg]:border-accent has-[svg]:bg-accent-wash has-[svg]:text-accent">
        {props.isDone ? <Check className="size-4" /> : props.number}
      </span>
      <div className="mr-auto">
        <h3 className="font-serif text-lg">{props.title}</h3>
        <p className="text-muted">{props.lines.filter(Boolean).join(" ")}</p>
      </div>
      {props.children}
    </li>
  );
}

/** The three stages between the annotators' layers and the shared one, and what has been published so far. */
export function Publishing({ desk, view, onSettle }: { desk: Desk; view: Adjudication; onSettle(): void }) {
  const { stages: t } = useMessages(messages);
  const { id: projectId } = useProject();
  const { isSaving, refetch } = desk;
  const sequence = useLayerState((state) => state.sequence);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change in the shared layer can make or end a clash.
  useEffect(() => {
    if (!isSaving) refetch({ cancelRefetch: true });
  }, [isSaving, sequence, refetch]);
  useKeys({ [KEYS.undo]: () => desk.undo?.() });

  const { disputes, counts, outdated, publications } = view;
  const { unanimous, single, passed, unjudged, published } = counts;
  const open = disputes.filter(isOpen).length;
  const clashes = disputes.filter((one) => one.clashes).length;
  const ready = passed + disputes.length - open;
  const waiting = unanimous + single;
  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto grid max-w-3xl grid-cols-1 gap-4 px-6 py-6">
        <ol className={`${PANEL} divide-y divide-rule`}>
          <Stage
            number={1}
            isDone={!open}
            title={t.settle}
            lines={[
              disputes.length ? t.settled(disputes.length - open, disputes.length) : t.noDispute,
              clashes > 0 && t.clashes(clashes),
            ]}
          >
            {disputes.length > 0 && (
              <Button tone={open ? "primary" : "plain"} onClick={onSettle}>
                {open ? t.goOn : t.lookAgain}
              </Button>
            )}
          </Stage>
          <Stage
            number={2}
            isDone={!waiting}
            title={t.pass}
            lines={[
              waiting > 0 && t.agreed(unanimous, single),
              passed > 0 && t.passed(passed),
              !waiting && !passed && t.nothingToPass,
            ]}
          >
            {passed > 0 && (
              <Button tone="quiet" disabled={isSaving} onClick={() => desk.pass(false)}>
                <Undo2 /> {t.takeBack}
              </Button>
            )}
            {waiting > 0 && (
              <Button tone={open ? "plain" : "primary"} disabled={isSaving} onClick={() => desk.pass(true)}>
                {t.passAll(waiting)}
              </Button>
            )}
          </Stage>
          <Stage
            number={3}
            isDone={published > 0 && !ready && !open && !waiting}
            title={t.publish}
            lines={[t.oneChange, unjudged > 0 && t.unjudged(unjudged)]}
          >
            {ready > 0 && (
              <Button tone={open || waiting ? "plain" : "primary"} disabled={isSaving} onClick={desk.publish}>
                {t.publishAll(ready)}
              </Button>
            )}
          </Stage>
        </ol>
        {outdated > 0 && <Notice tone="warning">{t.outdated(outdated)}</Notice>}
        {publications.map((publication) => (
          <div key={publication.sequence} role="status" className={`${PANEL} flex items-center gap-3 px-4 py-2`}>
            <p>{t.publishedBy(publication.author, publication.items)}</p>
            <span className="mr-auto">
              <Moment at={publication.createdAt} />
            </span>
            <Button tone="quiet" small disabled={isSaving} onClick={() => desk.withdraw(publication)}>
              <Undo2 /> {t.withdraw}
            </Button>
          </div>
        ))}
        {publications.length > 0 && (
          <Link href={`/projects/${projectId}/export`} className={`${buttonClass()} justify-self-end`}>
            {t.release}
          </Link>
        )}
      </div>
    </div>
  );
}
