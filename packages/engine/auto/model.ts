import type { Level } from "../pipeline/settings";
import type { Network } from "./network";

export interface Networks {
  /** Judges a pair by itself. */
  alone: Network;
  /** Judges it again, among its rivals and with what third languages say. */
  inContext: Network;
  /** Judges whether two sets or lone words share a root. Absent at word level, or if training had none that do. */
  joining?: Network;
}

export interface AutoModel {
  name: string;
  /** The names of the networks' inputs, in order. */
  features: string[];
  joinFeatures: string[];
  /** `withVectors` is null if there were none to train with. */
  levels: Record<Level, { withoutVectors: Networks; withVectors: Networks | null }>;
}

/** The mean chance above which words form a set, unless a run names its own. docs/method.md says how each was chosen. */
export const DEFAULT_THRESHOLDS: Record<Level, number> = { word: 0.3, root: 0.3 };
