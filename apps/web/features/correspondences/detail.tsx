import type { Reflex } from "@etymon/engine/explanation/aligned-sets";
import type { WordPosition } from "@etymon/engine/patterns/judged-sounds";
import { showSound } from "@etymon/engine/patterns/notation";
import type { Tally } from "@etymon/engine/patterns/sites";
import type { Example, PatternRow } from "@etymon/server/evidence/sound-tables";
import { useState } from "react";
import { useFormat, useMessages } from "@/ui/locale";
import { nearEnd } from "@/ui/near-end";
import { ErrorNotice } from "@/ui/notice";
import { useLanguageNames } from "../projects/use-language-names";
import { ExampleSet } from "./example-set";
import { JudgmentControls } from "./judgment-controls";
import { messages } from "./messages";
import { useChoices, useTable } from "./use-table";

const PAGE = 10;
/** A pattern of more languages is headed by its distinct sounds. */
const MOST_SPELT_OUT = 12;

interface Props {
  reflexes: Reflex[];
  position: WordPosition | null;
  counts?: Tally;
  pattern?: PatternRow;
  /** A set that is shown first, and whole, because it is in question. */
  suspect?: Example;
}

function Heading({ reflexes }: { reflexes: Reflex[] }) {
  const { nameOf, inOrder } = useLanguageNames();
  const sounds = inOrder(reflexes).map(({ sound }) => showSound(sound));
  if (reflexes.length > MOST_SPELT_OUT) return [...new Set(sounds)].join(" ~ ");
  if (reflexes.length > 2) return sounds.join(" : ");
  return reflexes.map(({ language, sound }, i) => (
    <span key={language}>
      {i > 0 && " : "}
      <span className="font-sans text-muted text-sm">{nameOf(language)}</span> {showSound(sound)}
    </span>
  ));
}

/** One correspondence: what people say of it, and the sets that show it. */
export function Detail({ reflexes, position, counts, pattern, suspect }: Props) {
  const t = useMessages(messages);
  const format = useFormat();
  const { proposals } = useChoices();
  const [exceptions, setExceptions] = useState(false);
  const [listed, setListed] = useState(PAGE);
  const plain = reflexes.map(({ language, sound }) => ({ language, sound }));
  const { data, error } = useTable({ table: "examples", position, of: pattern?.key ?? plain, exceptions });
  const examples = data?.rows.filter(({ members }) => members[0] !== suspect?.members[0]);
  const languages = pattern ? undefined : reflexes.map(({ language }) => language);
  const facts = counts && [
    t.setCount(counts.sets),
    proposals && t.ofThemAccepted(counts.accepted),
    !position && t.positionCounts(format(counts.initial), format(counts.medial), format(counts.final)),
  ];

  return (
    <section
      aria-label={t.correspondence}
      className="flex w-[min(36rem,46%)] shrink-0 flex-col border-rule border-l 2xl:w-[44rem]"
    >
      <header className="grid grid-cols-1 gap-1.5 border-rule border-b px-4 py-2">
        <h3 className="font-serif text-xl">
          <Heading reflexes={reflexes} />
        </h3>
        {facts && (
          <div className="flex flex-wrap items-center justify-between gap-x-3 text-[13px] text-muted">
            <p>{facts.filter(Boolean).join(" · ")}</p>
            {pattern && (pattern.exceptions > 0 || exceptions) && (
              <label className="flex cursor-pointer items-center gap-1.5">
                <input type="checkbox" checked={exceptions} onChange={() => setExceptions(!exceptions)} />
                {t.onlyExceptions(pattern.exceptions)}
              </label>
            )}
          </div>
        )}
        <JudgmentControls reflexes={plain} judgedAs={pattern?.judgedAs} position={position} />
        <ErrorNotice error={error} />
      </header>
      <section
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        aria-label={t.examples}
        className="min-h-0 flex-1 overflow-y-auto bg-sheet -outline-offset-2"
        onScroll={nearEnd(() => setListed(listed + PAGE))}
      >
        {suspect && (
          <>
            <ExampleSet example={suspect} featured={languages} />
            <h4 className="bg-shade px-4 py-1 font-medium text-[13px] text-muted">{t.otherSets}</h4>
          </>
        )}
        {examples?.slice(0, listed).map((example) => (
          <ExampleSet key={example.members[0]} example={example} only={languages} />
        ))}
        {examples?.length === 0 && <p className="px-4 py-3 text-muted">{suspect ? t.noOtherSets : t.noExamples}</p>}
        {data && listed >= data.rows.length && data.rows.length < data.sets && (
          <p className="px-4 py-3 text-muted">{t.firstOnly(data.rows.length)}</p>
        )}
      </section>
    </section>
  );
}
