import { heuristicPairTask } from "./baseline";
import { generalTask } from "./general";
import { specificTask } from "./general-specific";
import { heuristicKeyTask } from "./heuristic";
import { phraseVectorTask } from "./meanings";
import { relationTask } from "./token-relations";

export const THESIS_TASKS = [
  heuristicKeyTask,
  heuristicPairTask,
  relationTask,
  phraseVectorTask,
  generalTask,
  specificTask,
];
