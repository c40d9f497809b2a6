import type { UnfinishedSeat } from "@etymon/server/access/require-role";
import { usePathname } from "next/navigation";
import { Fragment, type ReactNode, use } from "react";
import { Button, buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { EmptyState, Page } from "@/ui/page";
import { useUnsaved } from "../export/use-download";
import { WithLayer } from "../layer/layer-provider";
import { LayerContext } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { SeatBanner } from "./seat-banner";
import { seatMessages } from "./seat-messages";
import { isOpenInSeat } from "./seat-screens";
import { StrandedEdits } from "./stranded-edits";
import { useSessionAction } from "./use-sessions";

function Recalled({ seat }: { seat: UnfinishedSeat }) {
  const t = useMessages(seatMessages);
  const unsaved = useUnsaved();
  const handIn = useSessionAction(seat.sessionId, "hand-in");
  return (
    <Page>
      <EmptyState text={t.recalled(seat.name)}>
        <Button tone="primary" disabled={unsaved || handIn.isPending} onClick={() => handIn.mutate({})}>
          {t.leave}
        </Button>
        <ErrorNotice error={handIn.error} />
      </EmptyState>
    </Page>
  );
}

function Closed() {
  const t = useMessages(seatMessages);
  return (
    <main data-testid="closed-screen">
      <EmptyState text={t.closed}>
        <Link href={`/projects/${useProject().id}/queue`} className={buttonClass({ tone: "primary" })}>
          {t.review}
        </Link>
      </EmptyState>
    </main>
  );
}

/** Shows a project's screen afresh for each layer, and in a seat only if that screen belongs there. */
export function SeatFrame({ children }: { children: ReactNode }) {
  const { seat, layerId } = useProject();
  const place = usePathname().split("/")[3] ?? "overview";
  const layerIsOpen = use(LayerContext) !== null;
  if (seat?.recalled) {
    return (
      <WithLayer>
        <Recalled seat={seat} />
      </WithLayer>
    );
  }
  return (
    <Fragment key={layerId}>
      {seat && <SeatBanner seat={seat} />}
      {layerIsOpen && <StrandedEdits />}
      {seat && !isOpenInSeat(place) ? <Closed /> : children}
    </Fragment>
  );
}
