import { SegmentSpans, type Slice } from "@etymon/engine/sounds/segment-spans";
import type { LonePart } from "@etymon/formats/collection";
import { namedParts } from "@etymon/judgments/imports/follow-entries";
import type { Judgments } from "@etymon/judgments/judgments";
import { entryOf, type Member, partOf } from "@etymon/judgments/member";
import { heldParts, ProposedParts } from "@etymon/judgments/parts/proposed-parts";
import { type Anchor, WordParts } from "@etymon/judgments/parts/word-parts";
import { db } from "../database/client";
import { readAnchors, readAnchorTexts } from "../lexicon/read-anchors";
import type { Entry } from "../lexicon/read-entries";

type Segmented = Pick<Entry, "id" | "segments">;

/** Finds a project's parts among its entries' segments. `runParts` are those that a run cut and put in no set. */
export async function locateParts(projectId: string, judgments: Judgments, runParts: Member[]) {
  const anchors = await readAnchors(projectId);
  const isStranded = (member: Member) => partOf(member)?.revision !== anchors.get(entryOf(member))?.revision;
  const stranded = [...namedParts(judgments)].flatMap(([entry, parts]) => ([...parts].some(isStranded) ? entry : []));
  const textOf = await readAnchorTexts(db(), projectId, stranded);
  const cutByRun = new ProposedParts([runParts]);
  const words = new Map<number, WordParts>();
  function partsOf({ id, segments }: Segmented): WordParts {
    if (!words.has(id)) words.set(id, new WordParts(id, segments, anchors.get(id) as Anchor));
    return words.get(id) as WordParts;
  }

  return {
    sliceOf(entry: Segmented, member: Member): Slice | undefined {
      const part = partOf(member);
      if (!part || !isStranded(member)) return partsOf(entry).sliceOf(member);
      // A re-import could not carry it over, so it is placed as well as the form that was judged allows.
      return new SegmentSpans(textOf(entry.id, part.revision), entry.segments).sliceOf(part) ?? undefined;
    },
    lonePartsOf(entry: Segmented): LonePart[] {
      const [held, proposed] = [heldParts(judgments, entry.id), cutByRun.of(entry.id)];
      if (!held.length && !proposed.length) return [];
      return partsOf(entry)
        .divide([...held, ...proposed])
        .flatMap(({ member, slice }): LonePart | [] => {
          if (judgments.setOf("morpheme", member)) return [];
          if (!judgments.isAlone("morpheme", member)) {
            if (held.includes(member)) return { slice, status: "unassigned" };
            return proposed.includes(member) ? { slice, status: "proposed" } : [];
          }
          return typeof member === "number" ? [] : { slice, status: "alone" };
        });
    },
  };
}
