import { usePathname } from "next/navigation";
import { Fragment, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useHotkeys } from "react-hotkeys-hook";
import { Button } from "@/ui/button";
import { Key } from "@/ui/key-button";
import { type Action, COLUMN_KEYS, KEYS, ROW_KEYS, SUGGESTION_KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { PANEL } from "@/ui/page";
import { isTaken } from "@/ui/use-keys";
import { messages as adjudicationMessages } from "../adjudication/messages";
import { messages as conceptMessages } from "../concepts/messages";
import { messages as correspondenceMessages } from "../correspondences/messages";
import { messages as lexiconMessages } from "../lexicon/messages";
import { COMMENT_KEY, PART_KEYS, STEP_KEYS } from "../morphemes/keys";
import { messages as partMessages } from "../morphemes/messages";
import { messages } from "../queue/messages";
import { messages as setPageMessages } from "../set-page/messages";
import { useProject } from "./use-project";

/** Its keys, with "–" between the ends of a range, and what they do. */
type Line = [keys: string[], text: string];

interface SectionProps {
  title: string;
  lines: Line[];
}

const TOPICS = [
  "deciding",
  "everywhere",
  "picking",
  "withPicked",
  "looking",
  "concepts",
  "parts",
  "lexicon",
  "setPage",
  "correspondences",
  "adjudication",
] as const;
type Topic = (typeof TOPICS)[number];

/** The keys of the screen at this address. A screen with none of its own lists those of all. */
function topicsOf(address: string, byMorpheme: boolean): Topic[] | undefined {
  const [screen, inner, step] = address.split("/").slice(3);
  const card: Topic[] = ["deciding", "picking", "withPicked", "looking"];
  const parts: Topic[] = byMorpheme ? ["parts"] : [];
  if (screen === "queue") return [...card, ...parts];
  if (screen === "concepts") return byMorpheme ? parts : ["concepts", ...card];
  if (screen === "sets" && inner) return ["setPage", ...card.slice(1), ...parts];
  if (step === "adjudicate") return ["adjudication", ...card.slice(1)];
  if (screen === "parts" || screen === "lexicon" || screen === "correspondences") return [screen];
}

function Section({ title, lines }: SectionProps) {
  return (
    <section className="mb-4 break-inside-avoid">
      <h3 className="mb-1 font-semibold">{title}</h3>
      <dl className="grid grid-cols-[4.5rem_1fr] items-baseline gap-x-2 gap-y-1 text-[13px]">
        {lines.map(([keys, text]) => (
          <Fragment key={text}>
            <dt className="flex items-baseline gap-0.5">
              {keys.map((name) => (name === "–" ? name : <Key key={name} name={name} />))}
            </dt>
            <dd>{text}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

/** The button that opens the sheet of keys, as `?` does, and the sheet. */
export function KeySheet() {
  const { sheet: t, keys } = useMessages(messages);
  const concepts = useMessages(conceptMessages);
  const parts = useMessages(partMessages);
  const { dismiss } = useMessages(common);
  const dialog = useRef<HTMLDialogElement>(null);
  // The sheet is long and on every page, so it is not drawn until someone wants it.
  const [wasOpened, setOpened] = useState(false);
  function toggle() {
    if (dialog.current?.open) return dialog.current.close();
    flushSync(() => setOpened(true));
    dialog.current?.showModal();
  }
  useHotkeys("?", toggle, {
    useKey: true,
    ignoreModifiers: true,
    enableOnFormTags: true,
    preventDefault: true,
    ignoreEventWhen: (event) => !dialog.current?.open && isTaken(event),
  });

  const of = (...actions: (Action & keyof typeof keys)[]) =>
    actions.map((action): Line => [[KEYS[action]], keys[action]]);
  const range = (names: string[]) => [names[0], "–", names[names.length - 1]];
  const sections: Record<Topic, SectionProps> = {
    deciding: {
      title: t.deciding,
      lines: of("accept", "protoform", "reject", "unsure", "refer", "skip", "back", "acceptAll"),
    },
    everywhere: {
      title: t.everywhere,
      lines: [...of("undo"), [["Shift+Z"], t.redo], [["/"], t.search], [["?"], t.thisSheet]],
    },
    picking: {
      title: t.picking,
      lines: [
        [range(ROW_KEYS.slice(0, 10)), t.rows],
        [range(ROW_KEYS.slice(10)), t.moreRows],
        [[KEYS.up, KEYS.down], t.cursor],
        ...of("pickHere", "pickAll", "clear"),
      ],
    },
    withPicked: {
      title: t.withPicked,
      lines: [[[KEYS.accept], t.acceptRest], ...of("split", "setAside", "doubtful", "loan", "compare")],
    },
    looking: {
      title: t.looking,
      lines: [
        [range(SUGGESTION_KEYS), t.suggestions],
        ...of("find", "missing", "why", "comment", "openSet", "recheck"),
      ],
    },
    concepts: {
      title: concepts.sheet,
      lines: [
        [range(COLUMN_KEYS), concepts.columnKeys],
        ...(["accept", "split", "reject"] as const).map((key): Line => [[KEYS[key]], concepts.keys[key]]),
      ],
    },
    parts: {
      title: parts.sheet,
      lines: [
        [[KEYS.parts], parts.keys.open],
        [[PART_KEYS.left, "–", PART_KEYS.down], parts.keys.cursor],
        [range(ROW_KEYS.slice(0, 10)), parts.keys.assign],
        ...(Object.keys(parts.buttons) as (keyof typeof parts.buttons)[]).map(
          (key): Line => [[PART_KEYS[key]], parts.keys[key]],
        ),
        [[COMMENT_KEY], keys.comment],
        [[STEP_KEYS.back, STEP_KEYS.skip], parts.keys.steps],
      ],
    },
    lexicon: useMessages(lexiconMessages).sheet,
    setPage: useMessages(setPageMessages).sheet,
    correspondences: useMessages(correspondenceMessages).sheet,
    adjudication: useMessages(adjudicationMessages).sheet,
  };
  const here = topicsOf(usePathname(), useProject().level === "morpheme");
  const shown = here ? [...here, "everywhere" as const] : TOPICS;
  return (
    <>
      <Button tone="quiet" small aria-label={t.title} title={t.title} aria-keyshortcuts="?" onClick={toggle}>
        <Key name="?" />
      </Button>
      <dialog
        ref={dialog}
        aria-label={t.title}
        closedby="any"
        className={`${PANEL} m-auto w-[68rem] p-6 pt-4 text-ink shadow-xl backdrop:bg-[black]/40`}
      >
        <header className="mb-3 flex items-center">
          <h2 className="mr-auto font-serif text-xl">{t.title}</h2>
          <Button small onClick={toggle}>
            {dismiss}
          </Button>
        </header>
        <div className="columns-xs gap-8">
          {wasOpened && shown.map((topic) => <Section key={topic} {...sections[topic]} />)}
        </div>
      </dialog>
    </>
  );
}
