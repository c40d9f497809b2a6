"use client";

import { type Command, lifting, nameOf, stepsOf } from "@etymon/judgments/command";
import { entriesIn } from "@etymon/judgments/diff";
import type { Refusal } from "@etymon/judgments/refusal";
import { type ReactNode, useEffect } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { Notice } from "@/ui/notice";
import { useEntries } from "../entries/use-entries";
import { Collision } from "./collision";
import { messages } from "./messages";
import type { KeptEdit } from "./outbox-store";
import { useLayer, useLayerState } from "./use-layer";

const NAMED_WORDS = 8;
const SUCCESS_MS = 2500;

function Words({ ids }: { ids: number[] }) {
  const t = useMessages(messages);
  const named = ids.slice(0, NAMED_WORDS);
  const entries = useEntries(named);
  return (
    <span className="font-serif">
      {named.flatMap((id) => entries.get(id)?.form ?? []).join(", ")}{" "}
      {ids.length > named.length && t.more(ids.length - named.length)}
    </span>
  );
}

function Reason({ refusal, about }: { refusal: Refusal; about?: number[] }) {
  const t = useMessages(messages);
  const by = refusal.reason === "changed" && refusal.by?.length ? t.by(refusal.by.join(", ")) : null;
  return (
    <>
      {t.reasons[refusal.reason]} <Words ids={"entries" in refusal ? refusal.entries : (about ?? [])} /> {by}
    </>
  );
}

/** What the person typed for a command, which they can copy if it is refused. */
const typedIn = (command: Command) =>
  stepsOf(command)
    .flatMap((step) => {
      if (step.type === "annotate") return [step.protoform, step.label, step.notes];
      if (step.type === "correct") return [step.form, step.senses?.join("; ")];
      if (step.type === "refer") return [step.question];
      return step.type === "comment" ? [step.text] : [];
    })
    .filter(Boolean)
    .join("\n");

function Dismissable(props: {
  tone: "warning" | "danger";
  onDismiss(): void;
  action?: ReactNode;
  children: ReactNode;
}) {
  const t = useMessages(common);
  return (
    <Notice tone={props.tone}>
      <div className="pointer-events-auto flex items-center gap-3">
        <p className="flex-1">{props.children}</p>
        {props.action}
        <Button small onClick={props.onDismiss}>
          {t.dismiss}
        </Button>
      </div>
    </Notice>
  );
}

function LastCommand() {
  const t = useMessages(messages);
  const layer = useLayer();
  const last = useLayerState((state) => state.last);
  const clear = () => layer.store.setState({ last: null });
  const succeeded = last && !last.refusal && !last.left?.length;
  useEffect(() => {
    const timer = last && succeeded ? setTimeout(() => layer.store.setState({ last: null }), SUCCESS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [layer, last, succeeded]);
  if (!last) return null;

  const { command, refusal, left = [] } = last;
  if (succeeded) return <Notice>{t.done[nameOf(command)]}</Notice>;
  const lifted = refusal?.reason === "separated" && lifting(command);
  const lift = lifted && (
    <Button small tone="primary" onClick={() => layer.give(lifted)}>
      {t.lift}
    </Button>
  );
  return (
    <Dismissable tone="warning" onDismiss={clear} action={lift}>
      {refusal ? <Reason refusal={refusal} /> : t.left} <Words ids={left} />
    </Dismissable>
  );
}

function RefusedEdit({ edit }: { edit: KeptEdit }) {
  const t = useMessages(messages);
  const layer = useLayer();
  const { commandId, command, refusal, diff } = edit;
  if (refusal?.reason === "changed" && command.type !== "revert") {
    return <Collision edit={edit} by={refusal.by} typed={typedIn(command)} />;
  }
  return (
    <Dismissable tone="danger" onDismiss={() => layer.dismiss(commandId)}>
      <strong>{t.notSaved}</strong> {refusal && <Reason refusal={refusal} about={entriesIn(diff)} />}
      <span className="block font-serif">{typedIn(command)}</span>
    </Dismissable>
  );
}

/** What came of the latest command, and every edit that the server refused. */
export function EditNotices() {
  const refused = useLayerState((state) => state.refused);
  return (
    <div className="pointer-events-none fixed inset-x-0 bottom-14 z-30 mx-auto grid max-h-[60vh] w-fit max-w-3xl justify-items-center gap-2 overflow-y-auto *:shadow-md">
      {refused.map((edit) => (
        <RefusedEdit key={edit.commandId} edit={edit} />
      ))}
      <LastCommand />
    </div>
  );
}
