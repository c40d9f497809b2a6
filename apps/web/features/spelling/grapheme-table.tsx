import { isFilledIn } from "@etymon/engine/sounds/profile";
import type { Spelling } from "@etymon/engine/sounds/spelling";
import { MAX_RULE_LENGTH } from "@etymon/formats/orthography/limits";
import { Check, CircleAlert } from "lucide-react";
import { type ComponentProps, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/ui/button";
import { Input, submitted } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { EmptyState, PANEL } from "@/ui/page";
import { toGrapheme } from "./draft";
import { GraphemeRow, type Row } from "./grapheme-row";
import { messages } from "./messages";
import type { Form, Survey } from "./use-survey";

const MOST_ROWS = 400;
const EXAMPLES = 4;

interface Props extends Pick<ComponentProps<typeof GraphemeRow>, "readOnly" | "onEnter" | "onRule"> {
  forms: Form[];
  spelling: Spelling;
  survey: Survey;
  current: string | undefined;
}

/** The dictionary's graphemes, then the rules of its own that name none of them. */
function rowsOf(forms: Form[], { rules }: Spelling, { graphemes }: Survey): Row[] {
  const own = new Map(rules.toReversed().map((rule) => [rule.grapheme, rule]));
  const used = graphemes.map(({ grapheme, segments, unknown, count, examples }): Row => {
    const rule = own.get(grapheme);
    own.delete(grapheme);
    return {
      grapheme,
      ipa: rule ? (isFilledIn(rule) || !rule.ipa.trim() ? rule.ipa : "") : unknown ? "" : segments.join(" ") || "NULL",
      isOwn: rule !== undefined,
      unknown,
      count,
      examples: [...new Set(examples.map((index) => forms[index].form))].slice(0, EXAMPLES).join(", "),
    };
  });
  const unused = [...own.values()].map((rule) => ({ ...rule, isOwn: true, unknown: false, count: 0, examples: "" }));
  return [...used, ...unused.reverse()];
}

/** Rows keep their places while they are edited, so that none moves from under the caret. New ones come on top. */
function useSteadyOrder(rows: Row[], basis: unknown): Row[] {
  const order = useRef({ basis, places: new Map<string, number>() });
  if (order.current.basis !== basis) order.current = { basis, places: new Map() };
  const { places } = order.current;
  const fresh = rows.filter(({ grapheme }) => !places.has(grapheme));
  for (const { grapheme } of fresh.reverse()) places.set(grapheme, -places.size);
  return rows.toSorted((a, b) => (places.get(a.grapheme) ?? 0) - (places.get(b.grapheme) ?? 0));
}

export function GraphemeTable({ forms, spelling, survey, current, ...rowProps }: Props) {
  const t = useMessages(messages);
  const table = useRef<HTMLTableElement>(null);
  const [typed, setTyped] = useState("");
  const sought = toGrapheme(typed);
  // A profile of many rules, such as one from a file, is a new start, as another preset is.
  const { preset, keepSegments, rules } = survey.spelling;
  const all = useSteadyOrder(
    rowsOf(forms, spelling, survey),
    `${preset} ${keepSegments} ${!preset && rules[0]?.grapheme}`,
  );
  const rows = all.filter(({ grapheme }) => grapheme.normalize("NFD").includes(sought.normalize("NFD")));
  const unknown = all.filter((row) => row.unknown).length;

  function add() {
    if (!sought || rowProps.readOnly) return;
    flushSync(() => {
      if (!all.some(({ grapheme }) => grapheme === sought)) rowProps.onRule(sought, "");
      if (all.length < MOST_ROWS) setTyped("");
    });
    [...(table.current?.querySelectorAll("input") ?? [])].find((box) => box.dataset.grapheme === sought)?.focus();
  }

  return (
    <section aria-label={t.graphemes} className={`${PANEL} flex min-h-64 flex-col overflow-hidden`}>
      <form onSubmit={submitted(add)} className="flex items-center gap-2 px-3 py-2">
        <h3 className="font-serif text-lg">{t.graphemes}</h3>
        <span
          role="status"
          className="mr-auto flex items-center gap-1 whitespace-nowrap text-[13px] text-muted *:size-3.5"
        >
          {all.length > 0 && (unknown ? <CircleAlert className="text-warning" /> : <Check />)}
          {all.length > 0 && (unknown ? t.unknownCount(unknown) : t.allKnown)}
        </span>
        <Input
          aria-label={t.find}
          placeholder={t.find}
          value={typed}
          maxLength={MAX_RULE_LENGTH}
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => setTyped(target.value)}
          className="w-52"
        />
        {!rowProps.readOnly && (
          <Button type="submit" disabled={!sought}>
            {t.add}
          </Button>
        )}
      </form>
      <div className="min-h-0 flex-1 overflow-y-auto">
        {all.length === 0 ? (
          <EmptyState text={t.allOwn} />
        ) : (
          <table ref={table} className="w-full table-fixed text-left">
            <thead className="sticky top-0 bg-shade text-[13px] text-muted *:*:py-1 *:*:font-medium">
              <tr>
                <th className="w-20 pl-3">{t.columns.grapheme}</th>
                <th className="w-26">{t.columns.ipa}</th>
                <td className="w-26" />
                <th className="w-18 pr-4 text-right">{t.columns.count}</th>
                <th>{t.columns.examples}</th>
                <td className="w-10" />
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, MOST_ROWS).map((row) => (
                <GraphemeRow key={row.grapheme} {...row} {...rowProps} isCurrent={row.grapheme === current} />
              ))}
            </tbody>
          </table>
        )}
        {rows.length > MOST_ROWS && <p className="px-3 py-2 text-muted">{t.more(rows.length - MOST_ROWS)}</p>}
      </div>
      <p className="border-rule border-t px-3 py-1.5 text-muted text-xs">{t.addHint}</p>
    </section>
  );
}
