/** The encodings on offer. The first five are recognised unasked. */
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
