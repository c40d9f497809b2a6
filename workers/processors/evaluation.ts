import { performEvaluation } from "@etymon/server/evaluation/perform-evaluation";
import { failJob } from "@etymon/server/queue/stored-jobs";
import type { SandboxedJob } from "bullmq";

export default ({ data: { id } }: SandboxedJob<{ id: string }>) =>
  performEvaluation(id).catch((error) => failJob("evaluation", id, error));
