import { failJob } from "@etymon/server/queue/stored-jobs";
import { performRun } from "@etymon/server/runs/perform-run";
import type { SandboxedJob } from "bullmq";

export default ({ data: { id } }: SandboxedJob<{ id: string }>) =>
  performRun(id).catch((error) => failJob("run", id, error));
