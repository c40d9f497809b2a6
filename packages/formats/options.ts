import { z } from "zod";
import { MAX_COLUMNS } from "./limits";

/** What a column can hold. A concept is a gloss from a fixed list, and makes the file a wordlist. */
export const ROLES = ["key", "language", "form", "segments", "gloss", "concept", "partOfSpeech", "loan"] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_LABELS: Record<Role, string> = {
  key: "ID",
  language: "language",
  form: "form",
  segments: "segments",
  gloss: "definition",
  concept: "concept",
  partOfSpeech: "part of speech",
  loan: "loan mark",
};

/** The encodings on offer. The first four are recognised unasked. */
export const ENCODINGS = [
  "utf-8",
  "utf-16-le",
  "utf-16-be",
  "windows-1252",
  "macintosh",
  "cp850",
  "windows-1250",
  "windows-1251",
  "gb18030",
] as const;
export type Encoding = (typeof ENCODINGS)[number];

export const mappingSchema = z.object({
  /** The line that names the columns, or null if the file has none. Lines above it are not read. */
  headerLine: z.int().positive().nullable(),
  /** Each column's role; null keeps it as another field. Only "gloss" may be given to several. */
  roles: z.array(z.enum(ROLES).nullable()).max(MAX_COLUMNS),
});
export type Mapping = z.infer<typeof mappingSchema>;

export const readOptionsSchema = z.object({
  mapping: mappingSchema.optional(),
  /** The language of a file that has no language column. Left out, the file's name. */
  language: z.string().trim().min(1).max(200).optional(),
  encoding: z.enum(ENCODINGS).optional(),
});
export type ReadOptions = z.infer<typeof readOptionsSchema>;
