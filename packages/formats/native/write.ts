import { cleanText } from "../text";

export interface NativeRow {
  id: string | number;
  language: string;
  form: string;
  segments: string[] | null;
  /** The senses joined by "; ", or the concept. */
  gloss: string;
  cogid: string | number;
  /** Values of the extra columns, by header. */
  extra?: Record<string, string>;
}

export interface NativeLayout {
  /** Heads the meanings CONCEPT instead of GLOSS. */
  wordlist?: boolean;
  /** Headers of further columns, written after COGID. */
  extraColumns?: string[];
}

/** The native table: unquoted TSV, so a tab or line break inside a value becomes a space. */
export function writeNativeTable(rows: Iterable<NativeRow>, layout: NativeLayout = {}): string {
  const { wordlist = false, extraColumns = [] } = layout;
  const line = (cells: string[]) => `${cells.map(cleanText).join("\t")}\n`;
  const lines = [line(["ID", "DOCULECT", "FORM", "TOKENS", wordlist ? "CONCEPT" : "GLOSS", "COGID", ...extraColumns])];
  for (const { id, language, form, segments, gloss, cogid, extra = {} } of rows) {
    const extras = extraColumns.map((name) => (Object.hasOwn(extra, name) ? extra[name] : ""));
    lines.push(line([String(id), language, form, segments?.join(" ") ?? "", gloss, String(cogid), ...extras]));
  }
  return lines.join("");
}

/** An ID for each entry: its own key, unless that is missing or already used; then the next free number. */
export function uniqueIds(entries: { key: string | null }[]): string[] {
  const keys = new Set(entries.map((entry) => entry.key));
  const used = new Set<string>();
  let number = 0;
  return entries.map(({ key }) => {
    if (key !== null && !used.has(key)) {
      used.add(key);
      return key;
    }
    do number++;
    while (keys.has(String(number)));
    return String(number);
  });
}
