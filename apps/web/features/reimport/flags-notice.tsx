import { FlagIcon } from "lucide-react";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import type { Listing } from "../review/use-listing";
import { flagMessages } from "./flag-messages";
import { useFlags } from "./use-flags";

/** A line of the filter bar, while any judged word waits for another look. */
export function FlagsNotice({ listing: { view, setView, matching } }: { listing: Listing }) {
  const t = useMessages(flagMessages);
  const { id } = useProject();
  const { length } = useFlags();
  if (!length) return null;
  function filter() {
    const statuses = ["accepted", "rejected", "unsure", "open"] as const;
    setView({ changed: true, status: statuses.find((each) => matching[each].some(({ hasFlag }) => hasFlag)) });
  }
  return (
    <p className="flex w-full items-center gap-3 text-[13px]">
      <span className="flex items-center gap-1.5 text-warning">
        <FlagIcon className="size-3.5" /> {t.notice(length)}
      </span>
      {!view.changed && (
        <button type="button" className="cursor-pointer text-accent underline" onClick={filter}>
          {t.filter}
        </button>
      )}
      <Link href={`/projects/${id}/sets/changed`} className="text-accent underline">
        {t.list}
      </Link>
    </p>
  );
}
