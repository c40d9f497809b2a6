import { joinSenses } from "@etymon/formats/senses";
import type { Deed, NamedWords, Rewording } from "@etymon/server/history/summary";
import { Fragment } from "react";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { useEntries } from "../entries/use-entries";
import { useJudgments } from "../layer/use-layer";
import { textOf } from "../lexicon/correction-editor";
import { useLevel, useProject } from "../projects/use-project";
import { messages } from "./messages";

type Messages = typeof messages.en;

/** The first forms of a group. They lead to the set that the first of them is in now. */
export function Forms({ words: { entries: ids, size }, most = Infinity }: { words: NamedWords; most?: number }) {
  const t = useMessages(messages);
  const project = useProject();
  const level = useLevel();
  const { judgments } = useJudgments();
  const named = ids.slice(0, most);
  const entries = useEntries(named);
  if (!size) return t.emptySet;
  const set = judgments.setOf(level, ids[0]);
  const words = named.flatMap((id) => entries.get(id) ?? []);
  const forms = (
    <span
      title={words.map(({ language, form, senses }) => `${language}: ${form} ‘${joinSenses(senses)}’`).join("\n")}
      className="font-serif text-[15px] text-ink"
    >
      {words.map(({ form }) => form).join(", ") || "…"}
    </span>
  );
  return (
    <>
      {set ? (
        <Link
          href={`/projects/${project.id}/sets/${set.id}`}
          className="underline decoration-edge underline-offset-3 hover:decoration-accent"
        >
          {forms}
        </Link>
      ) : (
        forms
      )}
      {size > named.length && ` ${t.more(size - named.length)}`}
    </>
  );
}

function Sentence({
  pattern,
  deed: { groups, groupCount, type },
  most,
}: {
  pattern: string;
  deed: Deed;
  most: number;
}) {
  return pattern.split(/\{(\w+)\}/).map((piece, i) => {
    if (i % 2 === 0) return piece;
    if (piece !== "all") return <Forms key={piece} words={groups[Number(piece)]} most={most} />;
    return (
      <Fragment key={piece}>
        {groups.map((words, j) => (
          <Fragment key={words.entries.join()}>
            {j > 0 && (type === "merge" ? " + " : "; ")}
            <Forms words={words} most={Math.min(most, 3)} />
          </Fragment>
        ))}
        {groupCount > groups.length && "; …"}
      </Fragment>
    );
  });
}

function Quotation({ text: { field, before, after }, entryId }: { text: Rewording; entryId?: number }) {
  const corrects = entryId !== undefined && (field === "form" || field === "senses");
  const entry = useEntries(corrects ? [entryId] : []).get(entryId ?? 0);
  const source = corrects && entry ? textOf(entry.source ?? entry, field === "form" ? "form" : "gloss") : "";
  const [old, now] = [before ?? source, after ?? source];
  return (
    <>
      :{" "}
      <span className="font-serif text-[15px] text-ink">
        {old && field !== "notes" && `“${old}” → `}“{now}”
      </span>
    </>
  );
}

function patternOf(t: Messages, { type, groups, groupCount, status }: Deed): string {
  if (type === "place") return t.placings[status ?? "none"];
  if (type === "accept" && groups.every(({ size }) => size === 1)) return t.deeds.alone;
  if (type === "accept" && groupCount > 1) return t.acceptedMany(groupCount);
  return t.deeds[type as keyof Messages["deeds"]];
}

/** One step of a change, in words. `most` is how many forms of a group to name. */
export function DeedText({ deed, most }: { deed: Deed; most: number }) {
  const t = useMessages(messages);
  const words = useEntries(deed.groups[0].entries.slice(0, most));
  if (!deed.texts.length) {
    const isOneGroup = deed.groupCount === 1 || deed.type !== "accept";
    const sense = isOneGroup && deed.type !== "place" && words.get(deed.groups[0].entries[0])?.senses[0];
    return (
      <>
        <Sentence pattern={patternOf(t, deed)} deed={deed} most={most} />
        {sense && most > 2 && <span className="font-serif text-[15px]"> ‘{sense}’</span>}
      </>
    );
  }
  return deed.texts.map((text, i) => (
    <Fragment key={text.field}>
      {i > 0 && ". "}
      <Sentence
        pattern={text.field === "alignment" && text.after === null ? t.resetAlignment : t.texts[text.field]}
        deed={deed}
        most={Math.min(most, 3)}
      />
      {text.field !== "alignment" && <Quotation text={text} entryId={deed.groups[0].entries[0]} />}
    </Fragment>
  ));
}
