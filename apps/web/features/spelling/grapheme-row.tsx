import { meantSegments, tidyToken } from "@etymon/engine/sounds/notation";
import { MAX_RULE_LENGTH } from "@etymon/formats/orthography/limits";
import clsx from "clsx";
import { CircleAlert, RotateCcw } from "lucide-react";
import { type KeyboardEvent, memo } from "react";
import { Button } from "@/ui/button";
import { useFormat, useMessages } from "@/ui/locale";
import { onDottedCircle } from "@/ui/palette";
import { Segments } from "@/ui/segments";
import { typeIpa } from "./ipa-keys";
import { messages } from "./messages";

export interface Row {
  grapheme: string;
  /** Its sounds as they are typed. */
  ipa: string;
  /** Whether the dictionary has a rule of its own for it. */
  isOwn: boolean;
  unknown: boolean;
  count: number;
  examples: string;
}

interface Props extends Row {
  isCurrent: boolean;
  readOnly: boolean;
  onEnter(grapheme: string, box: HTMLInputElement): void;
  onRule(grapheme: string, ipa: string | null): void;
}

function moveAmongRows(event: KeyboardEvent<HTMLInputElement>) {
  if (event.nativeEvent.isComposing || !["ArrowUp", "ArrowDown", "Enter"].includes(event.key)) return;
  event.preventDefault();
  const row = event.currentTarget.closest("tr");
  const box = (event.key === "ArrowUp" ? row?.previousElementSibling : row?.nextElementSibling)?.querySelector("input");
  box?.focus();
  box?.select();
}

export const GraphemeRow = memo(function GraphemeRow(props: Props) {
  const { grapheme, ipa, isOwn, unknown, count, examples, isCurrent, readOnly, onEnter, onRule } = props;
  const t = useMessages(messages);
  const format = useFormat();
  const shown = onDottedCircle(grapheme);
  const segments = meantSegments(ipa).map(tidyToken).filter(Boolean);
  return (
    <tr className={clsx("border-rule border-t", isCurrent ? "bg-accent-wash" : unknown && "bg-warning-wash")}>
      <th scope="row" className="truncate pl-3 font-normal font-serif text-lg leading-8" title={shown}>
        {shown}
      </th>
      <td>
        <input
          aria-label={t.soundOf(shown)}
          data-grapheme={grapheme}
          value={ipa}
          readOnly={readOnly}
          maxLength={MAX_RULE_LENGTH}
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          onFocus={({ target }) => onEnter(grapheme, target)}
          onChange={({ target }) => onRule(grapheme, typeIpa(target))}
          onKeyDown={moveAmongRows}
          className={clsx(
            "h-7 w-full scroll-mt-9 rounded border bg-sheet px-2 font-serif text-base",
            isOwn ? "border-accent" : "border-rule hover:border-edge",
          )}
        />
      </td>
      <td className="overflow-hidden pl-2 text-muted text-xs">
        {unknown ? (
          <span className="flex items-center gap-1 font-medium text-warning">
            <CircleAlert className="size-3.5 shrink-0" />
            {t.unknown}
          </span>
        ) : segments.length ? (
          <span className="text-ink">
            <Segments segments={segments.map((segment) => onDottedCircle(segment.normalize("NFC")))} />
          </span>
        ) : (
          ipa.trim() && t.silent
        )}
      </td>
      <td className="pr-4 text-right text-muted tabular-nums">{count ? format(count) : "–"}</td>
      <td className="truncate font-serif text-[15px] leading-7">{examples}</td>
      <td>
        {isOwn && !readOnly && (
          <Button
            small
            tone="quiet"
            aria-label={t.removeRule(shown)}
            title={t.removeRule(shown)}
            onClick={({ currentTarget }) => {
              currentTarget.closest("tr")?.querySelector("input")?.focus();
              onRule(grapheme, null);
            }}
          >
            <RotateCcw />
          </Button>
        )}
      </td>
    </tr>
  );
});
