import { contextTask, pairTask } from "./auto/chances";
import { distanceTask, selfTask } from "./distances";
import { communityTask } from "./partition";

export const WORDLIST_TASKS = [selfTask, distanceTask, communityTask, pairTask, contextTask];
