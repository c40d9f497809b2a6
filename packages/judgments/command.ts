import { z } from "zod";
import { type Member, PART_PATTERN, partOf } from "./member";
import { JUDGMENT_LEVELS } from "./rows";

/** No real cognate set comes near this; it bounds the work that one command can ask for. */
export const MAX_GROUP_SIZE = 2000;

const part = z
  .string()
  .regex(PART_PATTERN)
  .transform((text) => text as Member)
  .refine((member) => {
    const range = partOf(member);
    return range !== null && range.start < range.end;
  });
const member = z.union([z.int32().positive(), part]);
const group = (least: number) => z.array(member).min(least).max(MAX_GROUP_SIZE);
const level = z.enum(JUDGMENT_LEVELS);
/** Withdraws the separations that stand in the way, in the same change. */
const lift = z.boolean().optional();

export const commandSchema = z.discriminatedUnion("type", [
  /** Each group becomes a set, or extends the sets that it overlaps. A group of one is confirmed alone. */
  z.object({ type: z.literal("accept"), level, groups: z.array(group(1)).min(1), lift }),
  z.object({ type: z.literal("reject"), level, members: group(2) }),
  /** Both sides become sets, and are separated. */
  z.object({ type: z.literal("split"), level, kept: group(1), moved: group(1) }),
  /** The groups become one set, which keeps the address of the first that already is one. */
  z.object({ type: z.literal("merge"), level, groups: z.array(group(1)).min(2).max(100), lift }),
  /** Appends the inverse of an earlier change. A redo is the revert of an undo. */
  z.object({ type: z.literal("revert"), commandId: z.uuid(), intent: z.enum(["undo", "redo"]) }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
