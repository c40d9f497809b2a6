import { Definitions, type Meaning } from "../input/definitions";
import type { Findings } from "../input/findings";
import { addField, homonymNumber, speaksOfLoan } from "../input/marks";
import { NOTES } from "../messages/notes";
import { attributeOf, childOf, childrenOf, type Element, textIn, type XmlReader } from "../xml/element";

/** The texts among an element's `<form>` or `<gloss>` children. WeSay files the name of a recording as one of them. */
function textsOf(element: Element | undefined, name = "form"): { language: string; text: string }[] {
  return childrenOf(element, name)
    .map((form) => ({ language: attributeOf(form, "lang"), text: textIn(childOf(form, "text") ?? form) }))
    .filter(({ language, text }) => text && !/-x-audio/i.test(language));
}

/** Most projects transcribe only some of their entries, and one dictionary has one spelling. */
const PHONETIC = /-fonipa|-x-(etic|emic)/i;

const firstText = (element: Element | undefined) => textsOf(element)[0]?.text ?? "";

/** Where an etymology says that the word comes from. FLEx 9 names the language in a trait. */
const originsOf = (etymology: Element): string[] => [
  attributeOf(etymology, "type"),
  attributeOf(etymology, "source"),
  ...childrenOf(etymology, "trait").map((trait) => attributeOf(trait, "value")),
];

const sensesOf = (parent: Element): Element[] =>
  childrenOf(parent).flatMap((child) => (/^(sub)?sense$/.test(child.name) ? [child, ...sensesOf(child)] : []));

const meaningsOf = (element: Element, sense: number): Meaning[] => [
  ...textsOf(element, "gloss").map((text): Meaning => ({ ...text, sense, kind: "gloss" })),
  ...textsOf(childOf(element, "definition")).map((text): Meaning => ({ ...text, sense, kind: "definition" })),
];

function keepFields(parent: Element, fields: Record<string, string>): void {
  for (const child of childrenOf(parent)) {
    const { name } = child;
    const type = attributeOf(child, "type");
    if (name === "trait") addField(fields, attributeOf(child, "name") || name, attributeOf(child, "value"));
    else if (name === "field") addField(fields, type || attributeOf(child, "name") || name, firstText(child));
    else if (name === "example") {
      addField(fields, name, [firstText(child), firstText(childOf(child, "translation"))].filter(Boolean).join(" = "));
    } else if (name === "etymology") {
      addField(fields, name, [...originsOf(child), firstText(child)].filter(Boolean).join(" "));
    } else if (["citation", "pronunciation", "note", "reversal"].includes(name))
      addField(fields, name, firstText(child));
  }
}

/** LIFT, as FLEx, WeSay and Lexique Pro write it. */
export function liftReader(findings: Findings): XmlReader {
  const language = findings.nameLanguage();
  const definitions = new Definitions(findings);
  const { entries } = findings.reading;
  const formOfId = new Map<string, string>();
  const links: { entry: number; target: string; isVariant: boolean }[] = [];
  /** The first practical one. Later entries may list their writing systems in another order. */
  let writingSystem: string | undefined;

  function read(entry: Element): void {
    if (entry.attributes.dateDeleted) {
      findings.note(entry.line, NOTES.deleted);
      return;
    }
    const lexemes = textsOf(childOf(entry, "lexical-unit"));
    const spellings = lexemes.length > 0 ? lexemes : textsOf(childOf(entry, "citation"));
    writingSystem ??= spellings.find(({ language }) => !PHONETIC.test(language))?.language;
    const main = spellings.find((spelling) => spelling.language === writingSystem) ?? spellings.at(0);
    const form = main?.text ?? "";
    const senses = sensesOf(entry);
    const fields: Record<string, string> = {};
    for (const other of spellings) if (other !== main) addField(fields, `Form (${other.language})`, other.text);
    for (const part of [entry, ...senses]) keepFields(part, fields);

    const index = entries.length;
    definitions.add(
      {
        line: entry.line,
        // FLEx makes the id from the form, so only the guid outlives a correction.
        key: attributeOf(entry, "guid") || attributeOf(entry, "id"),
        language,
        form,
        variants: childrenOf(entry, "variant").map(firstText),
        homonym: homonymNumber(entry.attributes.order),
        partOfSpeech: senses.map((sense) => attributeOf(childOf(sense, "grammatical-info"), "value")).find(Boolean),
        loan: childrenOf(entry, "etymology").flatMap(originsOf).some(speaksOfLoan),
        fields,
      },
      senses.flatMap(meaningsOf),
    );
    if (entries.length === index) return;
    for (const part of [entry, ...senses]) formOfId.set(attributeOf(part, "id"), form);
    // FLEx links both a complex form and a variant to their main entry in this way.
    const link = childrenOf(entry, "relation").find(
      (relation) =>
        /^(_component-lexeme|BaseForm|main)$/i.test(relation.attributes.type) && attributeOf(relation, "ref"),
    );
    const isVariant = childrenOf(link, "trait").some(({ attributes }) => attributes.name === "variant-type");
    if (link) links.push({ entry: index, target: attributeOf(link, "ref"), isVariant });
  }

  function end(): void {
    for (const { entry, target, isVariant } of links) {
      const form = formOfId.get(target) ?? "";
      if (isVariant) addField(entries[entry].fields, "Variant of", form);
      else entries[entry].parent = form || null;
    }
    definitions.settle();
  }
  return { records: ["entry"], read, end };
}
