import type { UnfinishedSeat } from "@etymon/server/access/require-role";
import { EyeOff, UserPen } from "lucide-react";
import { useRouter } from "next/navigation";
import { use } from "react";
import { Button } from "@/ui/button";
import { ConfirmedButton } from "@/ui/confirmed-button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { useUnsaved } from "../export/use-download";
import { LayerContext } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { useGroupIndex } from "../review/use-groups";
import { seatMessages } from "./seat-messages";
import { useSessionAction } from "./use-sessions";

/** Neither way out of a seat is open while edits wait to be saved in it. */
function WaysOut({ seat }: { seat: UnfinishedSeat }) {
  const t = useMessages(seatMessages);
  const router = useRouter();
  const { id: projectId } = useProject();
  const index = useGroupIndex();
  const unsaved = useUnsaved();
  const handIn = useSessionAction(seat.sessionId, "hand-in");
  const step = useSessionAction(seat.sessionId, "step");
  if (!index) return null;
  const [all, left] = [index.proposals.length, index.groups().open.length];
  return (
    <fieldset disabled={unsaved || handIn.isPending || step.isPending} className="flex shrink-0 items-center gap-2">
      <ErrorNotice error={handIn.error ?? step.error} />
      <span className="tabular-nums">{t.progress(all - left, all)}</span>
      {!seat.blind && (
        <Button small onClick={() => step.mutate({ away: true })}>
          {t.stepOut}
        </Button>
      )}
      <ConfirmedButton
        tone={left ? "plain" : "primary"}
        label={t.handIn}
        confirmation={t.confirmHandIn(left)}
        onConfirm={() => {
          handIn.mutate({});
          // Otherwise the shared queue would take the place of their own, and the next Enter would decide in it.
          router.push(`/projects/${projectId}/sessions/${seat.sessionId}`);
        }}
      />
    </fieldset>
  );
}

export function SeatBanner({ seat }: { seat: UnfinishedSeat }) {
  const t = useMessages(seatMessages);
  const Icon = seat.blind ? EyeOff : UserPen;
  const why = seat.blind ? t.blindWhy : t.openWhy;
  return (
    <aside
      aria-label={t.banner}
      className="flex min-h-9 shrink-0 items-center gap-2 border-rule border-b bg-accent-wash pr-2 pl-4 text-[13px]"
    >
      <Icon className="size-4 shrink-0" />
      <p className="mr-auto truncate" title={why}>
        <span className="font-semibold">{(seat.blind ? t.blind : t.open)(seat.name)}</span> {why}
      </p>
      {use(LayerContext) && <WaysOut seat={seat} />}
    </aside>
  );
}
