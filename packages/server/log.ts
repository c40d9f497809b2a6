import { pino } from "pino";
import { readConfig } from "./config";

/** JSON lines on standard error, at the level of ETYMON_LOG: `log.error({ err, runId }, "The run failed")`. */
export const log = pino({ level: readConfig().logLevel }, process.stderr);
