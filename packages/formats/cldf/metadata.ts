import { posix } from "node:path";
import { JUDGMENT_LEVELS } from "@etymon/judgments/rows";
import { z } from "zod";
import { checked, parseJson } from "../json/parse";
import { Refusal } from "../problems";

const text = z.string().optional().catch(undefined);
const dialect = z
  .object({
    delimiter: z
      .string()
      .regex(/^[,;|\t]$/)
      .optional(),
    header: z.boolean().optional(),
    commentPrefix: z.string().nullish(),
  })
  .nullish();

const metadataSchema = z.object({
  "dc:title": text,
  "dc:bibliographicCitation": text,
  /** Etymon writes "definitions" where the parameters are a dictionary's definitions, not concepts. */
  "dc:type": text,
  "dc:subject": text,
  dialect,
  tables: z.array(
    z.object({
      url: z.string(),
      "dc:conformsTo": text,
      dialect,
      tableSchema: z.object({ columns: z.array(z.object({ name: z.string(), propertyUrl: text, separator: text })) }),
    }),
  ),
});
export type Metadata = z.infer<typeof metadataSchema>;
export type TableDescription = Metadata["tables"][number];

export const checkMetadata = (value: unknown): Metadata => checked(metadataSchema, value);

/** The level of cognacy of a dataset that Etymon wrote; undefined for any other. */
export const ownLevel = (metadata: Metadata) =>
  JUDGMENT_LEVELS.find((level) => metadata["dc:subject"] === `cognacy at ${level} level`);

const COMPONENTS = [
  "FormTable",
  "EntryTable",
  "SenseTable",
  "LanguageTable",
  "ParameterTable",
  "CognateTable",
  "CognatesetTable",
] as const;
export type Component = (typeof COMPONENTS)[number];

/** The term at the end of a URL of CLDF's ontology. */
export const termOf = (url = ""): string => (url.includes("cldf.clld.org") ? (url.split("#")[1] ?? "") : "");

export const tableOf = ({ tables }: Metadata, component: Component): TableDescription | undefined =>
  tables.find((table) => termOf(table["dc:conformsTo"]) === component);

/** A table's path from the metadata's folder, or null if its URL leads anywhere else. */
export function pathWithinFolder(url: string): string | null {
  const path = posix.normalize(url.replaceAll("\\", "/"));
  return /^(\/|\.\.(\/|$)|[a-z][a-z\d+.-]*:)|\0/i.test(path) ? null : path;
}

/** The paths, from a metadata file's folder, of the tables that will be read. None if it is not CLDF metadata. */
export function tablePaths(json: string): string[] {
  try {
    const metadata = checkMetadata(parseJson(json));
    return COMPONENTS.flatMap((component) => pathWithinFolder(tableOf(metadata, component)?.url ?? "..") ?? []);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
