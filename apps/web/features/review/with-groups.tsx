import type { ComponentType } from "react";
import { Button, buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { ErrorNotice, Pending } from "@/ui/notice";
import { EmptyState } from "@/ui/page";
import { searchMessages } from "../entries/messages";
import { WithLayer } from "../layer/layer-provider";
import { useProject } from "../projects/use-project";
import type { GroupIndex } from "./group-index";
import { messages } from "./messages";
import { useGroupIndex } from "./use-groups";
import type { Listing } from "./use-listing";
import { NO_FILTERS } from "./view";

interface Props {
  screen: ComponentType<{ index: GroupIndex }>;
}

function Loaded({ screen: Screen }: Props) {
  const { runId } = useProject();
  const index = useGroupIndex();
  return index ? <Screen key={runId} index={index} /> : <Pending />;
}

/** Shows a screen once the layer and the proposals have loaded, and afresh for each new run. */
export function WithGroups({ screen }: Props) {
  return (
    <WithLayer>
      <Loaded screen={screen} />
    </WithLayer>
  );
}

/** Says why a listing is empty, and what to do about it. */
export function NoGroups({
  listing: { view, search, setView, isFiltered, isLoading, matching },
}: {
  listing: Listing;
}) {
  const t = useMessages(messages);
  const { id, runId } = useProject();
  const { problems } = useMessages(searchMessages);
  if (search.error) return <ErrorNotice error={search.error} />;
  if (search.problem) return <EmptyState text={problems[search.problem]} />;
  if (isLoading) return <Pending />;
  if (isFiltered) {
    return (
      <EmptyState text={t.noMatch}>
        <Button onClick={() => setView(NO_FILTERS)}>{t.filters.clear}</Button>
      </EmptyState>
    );
  }
  if (view.status !== "open") return <EmptyState text={t.empty[view.status]} />;
  const next = (["unsure", "referred"] as const).find((status) => matching[status].length) ?? "accepted";
  return (
    <EmptyState text={runId ? t.empty.open : t.noRun}>
      {runId ? (
        <Button onClick={() => setView({ status: next })}>{t.see[next]}</Button>
      ) : (
        <Link href={`/projects/${id}`} className={buttonClass({ tone: "primary" })}>
          {t.findCognates}
        </Link>
      )}
    </EmptyState>
  );
}
