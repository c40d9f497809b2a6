import { alignGroup } from "@etymon/engine/explanation/aligned-sets";
import { Expectations } from "@etymon/engine/explanation/expectations";
import { type Explanation, explain } from "@etymon/engine/explanation/explain";
import { restock } from "@etymon/engine/explanation/restock";
import { type Suggestions, suggest } from "@etymon/engine/explanation/suggest";
import { commonestSounds, lookUp, type WordStock } from "@etymon/engine/explanation/word-stock";
import { SoundLaws } from "@etymon/engine/patterns/sound-laws";
import { subjectsOf } from "@etymon/judgments/diff";
import { judgedEntries } from "@etymon/judgments/imports/follow-entries";
import { Judgments } from "@etymon/judgments/judgments";
import { LRUCache } from "lru-cache";
import { NotFound } from "../access/errors";
import { db } from "../database/client";
import { readLayer } from "../layers/layer-store";
import { readChanges } from "../layers/read-changes";
import type { LayerAddress } from "../layers/require-layer";
import { readEdition } from "../projects/read-edition";
import { entriesOnce, obtain, proposalsPart, readStockEntries, stockPart } from "./kept";
import { MorphemeSets } from "./morpheme-sets";
import type { Basis, CorrespondenceQuestion, GroupQuestion, TableQuestion, View, WorkbookQuestion } from "./questions";
import { SoundTables } from "./sound-tables";
import { overEntries, StandingSets } from "./standing-sets";
import { MOST_LISTED, tabulate } from "./tabulate";
import { writeWorkbook } from "./write-workbook";

/** One for each level. */
const MOST_VIEWS = 2;

/** Answers questions about one layer's sets from memory. It takes one question at a time. */
export class Desk {
  private edition = "";
  private stock: { version: string; words: WordStock } | undefined;
  private layer: { sequence: number; judgments: Judgments } | undefined;
  private readonly views = new LRUCache<string, StandingSets>({ max: MOST_VIEWS });
  private morphemes: { runId: string | null; sets: MorphemeSets } | undefined;
  /** What follows from the judgments as they stand, and goes when they change. */
  private laws: SoundLaws | undefined;
  private readonly tables = new LRUCache<string, SoundTables>({ max: MOST_VIEWS });

  constructor(private readonly address: LayerAddress) {}

  private async load({ level, runId }: View): Promise<StandingSets> {
    const { projectId, layerId } = this.address;
    const isUnranked = (await db().seat.count({ where: { layerId, session: { hideConfidence: true } } })) > 0;
    const source = { projectId, runId, edition: this.edition, isUnranked };
    const entries = entriesOnce(projectId);
    if (!this.layer) {
      const { sequence, snapshot } = await readLayer(layerId);
      this.layer = { sequence, judgments: new Judgments(snapshot) };
    }
    // What was kept may be older than any correction, or than its undoing.
    const revised = await db().revision.findMany({ where: { projectId, corrected: true }, select: { entryId: true } });
    const corrected = [...new Set(revised.map(({ entryId }) => entryId))];
    const part = await stockPart(source, entries);
    if (!this.stock || (runId && this.stock.version !== part.version)) {
      this.stock = { version: part.version, words: await this.corrected(await obtain(source, part), corrected) };
    }
    const { judgments } = this.layer;
    const view = new StandingSets(await obtain(source, proposalsPart(source, entries)), judgments, level);
    view.update(this.stock.words, [...judgments.rows.sets.keys(), ...judgedEntries(judgments).keys()], corrected);
    return view;
  }

  private async corrected(stock: WordStock, entries: number[]): Promise<WordStock> {
    const known = entries.filter((entry) => stock.wordOf[entry] >= 0);
    return known.length ? restock(stock, await readStockEntries(this.address.projectId, known)) : stock;
  }

