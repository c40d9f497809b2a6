import type { Wording } from "../entry";
import { REFUSALS } from "../messages/refusals";

const signature = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 8));

export const isZip = (bytes: Uint8Array): boolean =>
  ["PK\x03\x04", "PK\x05\x06"].includes(signature(bytes).slice(0, 4));

export const isWorkbook = (members: { name: string }[]): boolean =>
  members.some(({ name }) => name === "xl/workbook.xml");

/** How to convert a file that is plainly in a format which cannot be read. */
export function adviceOnFile(name: string, bytes: Uint8Array): Wording | undefined {
  const start = signature(bytes);
  if (start.startsWith("%PDF-")) return REFUSALS.pdf;
  if (start.startsWith("{\\rtf")) return REFUSALS.word;
  // Old Word and Excel files share this container.
  if (start.startsWith("\xd0\xcf\x11\xe0")) return /\.docx?$/i.test(name) ? REFUSALS.word : REFUSALS.otherSpreadsheet;
  if (/\.pdf$/i.test(name)) return REFUSALS.pdf;
  if (/\.(docx?|odt|pages)$/i.test(name)) return REFUSALS.word;
}

/** The same for a zip, by the names in it. */
export function adviceOnZip(names: string[]): Wording | undefined {
  if (names.includes("word/document.xml")) return REFUSALS.word;
  if (["content.xml", "xl/workbook.bin", "Index/Document.iwa"].some((name) => names.includes(name)))
    return REFUSALS.otherSpreadsheet;
  if (names.some((name) => name.endsWith(".fwdata"))) return REFUSALS.flexProject;
}

const SAMPLE_LENGTH = 10_000;

/** Any bytes decode in some 8-bit encoding, but text has no more than a stray control character. */
export function isBinary(text: string): boolean {
  const start = text.slice(0, SAMPLE_LENGTH);
  return (start.match(/(?!\s)\p{Cc}/gu)?.length ?? 0) > 2 + start.length / 50;
}

/** The syntax of a text. A table may begin with `<form>`, `[form]` or a title, so one sign is not enough. */
export function syntaxOf(text: string, name: string): "xml" | "json" | "toolbox" | "table" {
  const start = text.trimStart().slice(0, SAMPLE_LENGTH);
  // With something typed above it, JSON or XML is damaged, and no list of words.
  if (/\.json$/i.test(name) && start.includes("{")) return "json";
  if (/\.(xml|lift|tei)$/i.test(name) && start.includes("</")) return "xml";
  if (/^<([?!]|(\w+:)?(lift|TEI|teiCorpus|lexicon|html)\b)/i.test(start) || /^<[\w:.-]+( [^<>]*)?>\s*</.test(start))
    return "xml";
  if (/^(\{\s*["}]|\[\s*[[{"\]])/.test(start)) return "json";
  return /^\\\w+(\s|$)/.test(start) || /^[ \t]*\\lx\s/im.test(start) ? "toolbox" : "table";
}
