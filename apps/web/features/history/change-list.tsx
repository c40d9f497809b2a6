import type { Change } from "@etymon/judgments/log/history";
import type { ListedChange } from "@etymon/server/history/list-changes";
import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { Undo2 } from "lucide-react";
import { Fragment } from "react";
import { get } from "@/http/api";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { Moment } from "@/ui/moment";
import { ErrorNotice } from "@/ui/notice";
import { Tag } from "@/ui/tag";
import { useLayer } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { DeedText } from "./deed-text";
import { messages } from "./messages";
import { SoundDeedText } from "./sound-deed";
import { useChangesPath } from "./use-history";

function ChangeText({
  change: { effect, deeds, stepCount, imported, published },
  most,
}: {
  change: ListedChange;
  most: number;
}) {
  const t = useMessages(messages);
  return (
    <>
      {effect !== "done" && <strong className="font-semibold text-ink">{t.effects[effect]} </strong>}
      {imported && t.imported[imported.act](imported.fileName, imported.sets)}
      {published && t.published(published.session, published.items)}
      {deeds.map((deed, step) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step is known by its place.
        <Fragment key={step}>
          {step > 0 && ". "}
          {deed.sounds ? <SoundDeedText step={deed.sounds} /> : <DeedText deed={deed} most={most} />}
        </Fragment>
      ))}
      {stepCount > deeds.length && `. ${t.moreSteps(stepCount - deeds.length)}`}
    </>
  );
}

/** Changes, each with a button to revert it. A narrow list puts who and when above what, and names fewer words. */
export function ChangeList({ changes, narrow }: { changes: ListedChange[]; narrow?: boolean }) {
  const t = useMessages(messages);
  const layer = useLayer();
  const { role } = useProject();
  const path = useChangesPath();
  const revert = useMutation({
    mutationFn: (sequence: number) => get<Change>(`${path}/${sequence}`),
    onSuccess: (change) => layer.revert(change),
  });
  const mayRevert = ({ author, imported }: ListedChange) =>
    (!imported || imported.act === "judgments") &&
    role !== "viewer" &&
    (role !== "annotator" || author.id === layer.user.id);
  return (
    <>
      <ErrorNotice error={revert.error} />
      <ol aria-label={t.history} className="divide-y divide-rule">
        {changes.map((change) => (
          <li
            key={change.sequence}
            className={clsx(
              "grid items-baseline gap-x-3 py-1.5",
              narrow ? "grid-cols-[minmax(0,1fr)_auto]" : "grid-cols-[15rem_minmax(0,1fr)_6rem] px-3 hover:bg-paper",
            )}
          >
            <p className={clsx("flex gap-2", narrow ? "text-xs" : "text-[13px]")}>
              <span className={narrow ? undefined : "min-w-28"}>
                <Moment at={change.createdAt} />
              </span>
              <span className="truncate font-medium">{change.author.name}</span>
            </p>
            <p className={clsx("break-words text-muted", narrow && "row-start-2")}>
              <ChangeText change={change} most={narrow ? 2 : 8} />
            </p>
            <div className={clsx("justify-self-end", narrow && "row-span-2 self-center")}>
              {change.reverted && <Tag>{t.reverted}</Tag>}
              {!change.reverted && mayRevert(change) && (
                <Button
                  small
                  tone="quiet"
                  className="-my-1 translate-y-0.5"
                  disabled={revert.isPending}
                  onClick={() => revert.mutate(change.sequence)}
                >
                  <Undo2 /> {t.revert}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
