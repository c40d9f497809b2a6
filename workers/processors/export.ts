import { performExport } from "@etymon/server/exports/perform-export";
import { failJob } from "@etymon/server/queue/stored-jobs";
import type { SandboxedJob } from "bullmq";

export default ({ data: { id } }: SandboxedJob<{ id: string }>) =>
  performExport(id).catch((error) => failJob("export", id, error));
