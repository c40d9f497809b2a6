import type { Resources } from "@etymon/engine/meaning/resources";
import { lookUpWordNet } from "./wordnet";

/** Nothing is read until a method asks for it. */
export function openResources(): Resources {
  return { wordNet: lookUpWordNet, vectors: async () => null };
}