  private async catchUp(): Promise<void> {
    const { layer, stock } = this;
    if (!layer || !stock) return;
    const changes = await readChanges(db(), { layerId: this.address.layerId, sequence: { gt: layer.sequence } });
    if (!changes.length) return;
    const diff = changes.flatMap((change) => change.diff);
    const corrected = [...new Set(diff.flatMap(({ table, id }) => (table === "corrections" ? Number(id) : [])))];
    stock.words = await this.corrected(stock.words, corrected);
    layer.judgments.apply(diff);
    this.laws = undefined;
    this.tables.clear();
    layer.sequence = changes[changes.length - 1].sequence;
    const subjects = diff.flatMap((change) => (change.table === "comments" ? [] : subjectsOf(change)));
    for (const view of this.views.values()) view.update(stock.words, subjects, corrected);
  }

  /** The project's words and sets as they stand. */
  private async open(view: View) {
    const edition = await readEdition(this.address.projectId);
    if (edition !== this.edition) {
      this.views.clear();
      this.tables.clear();
      this.stock = this.layer = this.morphemes = this.laws = undefined;
      this.edition = edition;
    }
    const key = `${view.level} ${view.runId}`;
    const sets = this.views.get(key) ?? (await this.load(view));
    this.views.set(key, sets);
    await this.catchUp();
    this.laws ??= new SoundLaws(this.layer?.judgments.sounds());
    return { stock: this.stock?.words as WordStock, sets, concordance: sets.concordance, laws: this.laws };
  }

  private async listMorphemes(stock: WordStock, runId: string | null) {
    if (this.morphemes?.runId !== runId)
      this.morphemes = { runId, sets: await MorphemeSets.read(this.address.projectId, runId) };
    return this.morphemes.sets.list(stock, this.layer?.judgments as Judgments);
  }

  private async openTables({ level, runId, proposals }: Basis): Promise<SoundTables> {
    const { stock, sets, laws } = await this.open(
      level === "morpheme" ? { level: "root", runId: null } : { level, runId },
    );
    const key = `${level} ${runId} ${proposals}`;
    const tables =
      this.tables.get(key) ??
      new SoundTables(stock, level === "morpheme" ? await this.listMorphemes(stock, runId) : sets, laws, proposals);
    this.tables.set(key, tables);
    return tables;
  }

  /** How many it holds. */
  get words(): number {
    return this.stock?.words.entries.length ?? 0;
  }

  async warm(view: View): Promise<string[]> {
    return commonestSounds((await this.open(view)).stock);
  }

  async table(question: TableQuestion) {
    return tabulate(await this.openTables(question), question, this.layer?.sequence ?? 0);
  }

  async workbook(question: WorkbookQuestion) {
    const tables = await this.openTables(question);
    return writeWorkbook(this.address.projectId, this.layer?.judgments as Judgments, tables, question);
  }

  async examine(question: GroupQuestion): Promise<Explanation & Suggestions & { hasOtherSets: boolean }> {
    const { stock, concordance, laws } = await this.open(question);
    const words = lookUp(stock, [...new Set(question.entries)]);
    if (!words.length) throw new NotFound();
    const ids = words.map(({ id }) => id);
    const glosses = new Map((await readStockEntries(this.address.projectId, ids)).map(({ id, gloss }) => [id, gloss]));
    const group = alignGroup(words, question.alignment && overEntries(question.alignment));
    return concordance.apartFrom(ids, () => {
      const expectations = new Expectations(concordance, laws);
      return {
        ...explain(stock, group, glosses, expectations, question.level),
        ...suggest(stock, group, expectations, question.level),
        hasOtherSets: concordance.hasSets(),
      };
    });
  }

  /** The latest accepted sets come first, and then the proposals by rank. */
  async list({ correspondence, apartFrom, ...view }: CorrespondenceQuestion) {
    const { concordance } = await this.open(view);
    const found = concordance.apartFrom(apartFrom, () => concordance.occurrences(correspondence, correspondence[0]));
    const sets = found.map(({ set, column }) => ({ entries: concordance.entriesOf(set), column }));
    const isAccepted = ({ entries }: { entries: number[] }) => this.layer?.judgments.setOf(view.level, entries[0]);
    const inOrder = [...sets.filter(isAccepted).reverse(), ...sets.filter((set) => !isAccepted(set))];
    return { count: sets.length, accepted: sets.filter(isAccepted).length, sets: inOrder.slice(0, MOST_LISTED) };
  }
}
