import { ListFilter } from "lucide-react";
import { useId } from "react";
import { Button } from "@/ui/button";
import { Field, Input, Select } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { toggled } from "./toggled";
import type { Listing } from "./use-listing";
import { FILTERS, type Filters } from "./view";

type Bound = "minWords" | "maxWords" | "minPercent" | "maxPercent";

export const NO_FILTERS = Object.fromEntries(Object.keys(FILTERS).map((name) => [name, null]));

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
  const { languages } = useProject();
  const { view, setView } = listing;
  const id = useId();
  const inUse = [
    view.languages[0],
    view.minWords ?? view.maxWords,
    view.minPercent ?? view.maxPercent,
    view.loans,
  ].filter((value) => value !== null && value !== undefined).length;
  return (
    <>
      <Button popoverTarget={id} className={inUse ? "border-accent! text-accent" : undefined}>
        <ListFilter /> {t.title} {inUse > 0 && `(${inUse})`}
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
          <Range legend={t.percent} bounds={["minPercent", "maxPercent"]} listing={listing} />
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
          <Button disabled={!inUse} onClick={() => setView(NO_FILTERS)}>
            {t.clear}
          </Button>
        </div>
      </div>
    </>
  );
}
