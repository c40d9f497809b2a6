import type { Groundwork } from "../auto/detect-auto";
import type { Edges } from "../clustering/average-linkage";
import type { Word } from "../word";
import type { Wording } from "../wording";

import type { Settings } from "./settings";

/** What people have already decided, over indexes of words. A run never contradicts it. */
export interface Decisions {
  /** Each group stays in one set. It may gain words, but never joins another of these groups. */
  together: number[][];
  /** Indexes of the groups in `together` that may join another after all, as two sets of words may share a root. */
  joinable?: number[];
  /** Within each item, words of different groups stay in different sets. */
  apart: number[][][];
  /** Words confirmed to have no cognates. */
  alone?: number[];
}

/** What linguists have declared about sounds. Languages and sounds that the words lack are ignored. */
export interface Declarations {
  /** Confirmed as regular, or rejected. A sound is null where its language has nothing. */
  correspondences: { languages: [string, string]; sounds: [string | null, string | null]; regular: boolean }[];
  /** Sounds that stand for one another, as s ~ ʃ ~ ɬ do in sound symbolism: in one language, or else in all. */
  alternations: { sounds: string[]; language?: string }[];
}

/** A half-open range of a word's segments, which neither begins nor ends with a boundary sign. */
export interface WordPart {
  word: number;
  start: number;
  end: number;
}

/** Decisions at morpheme level, over indexes of `parts`. */
export interface PartDecisions extends Decisions {
  /** Each stays one morpheme, whether or not a decision names it. Of two that overlap, only the first counts. */
  parts: WordPart[];
}

export interface DetectionRequest {
  words: Word[];
  settings: Settings;
  decisions?: Decisions;
  partDecisions?: PartDecisions;
  declared?: Declarations;
}

/** All of a request but its words. */
export type Instructions = Omit<DetectionRequest, "words">;

/** Why a set was proposed. Each list has one value per member. */
export interface Evidence {
  /** The member's mean chance, from 0 to 1, of being cognate with each other member. */
  support: number[];
  /** Members that the source marks as loans or that look borrowed from the definitions' language. */
  loans?: ("marked" | "suspected" | null)[];
}

export interface ProposedSet {
  /** Indexes of two or more words, ascending. */
  members: number[];
  /** From 0 to 1; higher is more likely right. */
  confidence: number;
  evidence: Evidence;
}

/** How a run was made, beyond its settings. */
export interface RunRecord {
  /** Name and version of the trained model, or null if the method has none. */
  model: string | null;
  glossLanguage: string | null;
  /** Name of the word vectors, or null if the run had none. */
  vectors: string | null;
  /** Anything else that a user should know about the result, as sentences. */
  notes: Wording[];
}

/** Where a boundary between morphemes came from. */
export type Cut = "source" | "tone" | "affix" | "proposed" | "person";

export interface Morpheme extends WordPart {
  /** The boundary before it, or null at the start of its word. */
  cut: Cut | null;
}

export interface Morphemes {
  /** All morphemes of all words, in order. */
  parts: Morpheme[];
  /** Over indexes of `parts`, most confident first. */
  sets: ProposedSet[];
}

export interface Detection {
  /** Most confident first. At morpheme level, words share a set if all their morphemes do. */
  sets: ProposedSet[];
  morphemes?: Morphemes;
  record: RunRecord;
  /** From `auto` across meanings: what `refreshAuto` needs. */
  groundwork?: Groundwork;
  /** From `auto` across meanings: the chances of the pairs of words that it remembered. */
  chances?: Edges;
}
