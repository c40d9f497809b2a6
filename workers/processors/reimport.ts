import { failJob } from "@etymon/server/queue/stored-jobs";
import { performReimport } from "@etymon/server/reimports/perform-reimport";
import type { SandboxedJob } from "bullmq";

export default ({ data: { id } }: SandboxedJob<{ id: string }>) =>
  performReimport(id).catch((error) => failJob("reimport", id, error));
