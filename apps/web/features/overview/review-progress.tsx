import { buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useFormat, useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { hasWordlist, useProject } from "../projects/use-project";
import { type Groups, tally } from "../review/groups";
import { ShareBar, Swatch } from "../review/share-bar";
import { queryOf } from "../review/view";
import { GrowButton, RefreshButton } from "../runs/learn-buttons";
import { RunNews } from "../runs/run-news";
import { messages } from "./messages";

const ORDER = ["accepted", "rejected", "unsure", "referred", "open"] as const;

export function ReviewProgress({ groups }: { groups: Groups }) {
  const t = useMessages(messages);
  const format = useFormat();
  const project = useProject();
  const { id, runId } = project;
  const byConcept = hasWordlist(project);
  const finished = runId ? t.allReviewed : t.noRunYet;
  const { decided, waiting, withExpert } = tally(groups);
  const first = (["open", "unsure", "referred"] as const).find((status) => groups[status].length);
  return (
    <div className={`${PANEL} grid gap-3 p-4`}>
      <div className="flex items-center gap-2">
        <p className="mr-auto font-serif text-lg">
          {waiting ? t.tally(waiting, groups.accepted.length) : decided ? finished : t.nothingFound}
        </p>
        <RefreshButton />
        {groups.accepted.length > 0 && <GrowButton />}
        {groups.accepted.length > 0 && (
          <Link href={`/projects/${id}/export`} className={buttonClass({ tone: waiting ? "plain" : "primary" })}>
            {t.export}
          </Link>
        )}
        {waiting > 0 && (
          <Link
            href={`/projects/${id}/queue${queryOf({ status: first })}`}
            className={buttonClass({ tone: byConcept ? "plain" : "primary" })}
          >
            {t.reviewSets}
          </Link>
        )}
        {waiting > 0 && byConcept && (
          <Link href={`/projects/${id}/concepts`} className={buttonClass({ tone: "primary" })}>
            {t.reviewConcepts}
          </Link>
        )}
      </div>
      <ShareBar
        parts={ORDER.map((status) => [status, status === "referred" ? withExpert : groups[status].length])}
        whole={decided + waiting}
      />
      <ul className="flex flex-wrap gap-x-6">
        {ORDER.filter((status) => status !== "referred" || groups.referred.length).map((status) => (
          <li key={status}>
            <Link
              href={`/projects/${id}/sets${queryOf({ status })}`}
              className="flex items-center gap-1.5 hover:underline"
            >
              <Swatch status={status} />
              <span className="text-muted">{t.statuses[status]}</span>{" "}
              <span className="font-medium tabular-nums">{format(groups[status].length)}</span>
            </Link>
          </li>
        ))}
      </ul>
      <RunNews />
    </div>
  );
}
