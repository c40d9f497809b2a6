import { joinSenses } from "@etymon/formats/senses";
import type { Morpheme } from "@etymon/judgments/parts/word-parts";
import clsx from "clsx";
import { Check } from "lucide-react";
import { useEffect } from "react";
import { useMessages } from "@/ui/locale";
import { CURSOR_ID } from "../cards/use-row-keys";
import type { GroupIndex } from "../review/group-index";
import { messages as reviewMessages } from "../review/messages";
import { soundsIn, spell } from "./boundaries";
import { messages } from "./messages";
import { isJudged } from "./part-sets";
import { partClass, SetNumber } from "./set-look";
import type { EditedWord, PartsEditor } from "./use-parts-editor";

interface Props {
  index: GroupIndex;
  editor: PartsEditor;
}

function Part({ index, editor, word, morpheme }: Props & { word: EditedWord; morpheme: Morpheme }) {
  const { cursor, numbers, picked, setOf, goTo } = editor;
  const { memberships } = useMessages(reviewMessages);
  const { member, slice } = morpheme;
  const number = numbers.get(setOf(member));
  const isCurrent = member === cursor.member;
  const status = index.judgments.statusIn(setOf(member).group?.key ?? "", member);
  return (
    <span
      id={isCurrent ? CURSOR_ID : undefined}
      data-set={number ?? 0}
      className={clsx(partClass(number, isJudged(index, member)), isCurrent && "outline-2 outline-accent")}
    >
      {picked.includes(member) && <Check className="size-3.5 self-center text-accent" strokeWidth={3} />}
      {soundsIn(word.segments, slice).map((at) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the arrows move the cursor.
        <span
          key={at}
          onClick={() => goTo(word.entry.id, at)}
          className={clsx(
            "min-w-3.5 cursor-pointer rounded-xs px-px text-center",
            isCurrent && at === cursor.at ? "bg-accent text-sheet" : "hover:bg-sheet",
          )}
        >
          {word.segments[at]}
        </span>
      ))}
      <SetNumber number={number} />
      {status && status !== "certain" && <i className="ml-1 font-sans text-xs">{memberships[status]}</i>}
    </span>
  );
}

/** A row for each word, with its parts in the colours of their sets. */
export function PartsTable({ index, editor, withGlosses }: Props & { withGlosses: boolean }) {
  const t = useMessages(messages);
  const { words, cursor, numbers, setOf } = editor;
  const { word, at, member } = cursor;
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the cursor.
  useEffect(() => {
    document.getElementById(CURSOR_ID)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [member]);
  const slice = word.parts.sliceOf(member) ?? [at, at + 1];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section tabIndex={0} aria-label={t.words} className="relative min-w-0 flex-1 scroll-py-2 overflow-auto p-2">
      <table className="min-w-full border-separate border-spacing-0">
        <tbody>
          {words.map((each) => (
            <tr key={each.entry.id} data-entry={each.entry.id} className={clsx(each === word && "bg-shade")}>
              <th scope="row" className="w-0 px-2 text-left font-normal text-[13px] text-muted">
                <div className="max-w-52 truncate" title={each.entry.language}>
                  {each.entry.language}
                </div>
              </th>
              <td className="w-0 px-2 font-serif text-[15px]">
                <div className="max-w-44 truncate" title={each.entry.form}>
                  {each.entry.form}
                </div>
              </td>
              <td className={clsx("px-2 py-px", withGlosses && "w-0")}>
                <span className="flex gap-1">
                  {each.morphemes.map((morpheme) => (
                    <Part key={morpheme.member} index={index} editor={editor} word={each} morpheme={morpheme} />
                  ))}
                </span>
              </td>
              {withGlosses && <td className="px-2 font-serif text-[15px]">{joinSenses(each.entry.senses)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <output className="sr-only">
        {t.cursor(word.entry.language, word.segments[at], spell(word.segments, slice), numbers.get(setOf(member)))}
      </output>
    </section>
  );
}
