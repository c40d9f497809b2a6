import type { EntryQuery } from "@etymon/server/lexicon/search-entries";
import clsx from "clsx";
import { CaseSensitive, CircleHelp, Search } from "lucide-react";
import { type ComponentProps, Fragment, useId, useImperativeHandle } from "react";
import { Options } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { useSearchField } from "@/ui/use-search-field";
import { searchMessages } from "./messages";
import { SEARCH_FIELDS } from "./use-entry-search";

const TOGGLE =
  "grid h-full w-7 shrink-0 cursor-pointer place-items-center text-muted -outline-offset-2 hover:text-ink aria-pressed:bg-accent aria-pressed:text-sheet";

function PatternHelp({ id }: { id: string }) {
  const t = useMessages(searchMessages);
  return (
    <div id={id} popover="auto" className={`${PANEL} m-auto w-[27rem] p-4 text-ink shadow-lg`}>
      <h2 className="font-serif text-lg">{t.help}</h2>
      <p className="text-muted">{t.helpText}</p>
      <dl className="my-3 grid grid-cols-[auto_1fr] items-baseline gap-x-5 gap-y-1">
        {Object.entries(t.signs).map(([signs, meaning]) => (
          <Fragment key={signs}>
            <dt className="whitespace-pre font-serif text-base">{signs}</dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
      <p className="whitespace-pre-wrap font-serif text-[15px]">{t.example}</p>
    </div>
  );
}

interface Props extends Omit<ComponentProps<"input">, "onChange"> {
  query: EntryQuery;
  onChange(query: EntryQuery): void;
}

/** The text of a search and how it is meant. Other props go to the input, which "/" focuses. */
export function SearchBox({ query, onChange, className, ref, ...inputProps }: Props) {
  const t = useMessages(searchMessages);
  const { text, field = "any", exact = false } = query;
  const helpId = useId();
  const input = useSearchField();
  useImperativeHandle(ref, () => input.current as HTMLInputElement);
  return (
    <div
      className={clsx(
        "flex h-8 min-w-0 items-center rounded border border-edge bg-sheet outline-accent has-[input:focus]:outline-2",
        className ?? "w-96",
      )}
    >
      <Search className="ml-2 size-4 shrink-0 text-muted" />
      <input
        ref={input}
        type="search"
        aria-label={t.search}
        placeholder={t.placeholders[field]}
        maxLength={200}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => onChange({ ...query, text: target.value })}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing || !["Escape", "Enter", "ArrowDown"].includes(event.key)) return;
          event.preventDefault();
          event.currentTarget.blur();
        }}
        className="h-full w-0 flex-1 px-2 font-serif text-[15px] outline-none placeholder:font-sans placeholder:text-muted placeholder:text-sm"
        {...inputProps}
      />
      <select
        aria-label={t.field}
        value={field}
        onChange={({ target }) => onChange({ ...query, field: SEARCH_FIELDS[target.selectedIndex] })}
        className="h-full border-rule border-x bg-sheet px-1 text-[13px] text-muted -outline-offset-2"
      >
        <Options of={SEARCH_FIELDS} names={t.fields} />
      </select>
      <button
        type="button"
        aria-pressed={exact}
        aria-label={t.exact}
        title={t.exact}
        onClick={() => onChange({ ...query, exact: !exact })}
        className={TOGGLE}
      >
        <CaseSensitive className="size-4.5" />
      </button>
      <button type="button" popoverTarget={helpId} aria-label={t.help} title={t.help} className={TOGGLE}>
        <CircleHelp className="size-4" />
      </button>
      <PatternHelp id={helpId} />
    </div>
  );
}
