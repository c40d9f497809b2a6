import type { ReactNode, Ref } from "react";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { Comments } from "../comments/comments";
import { ChangeList } from "../history/change-list";
import { messages as historyMessages } from "../history/messages";
import { useHistory } from "../history/use-history";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { SetText } from "./set-text";
import type { OpenSet } from "./use-open-set";

const LATEST_CHANGES = 5;

export function Block({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="grid min-w-0 grid-cols-1 content-start gap-1.5">
      <h2 className="font-serif text-lg">{title}</h2>
      {children}
    </section>
  );
}

export function NotesAndComments({ set, commentBox }: { set: OpenSet; commentBox?: Ref<HTMLTextAreaElement> }) {
  const t = useMessages(messages);
  return (
    <>
      <Block title={t.fields.notes}>
        <SetText set={set} field="notes" />
      </Block>
      <Block title={t.comments}>
        <Comments level={set.level} members={set.members} setId={set.id} ref={commentBox} />
      </Block>
    </>
  );
}

/** The latest changes to a set, to those merged into it, and to its words. */
export function SetHistory({ set }: { set: OpenSet }) {
  const t = useMessages(historyMessages);
  const { id } = useProject();
  const { data, error } = useHistory({ setId: set.id, skip: 0, take: LATEST_CHANGES });
  return (
    <Block title={t.history}>
      <ErrorNotice error={error} />
      {data && <ChangeList changes={data.changes} narrow />}
      {data && data.total > LATEST_CHANGES && (
        <Link href={`/projects/${id}/history?set=${set.id}`} className="text-accent underline">
          {t.seeAll(data.total)}
        </Link>
      )}
    </Block>
  );
}
