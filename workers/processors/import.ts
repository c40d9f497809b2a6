import { performImport } from "@etymon/server/imports/perform-import";
import { failJob } from "@etymon/server/queue/stored-jobs";
import type { SandboxedJob } from "bullmq";

export default ({ data: { id } }: SandboxedJob<{ id: string }>) =>
  performImport(id).catch((error) => failJob("import", id, error));
