import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Judgments } from "@etymon/judgments/judgments";
import { unpackLayer } from "@etymon/judgments/log/packed-layer";
import { Replica } from "@etymon/judgments/log/replica";
import { db, disconnect } from "@etymon/server/database/client";
import { readLayer } from "@etymon/server/layers/layer-store";
import { readChanges } from "@etymon/server/layers/read-changes";
import type { Workbench } from "../../e2e/support/workbench";
import type { Benchmark } from "../support/bench";
import { buildWorkbench, generate } from "../support/prepare";
import type { Table } from "../support/table";
import { type BenchProject, withProject } from "../workbench/project";
import { percentile } from "../workbench/stopwatch";
import { Annotator } from "./annotator";
import { annotate, prepare, type Save } from "./load";

const SIZE = { annotators: 30, seconds: 120, bulk: 5000 };
/** In milliseconds at the 95th percentile. */
const REQUIRED = { save: 300, seen: 1000 };
/** How long the last changes may take to reach every stream before they count as missed. */
const SETTLING_MS = 5000;

/** Reads the log and the tables from the database itself. */
async function readStored({ databaseUrl }: Workbench, layerId: string) {
  process.env.DATABASE_URL = databaseUrl;
  try {
    return { log: await readChanges(db(), { layerId }), stored: new Judgments((await readLayer(layerId)).snapshot) };
  } finally {
    await disconnect();
    delete process.env.DATABASE_URL;
  }
}

async function report(
  etymon: Workbench,
  layerId: string,
  people: Annotator[],
  saves: Save[],
  bulk: Save,
  held: Judgments[],
) {
  const { log, stored } = await readStored(etymon, layerId);
  const replayed = new Judgments();
  for (const { diff } of log) replayed.apply(diff);
  const numbers = new Map(log.map(({ commandId, sequence }) => [commandId, sequence]));
  const delaysOf = ({ commandId, by, madeAt }: Save) =>
    people.flatMap((one) => (one === by ? [] : (one.arrivals.get(numbers.get(commandId) ?? 0) ?? Infinity) - madeAt));
  const timeOf = ({ madeAt, answeredAt }: Save) => answeredAt - madeAt;
  const acknowledged = [...saves, bulk].filter((save) => !save.isRefused);
  const timings: [string, number[], number?][] = [
    ["An edit saved", saves.map(timeOf), REQUIRED.save],
    ["An edit reaches a colleague", saves.flatMap(delaysOf), REQUIRED.seen],
    ["The acceptance in bulk saved", [timeOf(bulk)]],
    ["It reaches a colleague", delaysOf(bulk)],
  ];
  const faults = {
    "Edits refused": saves.length + 1 - acknowledged.length,
    "Acknowledged edits that are not in the log": acknowledged.filter(({ commandId }) => !numbers.has(commandId))
      .length,
    "Changes that a colleague's stream missed": acknowledged.flatMap(delaysOf).filter((ms) => ms === Infinity).length,
    "Of the replayed log, the server's copy and the annotators' copy, those unlike the stored tables": [
      replayed,
      ...held,
    ].filter(({ rows }) => !isDeepStrictEqual(rows, stored.rows)).length,
  };
  return { timings, faults };
}

export async function loadTeam(project: BenchProject, etymon: Workbench, size = SIZE): Promise<Table[]> {
  const people = Array.from({ length: size.annotators + 1 }, () => new Annotator(etymon.url, project));
  async function invite() {
    for (const [i, person] of people.entries()) await person.join(`Annotator ${i + 1}`, await project.invite());
  }
  const [first] = await Promise.all([project.run(), invite()]);
  const groups = (await project.proposals(first.id)).map(({ members }) => members);
  const share = Math.ceil(size.seconds / 2);
  if (groups.length < size.bulk + size.annotators * share) throw new Error(`${groups.length} proposals are too few.`);
  const replica = new Replica(await project.openLayer(), "");
  await Promise.all(people.map((person) => person.listen(replica, first.id)));

  const [accepter, ...annotators] = people;
  const inBulk = prepare(accepter, replica, { type: "accept", level: "word", groups: groups.slice(0, size.bulk) });
  const start = performance.now() + 1000;
  let [isOver, runs] = [false, 0];
  async function detect() {
    for (; !isOver; runs++) await project.run();
  }
  async function edit() {
    const turns = annotators.map((person, i) => {
      const own = groups.slice(size.bulk + i * share, size.bulk + (i + 1) * share);
      return annotate(person, replica, own, start + (1000 * i) / size.annotators, size.seconds);
    });
    const bulk = sleep(500 * size.seconds).then(() => inBulk.send(performance.now()));
    return Promise.all([bulk, Promise.all(turns)]).finally(() => {
      isOver = true;
    });
  }
  const [[bulk, saves]] = await Promise.all([edit(), detect(), sleep(1000 * size.seconds + SETTLING_MS)]).finally(
    () => {
      for (const person of people) person.leave();
    },
  );

  const held = [unpackLayer((await project.openLayer()).packed), replica.judgments];
  const { timings, faults } = await report(etymon, project.layerId, people, saves.flat(), bulk, held);
  const entries = first.summary?.entries.toLocaleString("en");
  return [
    {
      title: `${size.annotators} simulated annotators for ${size.seconds} s, on ${entries} synthetic entries`,
      header: ["Action", "Samples", "Median (ms)", "95th percentile (ms)", "Longest (ms)", "Required (ms)"],
      rows: timings.map(([action, times, required]) => [
        ...[action, String(times.length), ...[0.5, 0.95, 1].map((rank) => percentile(times, rank))],
        String(required ?? ""),
      ]),
      note: `Detections ran throughout, ${runs} in all, and ${size.bulk.toLocaleString("en")} sets were accepted at once.`,
      failed: timings.some(([, times, required = Infinity]) => percentile(times, 0.95) > required),
    },
    {
      title: "What must not happen",
      header: ["Fault", "Count"],
      rows: Object.entries(faults).map(([fault, count]) => [fault, String(count)]),
      failed: Object.values(faults).some((count) => count > 0),
    },
  ];
}

export const team: Benchmark = async ({ scratch }) => {
  await buildWorkbench();
  return withProject(await generate(scratch), loadTeam);
};
