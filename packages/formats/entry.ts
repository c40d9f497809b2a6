/** One dictionary entry as a file gives it. Text is NFC, trimmed, and free of tabs, line breaks and NULs. */
export interface SourceEntry {
  /** The line of the file on which it starts, from 1. */
  line: number;
  /** The source's own ID. Not unique: a file may repeat one. */
  key: string | null;
  language: string;
  form: string;
  /** The source's own segmentation, where it has one. */
  segments: string[] | null;
  senses: string[];
  partOfSpeech: string | null;
  loan: boolean;
  /** The file's other columns, by header, empty cells left out. */
  fields: Record<string, string>;
}

/** Something wrong with a file, or with one row of it. */
export interface Problem {
  /** From 1; null when it concerns the whole file. */
  line: number | null;
  column: string | null;
  cause: string;
}
