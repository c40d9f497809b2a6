import { joinSenses, sharedSense } from "@etymon/formats/senses";
import { isWitness } from "@etymon/judgments/standing";
import type { Example } from "@etymon/server/evidence/sound-tables";
import clsx from "clsx";
import { Fragment, useState } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { GroupLink } from "../evidence/group-link";
import { MarkedRow } from "../evidence/supporting-set";
import { useJudgments } from "../layer/use-layer";
import { useLanguageNames } from "../projects/use-language-names";
import { useLevel } from "../projects/use-project";
import { type AlignedWord, useAlignedWords } from "../review/use-aligned-words";
import { useGroupIndex } from "../review/use-groups";
import { messages } from "./messages";

const REACH = 4;
const MOST_ROWS = 10;

interface Props {
  example: Example;
  /** The languages whose words are shown, if not all are. */
  only?: number[];
  /** Those whose words are never folded away, beside the deviant ones. */
  featured?: number[];
}

/** A set, aligned around the column that shows a correspondence. Its doubtful words and loans are not counted, nor shown. */
export function ExampleSet({ example: { members, column, accepted, deviant }, only, featured = [] }: Props) {
  const t = useMessages(messages);
  const { nameOf } = useLanguageNames();
  const { judgments } = useJudgments();
  const level = useLevel();
  const set = judgments.setOf(level, members[0]);
  const proposal = useGroupIndex()?.groupOf(members[0])?.number;
  const [isUnfolded, unfold] = useState(false);
  const words =
    useAlignedWords(members)?.filter(
      (word) => isWitness(judgments, level, word.member) && only?.includes(word.entry.languageId) !== false,
    ) ?? [];
  const isFeatured = ({ entry }: AlignedWord) =>
    deviant.includes(entry.languageId) || featured.includes(entry.languageId);
  const ranked = [...words.filter(isFeatured), ...words.filter((word) => !isFeatured(word))];
  function firstOfEach(kindOf: (word: AlignedWord) => unknown) {
    const seen = new Set();
    return ranked.filter((word) => seen.size < seen.add(kindOf(word)).size);
  }
  // A large set is folded to a few words: one for each sound of the column, and then one for each language.
  const telling = [
    ...firstOfEach((word) => `${isFeatured(word)} ${word.alignment[column]}`),
    ...firstOfEach(({ entry }) => entry.languageId),
  ];
  const first = new Set([...new Set([...telling, ...ranked])].slice(0, MOST_ROWS));
  const shown = isUnfolded ? words : words.filter((word) => first.has(word));
  const sense = sharedSense(words.map(({ entry }) => entry));

  return (
    <article className="min-h-20 border-rule border-b px-4 py-1.5">
      <header className="flex items-baseline gap-2">
        <span className="mr-auto truncate font-serif text-[15px]">{sense && `‘${sense}’`}</span>
        {!accepted && <Tag tone="warning">{t.unreviewed}</Tag>}
        <span className="shrink-0">
          <GroupLink setId={set?.id ?? null} proposal={proposal ?? null} />
        </span>
      </header>
      <div className="grid grid-cols-[7rem_auto_minmax(0,1fr)] items-baseline gap-x-2 gap-y-px">
        {shown.map(({ member, entry, alignment }) => {
          const [gloss, isDeviant] = [joinSenses(entry.senses), deviant.includes(entry.languageId)];
          return (
            <Fragment key={member}>
              <span
                title={entry.language}
                className={clsx("truncate text-[13px]", isDeviant ? "font-semibold text-warning" : "text-muted")}
              >
                {nameOf(entry.languageId)}
                {isDeviant && <span className="sr-only"> ({t.exception})</span>}
              </span>
              <MarkedRow cells={alignment} column={column} reach={REACH} />
              <span title={`${entry.form} ‘${gloss}’`} className="truncate font-serif text-[15px]">
                {entry.form} {gloss !== sense && <span className="ml-1 text-muted">{gloss}</span>}
              </span>
            </Fragment>
          );
        })}
      </div>
      {shown.length < words.length && (
        <Button small tone="quiet" className="-ml-2" onClick={() => unfold(true)}>
          {t.moreWords(words.length - shown.length)}
        </Button>
      )}
    </article>
  );
}
