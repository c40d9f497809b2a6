// What a person chooses about an export. The browser imports this file.
import { z } from "zod";

export const OUTPUT_FORMATS = ["tsv", "xlsx", "json", "cldf", "edictor", "nexus", "pairs", "docx", "html"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/**
 * What may count besides the certain members of accepted sets. "alone" is the words confirmed to have no cognates,
 * and "unassigned" all other words that are left in no set.
 */
export const EXTRAS = ["doubtful", "loan", "compare", "alone", "proposed", "unassigned"] as const;
export type Extra = (typeof EXTRAS)[number];

/** Where a format leaves no choice. */
export const FIXED_EXTRAS: Partial<Record<OutputFormat, Partial<Record<Extra, boolean>>>> = {
  json: { doubtful: true, loan: true, compare: true, alone: true, unassigned: true },
  nexus: { compare: false },
  pairs: { compare: false, alone: false, unassigned: false },
  docx: { compare: true, alone: false, unassigned: false },
  html: { compare: true, alone: false, unassigned: false },
};

export const extrasIn = (format: OutputFormat, chosen: readonly Extra[]): Extra[] =>
  EXTRAS.filter((extra) => FIXED_EXTRAS[format]?.[extra] ?? chosen.includes(extra));

export const NEXUS_FLAVOURS = ["mrbayes", "beast"] as const;
export const ABSENCE_SIGNS = ["0", "?"] as const;
export const CONCEPT_SOURCES = ["label", "definition"] as const;

export const writeOptionsSchema = z.object({
  format: z.enum(OUTPUT_FORMATS).default("tsv"),
  include: z.array(z.enum(EXTRAS)).max(EXTRAS.length).default([]),
  /** NEXUS. */
  flavour: z.enum(NEXUS_FLAVOURS).default("mrbayes"),
  absent: z.enum(ABSENCE_SIGNS).default("0"),
  /** EDICTOR: what CONCEPT holds for a dictionary's word that is in a set. */
  concept: z.enum(CONCEPT_SOURCES).default("label"),
  /** Word pairs: also make negatives from words of different accepted sets. */
  inferNegatives: z.boolean().default(false),
  /** The language of the comparative dictionary's headings. */
  locale: z.enum(["en", "es"]).default("en"),
});

export type WriteOptions = z.infer<typeof writeOptionsSchema>;
