// Runs as a worker thread, built to dist/threads/requests.js: work on whole files and sessions, for the web server.

import { listDisputes } from "../adjudication/list-disputes";
import { measureSession } from "../adjudication/report-agreement";
import { storePassed } from "../adjudication/store-passed";
import { storeSettlement } from "../adjudication/store-settlement";
import { writePublication } from "../adjudication/write-publication";
import { retireImport, reviveImport } from "../imports/retire-import";
import { surveyFile } from "../imports/survey-file";
import { outcomeOf } from "./outcome";

const TASKS = {
  surveyFile,
  retireImport,
  reviveImport,
  measureSession,
  listDisputes,
  storeSettlement,
  storePassed,
  writePublication,
};

export type Tasks = typeof TASKS;

export default ({ name, args }: { name: keyof Tasks; args: unknown[] }) =>
  outcomeOf(() => (TASKS[name] as (...args: unknown[]) => unknown)(...args));
