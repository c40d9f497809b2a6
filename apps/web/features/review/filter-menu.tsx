import { ListFilter } from "lucide-react";
import { useId } from "react";
import { Button } from "@/ui/button";
import { Field, Input, Select } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { toggled } from "@/ui/toggled";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import type { Listing } from "./use-listing";
import type { Filters } from "./view";

type Bound = "minWords" | "maxWords" | "minPercent" | "maxPercent";

function Range({ legend, bounds, listing }: { legend: string; bounds: [Bound, Bound]; listing: Listing }) {
  const t = useMessages(messages).filters;
  return (
    <fieldset>
      <legend className="mb-1 font-medium">{legend}</legend>
      <div className="flex gap-2">
        {bounds.map((bound, i) => (
          <Input
            key={bound}
            type="number"
            min={0}
            className="w-full"
            aria-label={`${legend}: ${t.bounds[i]}`}
            placeholder={t.bounds[i]}
            value={listing.view[bound] ?? ""}
            onChange={({ target }) => listing.setView({ [bound]: target.value ? Math.round(+target.value) : null })}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function FilterMenu({ listing }: { listing: Listing }) {
  const t = useMessages(messages).filters;
  const { finishedRuns, languages, seat } = useProject();
  const { view, setView } = listing;
  const id = useId();
  return (
    <>
      <Button popoverTarget={id}>
        <ListFilter /> {t.title}
      </Button>
      <div id={id} popover="auto" className={`${PANEL} m-1 w-88 p-4 text-ink shadow-lg [position-area:bottom]`}>
        <div className="grid gap-3">
          <fieldset>
            <legend className="mb-1 font-medium">{t.languages}</legend>
            <div className="grid max-h-52 grid-cols-2 gap-x-3 overflow-y-auto">
              {languages.map(({ id, name }) => (
                <label key={id} className="flex h-6 items-center gap-1.5" title={name}>
                  <input
                    type="checkbox"
                    checked={view.languages.includes(id)}
                    onChange={() => setView({ languages: toggled(view.languages, id) })}
                  />
                  <span className="truncate">{name}</span>
                </label>
              ))}
            </div>
          </fieldset>
          <Range legend={t.words} bounds={["minWords", "maxWords"]} listing={listing} />
          {!seat?.hideConfidence && (
            <Range legend={t.percent} bounds={["minPercent", "maxPercent"]} listing={listing} />
          )}
          <Field label={t.loans}>
            <Select
              value={view.loans ?? ""}
              onChange={({ target }) => setView({ loans: (target.value || null) as Filters["loans"] })}
            >
              <option value="">{t.anyLoans}</option>
              <option value="with">{t.withLoans}</option>
              <option value="without">{t.withoutLoans}</option>
            </Select>
          </Field>
          {finishedRuns > 1 && (
            <Field label={t.novelty}>
              <Select
                value={view.novelty ?? ""}
                onChange={({ target }) => setView({ novelty: (target.value || null) as Filters["novelty"] })}
              >
                <option value="">{t.anyNovelty}</option>
                <option value="new">{t.novelties.new}</option>
                <option value="changed">{t.novelties.changed}</option>
              </Select>
            </Field>
          )}
        </div>
      </div>
    </>
  );
}
