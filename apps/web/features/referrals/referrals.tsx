import type { Member } from "@etymon/judgments/member";
import { GraduationCap } from "lucide-react";
import { type ComponentProps, useRef, useState } from "react";
import { Button } from "@/ui/button";
import { Field, Input, submitted } from "@/ui/fields";
import { KeyButton } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { Modal } from "@/ui/modal";
import { tidyLine } from "@/ui/typed-text";
import { useKeys } from "@/ui/use-keys";
import { useJudgments, useLayer } from "../layer/use-layer";
import { useCanEditShared, useLevel } from "../projects/use-project";
import { messages } from "./messages";

const useReferrals = (members: Member[]) => useJudgments().judgments.referralsOn(useLevel(), members);

/** Who has asked for an expert on these words, and what. */
export function Referrals({ members, className }: { members: Member[]; className: string }) {
  const t = useMessages(messages);
  return useReferrals(members).map(({ id, authorName, question }) => (
    <p key={id} className={`flex shrink-0 items-baseline gap-2 bg-warning-wash ${className}`}>
      <GraduationCap className="size-4 shrink-0 self-center text-warning" />
      <span className="shrink-0 text-[13px] text-warning">{t.asks(authorName)}</span>
      <span className="min-w-0 break-words font-serif text-[15px]">{question}</span>
    </p>
  ));
}

function QuestionDialog({ onAsk, onClose }: { onAsk(question: string): void; onClose(): void }) {
  const t = useMessages(messages);
  const { cancel } = useMessages(common);
  const dialog = useRef<HTMLDialogElement>(null);
  const [question, setQuestion] = useState("");
  function submit() {
    dialog.current?.close();
    onAsk(tidyLine(question));
  }
  return (
    <Modal
      ref={dialog}
      aria-label={t.refer}
      closedby="closerequest"
      onClose={onClose}
      className="mx-auto mt-[25vh] w-[36rem] p-4"
    >
      <form className="grid gap-3" onSubmit={submitted(submit)}>
        <Field label={t.question} hint={t.hint}>
          <Input
            className="font-serif text-base"
            maxLength={2000}
            value={question}
            onChange={({ target }) => setQuestion(target.value)}
          />
        </Field>
        <div className="flex justify-end gap-2">
          <Button tone="quiet" onClick={() => dialog.current?.close()}>
            {cancel}
          </Button>
          <Button tone="primary" type="submit">
            {t.send}
          </Button>
        </div>
      </form>
    </Modal>
  );
}

interface KeyProps extends Pick<ComponentProps<typeof Button>, "tone" | "className" | "disabled"> {
  members: Member[];
  onReferred?(): void;
}

/** Asks for an expert on these words or, if someone has, says that none is needed now. */
export function ReferKey({ members, onReferred, disabled, ...look }: KeyProps) {
  const t = useMessages(messages);
  const layer = useLayer();
  const level = useLevel();
  const canJudge = useCanEditShared();
  const isReferred = useReferrals(members).length > 0;
  const [isAsking, setAsking] = useState(false);
  const action =
    canJudge && !disabled && (() => (isReferred ? layer.give({ type: "settle", level, members }) : setAsking(true)));
  useKeys({ [KEYS.refer]: action });
  function ask(question: string) {
    const author = { id: layer.user.id, name: layer.user.name };
    if (layer.give({ type: "refer", level, members, question, author })) onReferred?.();
  }
  return (
    canJudge && (
      <>
        <KeyButton name={KEYS.refer} action={action} {...look}>
          {isReferred ? t.settle : t.refer}
        </KeyButton>
        {isAsking && <QuestionDialog onAsk={ask} onClose={() => setAsking(false)} />}
      </>
    )
  );
}
