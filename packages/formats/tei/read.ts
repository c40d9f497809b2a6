import { Definitions, languageCode, type Meaning } from "../input/definitions";
import type { Findings } from "../input/findings";
import { addField, homonymNumber, speaksOfLoan } from "../input/marks";
import {
  attributeOf,
  childOf,
  childrenOf,
  descendantsOf,
  type Element,
  ownTextIn,
  textIn,
  type XmlReader,
} from "../xml/element";

const ENTRIES = ["entry", "entryFree", "re"];
const FIELDS = ["pron", "etym", "note", "usg", "xr", "lbl"];

const isTranslation = ({ name, attributes }: Element) => name === "cit" && /^trans/.test(attributes.type ?? "");

/** An entry's elements, without its subentries, and without the insides of examples, translations and fields. */
const partsOf = (parent: Element): Element[] =>
  childrenOf(parent).flatMap((child) => {
    if (ENTRIES.includes(child.name)) return child;
    return child.name === "cit" || FIELDS.includes(child.name) ? child : [child, ...partsOf(child)];
  });

function taggedMeanings(holder: Element, sense: number): Meaning[] {
  return childrenOf(holder).flatMap((child) => {
    const meaning = (element: Element, kind: Meaning["kind"]): Meaning => {
      const language = attributeOf(element, "xml:lang") || attributeOf(child, "xml:lang");
      return { sense, language, kind, text: textIn(element) };
    };
    if (child.name === "def") return meaning(child, "definition");
    if (child.name === "gloss") return meaning(child, "gloss");
    // `<trans><tr>` is TEI P4's; `<form><orth>` is TEI Lex-0's.
    if (child.name !== "trans" && !isTranslation(child)) return [];
    const texts = [
      ...childrenOf(child, "quote"),
      ...childrenOf(child, "tr"),
      ...childrenOf(childOf(child, "form"), "orth"),
    ];
    return texts.map((text) => meaning(text, "gloss"));
  });
}

/** A sense may be just its text, with no `def` around it. That of a sense with subsenses is only its number. */
function meaningsOf(holder: Element, sense: number): Meaning[] {
  const tagged = taggedMeanings(holder, sense);
  if (tagged.length > 0 || holder.name !== "sense" || childOf(holder, "sense")) return tagged;
  const text = ownTextIn(holder);
  return /\p{L}/u.test(text) ? [{ sense, language: attributeOf(holder, "xml:lang"), kind: "definition", text }] : [];
}

/** TEI dictionaries, as FreeDict and TEI Lex-0 write them. */
export function teiReader(findings: Findings): XmlReader {
  const definitions = new Definitions(findings);
  let language = findings.nameLanguage();
  let target = "";

  function readHeader(header: Element): void {
    const languages = descendantsOf(header, "language");
    const inRole = (role: RegExp) =>
      languages.find(({ attributes }) => role.test(`${attributes.n} ${attributes.role}`));
    const source = inRole(/source|object/);
    language = findings.nameLanguage(textIn(childOf(source, "name") ?? source));
    findings.describeLanguage(language, {
      citation: textIn(childOf(header, "fileDesc", "titleStmt", "title")) || null,
    });
    target = attributeOf(inRole(/target/), "ident");
  }

  function readEntry(entry: Element, parent: string | null): void {
    const parts = partsOf(entry);
    const named = (name: string) => parts.filter((part) => part.name === name);
    const fields: Record<string, string> = {};
    const spellings = childrenOf(entry, "orth").map(textIn);
    for (const form of named("form")) {
      const written = childrenOf(form).length > 0 ? childrenOf(form, "orth") : [form];
      const inflected = /^(infl|paradigm)/.test(form.attributes.type ?? "");
      for (const text of written.map(textIn)) inflected ? addField(fields, "inflected", text) : spellings.push(text);
    }
    for (const part of parts) {
      if (FIELDS.includes(part.name)) addField(fields, part.name, textIn(part));
      else if (part.name === "cit" && !isTranslation(part))
        addField(fields, "example", descendantsOf(part, "quote").map(textIn).join(" = "));
    }
    const [form = textIn(named("pron")[0]), ...variants] = spellings.filter(Boolean);
    const pos = named("pos")[0] ?? named("gram").find(({ attributes }) => attributes.type === "pos");
    definitions.add(
      {
        line: entry.line,
        key: attributeOf(entry, "xml:id") || attributeOf(entry, "id"),
        language,
        form,
        variants,
        homonym: /^hom/.test(entry.attributes.type ?? "") ? homonymNumber(entry.attributes.n) : null,
        parent,
        partOfSpeech: textIn(pos) || attributeOf(pos, "norm"),
        loan: named("etym").some((etym) => speaksOfLoan(attributeOf(etym, "type") || textIn(etym))),
        fields,
      },
      [entry, ...named("hom"), ...named("sense")].flatMap(meaningsOf),
    );
    for (const part of parts) if (ENTRIES.includes(part.name)) readEntry(part, form);
  }

  return {
    records: ["teiHeader", ...ENTRIES],
    read: (record) => (record.name === "teiHeader" ? readHeader(record) : readEntry(record, null)),
    end() {
      definitions.settle();
      findings.reading.definitionLanguage ??= languageCode(target);
    },
  };
}
