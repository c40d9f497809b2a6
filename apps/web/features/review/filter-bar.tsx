import type { ReactNode } from "react";
import { useFormat, useMessages } from "@/ui/locale";
import { ToggleGroup } from "@/ui/toggle-group";
import { SearchBox } from "../entries/search-box";
import { FlagsNotice } from "../reimport/flags-notice";
import { FilterMenu } from "./filter-menu";
import { FiltersInUse } from "./filters-in-use";
import { STATUSES } from "./groups";
import { messages } from "./messages";
import type { Listing } from "./use-listing";

interface Props {
  listing: Listing;
  /** Stand at the bar's far end. */
  children: ReactNode;
  /** Stands beside the filters that are on, if any are. */
  whenFiltered?: ReactNode;
  /** A line of its own. */
  news?: ReactNode;
}

export function FilterBar({ listing, children, whenFiltered, news }: Props) {
  const t = useMessages(messages);
  const format = useFormat();
  const { view, setView, matching } = listing;
  const isRare = (status: string) => status === "overruled" || status === "referred";
  const tabs = STATUSES.filter((status) => !isRare(status) || status === view.status || matching[status].length);
  return (
    // Always two lines, so that the card below stays where it is when a tab appears or a filter is set.
    <div className="grid grid-cols-1 gap-1.5 px-4 py-2 tabular-nums">
      <div className="flex min-h-8 flex-wrap items-center gap-2">
        <ToggleGroup
          label={t.status}
          value={view.status}
          onChange={(status) => setView({ status })}
          options={tabs.map((status) => [status, `${t.statuses[status]} ${format(matching[status].length)}`])}
        />
        <div className="ml-auto flex items-center gap-2">{children}</div>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <SearchBox {...listing.searchBox} />
        <FilterMenu listing={listing} />
        {listing.isFiltered && (
          <>
            <FiltersInUse listing={listing} />
            <div className="ml-auto">{whenFiltered}</div>
          </>
        )}
      </div>
      <FlagsNotice listing={listing} />
      {news}
    </div>
  );
}
