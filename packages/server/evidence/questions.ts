import { LEVELS } from "@etymon/engine/pipeline/settings";
import { alignmentSchema, MAX_GROUP_SIZE } from "@etymon/judgments/command";
import { z } from "zod";

const entries = z.array(z.int32().positive()).max(MAX_GROUP_SIZE);

/** Whose sets are the evidence: the accepted ones at this level, and the proposals of this run, if there is one. */
export const viewSchema = z.object({ level: z.enum(LEVELS), runId: z.guid().nullable() });

/** `alignment` is an edited one that the words are to be fitted to. */
export const groupQuestionSchema = viewSchema.extend({ entries: entries.min(1), alignment: alignmentSchema.nullish() });

/** The sets must have the correspondence's first reflex, and none of the entries in `apartFrom`. */
export const correspondenceQuestionSchema = viewSchema.extend({
  correspondence: z
    .array(z.object({ language: z.int32(), sound: z.string().max(500) }))
    .min(2)
    .max(MAX_GROUP_SIZE),
  apartFrom: entries,
});

export type View = z.infer<typeof viewSchema>;
export type GroupQuestion = z.infer<typeof groupQuestionSchema>;
export type CorrespondenceQuestion = z.infer<typeof correspondenceQuestionSchema>;
