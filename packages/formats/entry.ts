import type { Wording } from "@etymon/engine/wording";

/** One dictionary entry as a file gives it. Text is NFC, trimmed, and free of tabs, line breaks and NULs. */
export interface SourceEntry {
  /** The line of the file on which it starts, from 1. In JSON, its place among the entries. */
  line: number;
  /** The source's own ID. Not unique: a file may repeat one. */
  key: string | null;
  language: string;
  form: string;
  /** Other forms of the same word. */
  variants: string[];
  /** What tells it from other entries of the same form. */
  homonym: number | null;
  /** For a subentry, the form of its main entry. */
  parent: string | null;
  /** The source's own segmentation, where it has one. */
  segments: string[] | null;
  senses: string[];
  partOfSpeech: string | null;
  loan: boolean;
  /** The file's other columns or fields, by name, empty ones left out. */
  fields: Record<string, string>;
}

export type { Wording };

/** Something wrong with a file, or with one row of it. */
export interface Problem {
  /** Which file, where a dictionary consists of several. */
  file?: string;
  /** From 1; null when it concerns the whole file. */
  line: number | null;
  column: string | null;
  cause: Wording;
}
