import { cleanText } from "../input/text";

export interface Element {
  name: string;
  attributes: Record<string, string>;
  line: number;
  content: (Element | string)[];
}

/** What one XML format does with a file. */
export interface XmlReader {
  /** The elements that it wants whole, wherever they stand. Nothing outside them is kept. */
  records: string[];
  read(record: Element): void;
  end(): void;
}

export const childrenOf = (element: Element | undefined, name?: string): Element[] =>
  (element?.content ?? []).filter((part): part is Element => typeof part !== "string" && (!name || part.name === name));

/** The first element down a path of names. */
export const childOf = (element: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((parent, name) => childrenOf(parent, name)[0], element);

export const descendantsOf = (element: Element | undefined, name: string): Element[] =>
  childrenOf(element).flatMap((child) => (child.name === name ? child : descendantsOf(child, name)));

/** Markup inside running text, which may begin or end in the middle of a word. */
const INLINE = new Set(["span", "hi", "seg", "c", "g", "m", "emph", "ref", "mentioned", "i", "b", "sup", "sub"]);

const rawText = (part: Element | string): string => {
  if (typeof part === "string") return part;
  const text = part.content.map(rawText).join("");
  return INLINE.has(part.name) ? text : ` ${text} `;
};

/** All the text in an element, clean. */
export const textIn = (element: Element | undefined): string => cleanText(element?.content.map(rawText).join("") ?? "");

/** The same, without its child elements other than markup. */
export const ownTextIn = (element: Element): string =>
  textIn({ ...element, content: element.content.filter((part) => typeof part === "string" || INLINE.has(part.name)) });

export const attributeOf = (element: Element | undefined, name: string): string =>
  cleanText(element?.attributes[name] ?? "");
