import { increase } from "@etymon/engine/basics/maps";
import { NOTES } from "../messages/notes";
import { REFUSALS } from "../messages/refusals";
import { Refusal } from "../problems";
import { joinSenses, splitSenses } from "../senses";
import type { Draft, Findings } from "./findings";
import { addField } from "./marks";

/** A sense's short gloss or longer definition in one language. The language is "" where the file does not state it. */
export interface Meaning {
  /** Which of the entry's senses it belongs to. */
  sense: number;
  language: string;
  kind: "gloss" | "definition";
  text: string;
}

/** The most definition languages that are offered. */
const MOST_OFFERED = 50;

/** `es` for `es-MX` and for `spa`; null for what is no language tag, such as Toolbox's "national". */
export const languageCode = (tag: string): string | null =>
  /^[a-z]{2,3}(-|$)/i.test(tag) ? new Intl.Locale(tag.split("-")[0]).language : null;

/** Holds entries whose definitions may be in several languages until the whole file shows which to take. */
export class Definitions {
  private readonly held: { entry: number; meanings: Meaning[] }[] = [];
  private readonly entriesIn = new Map<string, number>();

  constructor(private readonly findings: Findings) {}

  add(draft: Draft, meanings: Meaning[]): void {
    const entry = this.findings.add(draft);
    if (entry === null) return;
    const filled = meanings.filter(({ text }) => text);
    this.held.push({ entry, meanings: filled });
    for (const language of new Set(filled.map((meaning) => meaning.language))) {
      if (language) increase(this.entriesIn, language);
    }
  }

  /**
   * Gives each entry its senses in the chosen language, by default the one that most entries have. A sense's gloss is
   * preferred to its definition. What is not used is kept in fields. `ifNone` refuses a file without any.
   */
  settle(ifNone = REFUSALS.undefinedEntries): void {
    const { reading, options } = this.findings;
    if (this.held.length > 0 && this.held.every(({ meanings }) => meanings.length === 0)) throw new Refusal(ifNone);
    const ranked = [...this.entriesIn].sort((a, b) => b[1] - a[1]).map(([language]) => language);
    const offered = ranked.slice(0, MOST_OFFERED);
    const earlier = offered.find((language) => language === options.earlier?.definitionLanguage);
    const chosen = (offered.length > 0 && options.definitionLanguage) || (earlier ?? offered[0] ?? "");
    if (offered.length > 1) reading.choices.definitionLanguage = { chosen, offered };
    if (chosen && !offered.includes(chosen)) throw new Refusal(REFUSALS.noSuchDefinitions(chosen, offered));
    reading.definitionLanguage = languageCode(chosen);

    for (const { entry: index, meanings } of this.held) {
      const entry = reading.entries[index];
      const inChosen = ({ language }: Meaning) => !language || language === chosen;
      const glossed = new Set(meanings.filter((m) => inChosen(m) && m.kind === "gloss").map(({ sense }) => sense));
      const used: string[] = [];
      for (const meaning of meanings) {
        const { sense, language, kind, text } = meaning;
        const name = kind === "gloss" ? "Gloss" : "Definition";
        if (inChosen(meaning) && (kind === "gloss" || !glossed.has(sense))) used.push(text);
        else addField(entry.fields, language ? `${name} (${language})` : name, text);
      }
      entry.senses = [...new Set(used.flatMap(splitSenses))];
      if (joinSenses(used).includes("\ufffd")) this.findings.note(entry.line, NOTES.unreadable);
      if (used.length === 0 && meanings.length > 0) {
        this.findings.note(entry.line, NOTES.otherDefinitions(chosen, meanings[0].language));
      }
    }
  }
}
