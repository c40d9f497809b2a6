import type { KeyboardEvent, Ref } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { Moment } from "@/ui/moment";
import { useJudgments } from "../layer/use-layer";
import { useCanJudge } from "../projects/use-project";
import { messages } from "./messages";
import { type Subject, useCommentDraft } from "./use-comment-draft";

interface Props extends Subject {
  /** The box to write in. */
  ref?: Ref<HTMLTextAreaElement>;
}

function CommentBox({ ref, ...subject }: Props) {
  const t = useMessages(messages);
  const { draft, setDraft, text, send } = useCommentDraft(subject);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    const sends = event.key === "Enter" && !event.shiftKey;
    if (event.nativeEvent.isComposing || !(sends || event.key === "Escape")) return;
    event.preventDefault();
    if (sends) send();
    event.currentTarget.blur();
  }
  return (
    <div className="flex items-end gap-2">
      <textarea
        ref={ref}
        rows={1}
        aria-label={t.write}
        placeholder={t.write}
        title={t.hint}
        maxLength={20_000}
        value={draft ?? ""}
        onChange={({ target }) => setDraft(target.value || null)}
        onKeyDown={onKeyDown}
        className="field-sizing-content max-h-40 min-h-8 w-0 flex-1 resize-none rounded border border-edge bg-sheet px-2 py-1 font-serif text-[15px] placeholder:font-sans placeholder:text-muted placeholder:text-sm"
      />
      {text && <Button onClick={send}>{t.send}</Button>}
    </div>
  );
}

/** What has been said about these words, oldest first, and a box to say more. */
export function Comments(props: Props) {
  const t = useMessages(messages);
  const canJudge = useCanJudge();
  const { judgments } = useJudgments();
  const comments = judgments.commentsOn(props.level, props.members, props.setId ?? undefined);
  return (
    <div className="grid grid-cols-1 content-start gap-2">
      {comments.length > 0 && (
        <ol aria-label={t.comments} className="grid grid-cols-1 gap-2">
          {comments.map(({ id, authorName, writtenAt, text }) => (
            <li key={id} className="border-rule border-l-2 pl-2.5">
              <p className="text-xs">
                <span className="mr-1 font-medium">{authorName}</span> <Moment at={writtenAt} />
              </p>
              <p className="whitespace-pre-wrap break-words font-serif text-[15px]">{text}</p>
            </li>
          ))}
        </ol>
      )}
      {canJudge && <CommentBox {...props} />}
    </div>
  );
}
