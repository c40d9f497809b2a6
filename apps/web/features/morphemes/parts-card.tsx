import type { ReactNode } from "react";
import { KeyButton } from "@/ui/key-button";
import { byKey, KEYS, ROW_KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { EmptyState, PANEL } from "@/ui/page";
import { Tag } from "@/ui/tag";
import { useKeys } from "@/ui/use-keys";
import { ACTION_BAR, CARD_HEADER } from "../cards/look";
import { ConceptNotes } from "../concepts/concept-notes";
import { useEntries } from "../entries/use-entries";
import { useOvertaking } from "../layer/use-overtaking";
import { useLanguageNames } from "../projects/use-language-names";
import { messages as queueMessages } from "../queue/messages";
import { Referrals } from "../referrals/referrals";
import type { GroupIndex } from "../review/group-index";
import { COMMENT_KEY, PART_KEYS } from "./keys";
import { messages } from "./messages";
import { Network } from "./network";
import { PartsTable } from "./parts-table";
import { SetList } from "./set-list";
import { partsOf, useMorphemes } from "./use-morphemes";
import { type EditedWord, type PartsEditor, usePartsEditor } from "./use-parts-editor";

interface Props {
  index: GroupIndex;
  entries: number[];
  /** If the words are all those of a concept. */
  concept?: string;
  onAccepted(): void;
  /** Nothing can be decided for now. */
  isPaused?: boolean;
  /** Stands beside the title. */
  steps: ReactNode;
}

function Frame({
  concept,
  steps,
  facts,
  children,
}: Pick<Props, "concept" | "steps"> & { facts?: ReactNode; children?: ReactNode }) {
  const t = useMessages(messages);
  return (
    <article aria-label={t.card} data-key={concept} className={`${PANEL} mx-4 mb-1 flex min-h-0 flex-1 flex-col`}>
      <header className={CARD_HEADER}>
        <div className="flex min-w-0 flex-1 items-baseline gap-3">
          <h2 className="truncate font-serif text-xl">{concept === undefined ? t.title : `‘${concept}’`}</h2>
          {facts}
        </div>
        {steps}
      </header>
      {children}
    </article>
  );
}

function PartActions({ editor: { actions, isDone, picked }, isConcept }: { editor: PartsEditor; isConcept: boolean }) {
  const t = useMessages(messages);
  const button = (action: keyof typeof t.buttons) => (
    <KeyButton name={PART_KEYS[action]} action={actions[action]} title={t.keys[action]}>
      {t.buttons[action]}
    </KeyButton>
  );
  return (
    <div className={ACTION_BAR}>
      <KeyButton
        tone="primary"
        className="min-w-28"
        name={PART_KEYS.accept}
        action={actions.accept}
        title={t.keys.accept}
      >
        {isDone ? t.done[isConcept ? "concept" : "words"] : t.accept}
      </KeyButton>
      {button("pickHere")}
      {button("pickSet")}
      {button("split")}
      {button("merge")}
      {picked.length > 0 && button("clear")}
      <span className="ml-auto pr-1 pl-2 text-[13px] text-muted">{t.boundary}</span>
      {button("addBoundary")}
      {button("boundaryLeft")}
      {button("boundaryRight")}
      {button("removeBoundary")}
    </div>
  );
}

function Editor({
  index,
  words,
  concept,
  onAccepted,
  isPaused,
  steps,
}: Omit<Props, "entries"> & { words: EditedWord[] }) {
  const t = useMessages(messages);
  const queue = useMessages(queueMessages);
  const isConcept = concept !== undefined;
  const members = words.flatMap(({ morphemes }) => morphemes.map(({ member }) => member));
  const overtaken = useOvertaking({ key: String(words.map(({ entry }) => entry.id)), members }, onAccepted);
  const editor = usePartsEditor({ index, words, isConcept, isPaused: Boolean(isPaused || overtaken), onAccepted });
  useKeys({
    ...byKey(PART_KEYS, editor.actions),
    ...Object.fromEntries([...editor.numbers].map(([set, number]) => [ROW_KEYS[number - 1], editor.assignTo(set)])),
    ...(overtaken ? { [KEYS.skip]: onAccepted } : {}),
  });
  const facts = (
    <>
      <p className="shrink-0 text-muted">{t.counts(words.length, editor.numbers.size)}</p>
      {isConcept && editor.isDone && <Tag tone="accent">{queue.statuses.accepted}</Tag>}
    </>
  );
  return (
    <>
      <Frame concept={concept} steps={steps} facts={facts}>
        <Referrals members={members} className="border-rule border-b px-4 py-1.5" />
        <SetList index={index} editor={editor} />
        <div className="flex min-h-0 flex-1">
          <PartsTable index={index} editor={editor} withGlosses={!isConcept} />
          <Network editor={editor} />
        </div>
      </Frame>
      <div className="px-4 pb-1">
        <ConceptNotes
          members={members}
          inQuestion={editor.picked.length ? editor.picked : editor.setOf(editor.cursor.member).members}
          onReferred={editor.actions.clear || undefined}
          commentKey={COMMENT_KEY}
          isPaused={!editor.actions.accept}
        />
      </div>
      {overtaken && <div className="px-4 pb-2">{overtaken}</div>}
      {editor.actions.accept && <PartActions editor={editor} isConcept={isConcept} />}
    </>
  );
}

/** Some words' parts and their network, with all that can be done to them. Each edit is stored at once. */
export function PartsCard({ entries: ids, ...props }: Props) {
  const t = useMessages(messages);
  const { placeOf } = useLanguageNames();
  const entries = useEntries(ids);
  const morphemesOf = useMorphemes(props.index);
  if (!morphemesOf || !ids.every((id) => entries.has(id))) return <Frame {...props} />;
  const words = ids
    .flatMap((id) => entries.get(id) ?? [])
    .map((entry) => ({ entry, segments: entry.segments, parts: partsOf(entry), morphemes: morphemesOf(entry) }))
    .filter(({ entry, morphemes }) => entry.segments.length > 0 && morphemes.length > 0)
    .sort((a, b) => placeOf(a.entry.languageId) - placeOf(b.entry.languageId) || a.entry.id - b.entry.id);
  return words.length ? (
    <Editor {...props} words={words} />
  ) : (
    <Frame {...props}>
      <EmptyState text={t.noWords} />
    </Frame>
  );
}
