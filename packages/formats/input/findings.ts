import type { Problem, SourceEntry, Wording } from "../entry";
import { MAX_ENTRIES, MAX_FORM_LENGTH, MAX_LANGUAGES } from "../limits";
import { NOTES } from "../messages/notes";
import { LIMITS, REFUSALS } from "../messages/refusals";
import type { ReadOptions } from "../options";
import { Refusal } from "../problems";
import type { Reading, SourceLanguage } from "../reading";
import { isSpreadsheetError } from "./marks";
import { cleanText } from "./text";

/** What a reader knows of an entry. */
export type Draft = Partial<SourceEntry> & Pick<SourceEntry, "line" | "language" | "form">;

export const isTooLong = (form: string): boolean =>
  form.length > MAX_FORM_LENGTH && [...form.slice(0, 2 * MAX_FORM_LENGTH + 1)].length > MAX_FORM_LENGTH;

const MOST_ERRORS = 1_000;

const isUnreadable = (text: string) => text.includes("\ufffd");

/** Why an entry must be skipped. */
function flawOf({ form, segments }: SourceEntry, column: string | null): Wording | undefined {
  if (!form) return column ? NOTES.emptyForm : NOTES.noHeadword;
  if (isTooLong(form) || (segments?.length ?? 0) > MAX_FORM_LENGTH) return NOTES.longForm;
  if (isSpreadsheetError(form)) return NOTES.errorCell(form);
}

/** The reading of one dictionary while it grows. It holds every format to the same limits and the same report. */
export class Findings {
  readonly reading: Reading = {
    format: null,
    entries: [],
    skipped: [],
    problems: [],
    errors: [],
    languages: [],
    wordlist: false,
    definitionLanguage: null,
    codes: null,
    judgments: null,
    choices: {
      table: null,
      encoding: null,
      sheet: null,
      definitionLanguage: null,
      language: null,
      reverse: null,
      synonyms: null,
    },
  };
  /** Where a dictionary consists of several files, the one being read. */
  file: string | undefined;
  private readonly languages = new Set<string>();
  private readonly described = new Map<string, SourceLanguage>();

  constructor(
    /** The name of the file, which stands for its language if nothing better is known. */
    public name: string,
    readonly options: ReadOptions,
  ) {}

  /** Reports something that was skipped, changed or guessed. */
  note(line: number | null, cause: Wording, column: string | null = null): void {
    this.reading.problems.push(this.placed({ line, column, cause }));
  }

  /** Records what keeps the file from being read. Reading goes on, so that one message lists all such things. */
  fault(problem: Problem): void {
    if (this.reading.errors.push(this.placed(problem)) === MOST_ERRORS)
      throw new Refusal(REFUSALS.manyErrors, problem.line);
  }

  placed(problem: Problem): Problem {
    return this.file ? { file: this.file, ...problem } : problem;
  }

  /** The name of a file's only language: the user's, else the one that the file states, else the file's name. */
  nameLanguage(stated?: string | null): string {
    const base = this.name.split(/[/\\]/).at(-1) ?? "";
    const fromFile = cleanText(base.replace(/\.\w{1,4}$/, "").replaceAll("_", " "));
    const name = cleanText(this.options.language ?? "") || stated || fromFile || "Unnamed language";
    this.reading.choices.language = name;
    return name;
  }

  describeLanguage(name: string, facts: Partial<SourceLanguage>): void {
    this.described.set(name, { glottocode: null, abbreviation: null, citation: null, ...facts, name });
  }

  /** Gives the entry's index, or null if it was skipped. `column` is where its form stands in a table. */
  add(draft: Draft, column: string | null = null): number | null {
    const { entries, skipped } = this.reading;
    if (entries.length + skipped.length >= MAX_ENTRIES) throw new Refusal(LIMITS.entries);
    const { line, language, form } = draft;
    const entry: SourceEntry = {
      line,
      key: draft.key || null,
      language,
      form,
      variants: draft.variants?.length ? [...new Set(draft.variants)].filter((other) => other && other !== form) : [],
      homonym: draft.homonym || null,
      parent: draft.parent || null,
      segments: draft.segments?.length ? draft.segments : null,
      senses: draft.senses ?? [],
      partOfSpeech: draft.partOfSpeech || null,
      loan: draft.loan ?? false,
      fields: draft.fields ?? {},
    };
    const flaw = flawOf(entry, column);
    if (flaw) {
      this.note(line, flaw, column);
      skipped.push({ ...entry, segments: null });
      return null;
    }
    if (this.languages.add(language).size > MAX_LANGUAGES) throw new Refusal(LIMITS.languages, line);
    // Every gloss such as `-PL` has become the same error, which would make those entries alike in meaning.
    const lost = entry.senses.find(isSpreadsheetError);
    if (lost) {
      this.note(line, NOTES.errorCell(lost));
      entry.senses = entry.senses.filter((sense) => !isSpreadsheetError(sense));
    }
    if (isUnreadable(form) || entry.senses.some(isUnreadable)) this.note(line, NOTES.unreadable);
    else if (!/[\p{L}\p{N}]/u.test(form)) this.note(line, NOTES.noLetters(form), column);
    return entries.push(entry) - 1;
  }

  /** The languages that have entries: those described first, in that order. */
  listLanguages(): SourceLanguage[] {
    for (const name of this.languages) if (!this.described.has(name)) this.describeLanguage(name, {});
    return [...this.described.values()].filter(({ name }) => this.languages.has(name));
  }
}
