import { detect } from "@etymon/engine/pipeline/detect";
import type { Detection, DetectionRequest } from "@etymon/engine/pipeline/detection";
import type { Execute } from "@etymon/engine/pipeline/task";
import { openResources, type ResourceOptions } from "../resources/open-resources";

/** Detects cognates with this machine's WordNet and vectors. The workbench and the command line both come here. */
export function runDetection(
  request: DetectionRequest,
  execute: Execute,
  options?: ResourceOptions,
): Promise<Detection> {
  return detect(request, openResources(options), execute);
}
