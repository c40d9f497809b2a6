import { failJob } from "@etymon/server/queue/stored-jobs";
import { performUnit, type UnitJob } from "@etymon/server/runs/perform-unit";
import type { SandboxedJob } from "bullmq";

/** Featurize, classify and cluster jobs: one unit of one round of a run. */
export default ({ data }: SandboxedJob<UnitJob>) =>
  performUnit(data).catch((error) => failJob("run", data.runId, error));
