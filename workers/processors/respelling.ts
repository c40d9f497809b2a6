import { failJob } from "@etymon/server/queue/stored-jobs";
import { performRespelling } from "@etymon/server/spelling/perform-respelling";
import type { SandboxedJob } from "bullmq";

export default ({ data: { id } }: SandboxedJob<{ id: string }>) =>
  performRespelling(id).catch((error) => failJob("respelling", id, error));
