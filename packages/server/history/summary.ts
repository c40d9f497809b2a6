import {
  type Command,
  type CommandOf,
  type ImportCommand,
  type PublishCommand,
  type Step,
  stepsOf,
} from "@etymon/judgments/command";
import type { Judgments } from "@etymon/judgments/judgments";
import { entryOf, type Member } from "@etymon/judgments/member";
import type { MembershipStatus } from "@etymon/judgments/rows";

const NAMED_STEPS = 3;
const NAMED_GROUPS = 3;
const NAMED_WORDS = 8;
const QUOTED_LENGTH = 200;

/** The first few entries of a group, and how many it has. */
export interface NamedWords {
  entries: number[];
  size: number;
}

/** A text that a step wrote. For a correction, null is what the source has; an alignment is only "" or null. */
export interface Rewording {
  field: "label" | "protoform" | "notes" | "alignment" | "form" | "senses" | "comment" | "question";
  before: string | null;
  after: string | null;
}

/** A step about sounds, with the first few of a correspondence's reflexes and whether it has more. */
export type SoundDeed = CommandOf<"alternate"> | (CommandOf<"correspond"> & { more: boolean });

/** One step of a command, in a size that does not grow with it. */
export interface Deed {
  type: Step["type"];
  /** The first few groups. A split or a drop has the kept words first; a placing has the set's own words second. */
  groups: NamedWords[];
  groupCount: number;
  status?: MembershipStatus | null;
  texts: Rewording[];
  sounds?: SoundDeed;
}

export interface Summary {
  /** Whether the change is the edit itself, takes it back, or brings it back. */
  effect: "done" | "undone" | "restored";
  deeds: Deed[];
  stepCount: number;
  /** In place of deeds, for a change that an import made. */
  imported?: ImportCommand & { sets: number };
  /** In their place too, for a session's result. */
  published?: PublishCommand;
}

function groupsOf(judgments: Judgments, step: Step): Member[][] {
  switch (step.type) {
    case "accept":
    case "merge":
    case "partition":
      return step.groups;
    case "split":
      return [step.kept, step.moved];
    case "drop":
      return [step.kept, step.dropped];
    case "correct":
    case "cut":
      return [[step.entry]];
    case "correspond":
    case "alternate":
      return [];
    case "recheck":
      return [step.entries];
    case "annotate":
    case "place": {
      const own = judgments.membersOf(judgments.find(step.set)?.id ?? "");
      return step.type === "place" ? [step.members, own.filter((member) => !step.members.includes(member))] : [own];
    }
    default:
      return [step.members];
  }
}

function quote(value: string | string[] | object | null | undefined): string | null {
  if (value === null || value === undefined) return null;
  const letters = [...(typeof value === "string" ? value : Array.isArray(value) ? value.join("; ") : "")];
  return letters.slice(0, QUOTED_LENGTH).join("") + (letters.length > QUOTED_LENGTH ? "…" : "");
}

function textsOf(judgments: Judgments, step: Step): Rewording[] {
  const rewordings = <Field extends Rewording["field"]>(
    fields: Field[],
    before: Partial<Record<Field, string | object | null>> | undefined,
    after: Partial<Record<Field, string | object | null>>,
  ) =>
    fields
      .filter((field) => after[field] !== undefined)
      .map((field) => ({ field, before: quote(before?.[field]), after: quote(after[field]) }));
  if (step.type === "comment") return [{ field: "comment", before: null, after: quote(step.text) }];
  if (step.type === "refer" && step.question) return [{ field: "question", before: null, after: quote(step.question) }];
  if (step.type === "correct") {
    return rewordings(["form", "senses"], judgments.rows.corrections.get(String(step.entry)), step);
  }
  if (step.type !== "annotate") return [];
  return rewordings(["label", "protoform", "notes", "alignment"], judgments.find(step.set), step);
}

/** What a command other than a revert does to these judgments, which do not reflect it yet. */
export function summarise(judgments: Judgments, command: Command): Summary {
  const steps = stepsOf(command);
  const deeds = steps.slice(0, NAMED_STEPS).map((step): Deed => {
    const groups = groupsOf(judgments, step);
    return {
      type: step.type,
      groups: groups
        .slice(0, NAMED_GROUPS)
        .map((members) => ({ entries: members.slice(0, NAMED_WORDS).map(entryOf), size: members.length })),
      groupCount: groups.length,
      ...(step.type === "place" && { status: step.status }),
      texts: textsOf(judgments, step),
      ...(step.type === "alternate" && { sounds: step }),
      ...(step.type === "correspond" && {
        sounds: { ...step, reflexes: step.reflexes.slice(0, NAMED_WORDS), more: step.reflexes.length > NAMED_WORDS },
      }),
    };
  });
  return { effect: "done", deeds, stepCount: steps.length, ...(command.type === "publish" && { published: command }) };
}
