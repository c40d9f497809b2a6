import { heuristicPairTask } from "./baseline";
import { heuristicKeyTask } from "./heuristic";
import { phraseVectorTask } from "./meanings";
import { relationTask } from "./token-relations";

export const THESIS_TASKS = [heuristicKeyTask, heuristicPairTask, relationTask, phraseVectorTask];
