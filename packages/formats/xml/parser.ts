import { SaxesParser } from "saxes";
import { MAX_DEPTH } from "../limits";
import { LIMITS, REFUSALS } from "../messages/refusals";
import { Refusal } from "../problems";

export interface XmlHandlers {
  /** `name` is without its namespace prefix. */
  open(name: string, attributes: Record<string, string>, line: number): void;
  text?(text: string): void;
  close?(name: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(":") + 1);

/** A streaming parser that refuses damaged or too deep XML. Saxes reads no DTD, and so loads and expands no entity. */
export function xmlParser({ open, text, close }: XmlHandlers): SaxesParser {
  const parser = new SaxesParser();
  let depth = 0;
  let line = 1;
  parser.on("opentagstart", () => {
    // The parser has read one character past the name, which may have been a line break.
    line = parser.column === 0 ? parser.line - 1 : parser.line;
    if (++depth > MAX_DEPTH) throw new Refusal(LIMITS.depth, line);
  });
  parser.on("opentag", ({ name, attributes }) => open(localName(name), attributes, line));
  parser.on("closetag", ({ name }) => {
    depth--;
    close?.(localName(name));
  });
  if (text) parser.on("text", text);
  if (text) parser.on("cdata", text);
  parser.on("error", ({ message }) => {
    const detail = message.replace(/^\d+:\d+: |\.$/g, "");
    throw new Refusal(detail.includes("entity") ? REFUSALS.entity : REFUSALS.badXml(detail), parser.line);
  });
  return parser;
}
