import type { Level } from "../pipeline/settings";
import type { Network } from "./network";

/** The network that judges a pair by itself, and then one for each round that judges it in its context. */
export type Networks = [alone: Network, ...inContext: Network[]];

export interface AutoModel {
  name: string;
  /** The names of the networks' inputs, in order. */
  features: string[];
  /** `withVectors` is null if there were none to train with. */
  levels: Record<Level, { withoutVectors: Networks; withVectors: Networks | null }>;
}

/** The mean chance above which words form a set, unless a run names its own. docs/method.md says how each was chosen. */
export const DEFAULT_THRESHOLDS: Record<Level, number> = { word: 0.35, root: 0.3 };
