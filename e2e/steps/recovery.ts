// Work of every kind, started over HTTP, with the points at which it can be held and what it must leave behind.
import { readFileSync } from "node:fs";
import { Replica } from "@etymon/judgments/log/replica";
import { freePort } from "@etymon/server/launcher/free-port";
import { type Gate, type Gates, installGates } from "@etymon/server/testing/gates";
import { temporaryFolder } from "@etymon/server/testing/temporary-postgres";
import { type APIRequestContext, expect, request, test } from "@playwright/test";
import { call, finished, sendFile, signUp } from "../support/api";
import type { Environment } from "../support/command";
import { Workbench } from "../support/workbench";
import { SAMPLE } from "./common";

const WORDS = "ID\tDOCULECT\tFORM\tGLOSS\n1\tA\tpata\tfoot\n2\tB\tpata\tfoot\n";
const MORE_WORDS = "3\tC\tbata\tfoot\n4\tD\tfata\tfoot\n5\tE\thata\tfoot\n";
const fileOf = (text: string) => ({ name: "words.tsv", bytes: Buffer.from(text) });

/** Each language of the sample is dealt into four. So many pairs of languages make several units of a round. */
const DICTIONARIES = fileOf(
  readFileSync(SAMPLE, "utf8")
    .split("\n")
    .map((row, i) => (i ? row.replace("\t", ` ${i % 4}\t`) : row))
    .join("\n"),
);

export interface Work {
  /** Where to interrupt it, in order. */
  stages: Gate[];
  start(): Promise<unknown>;
  /** Asserts that none of its result can be seen. */
  isUnseen(): Promise<void>;
  /** Waits for it, and asserts that its result is that of undisturbed work. */
  isWhole(): Promise<void>;
  /** Of an import or a run. */
  project?: Project;
  /** What the server said to the last edit. */
  answer?(): Promise<string>;
}

type Project = Awaited<ReturnType<typeof newProject>>;

async function newProject(api: APIRequestContext, file?) {
  const path = `/projects/${(await call(api, "/projects", { name: "Recovery" })).id}`;
  const ask = (route = "", data?) => call(api, path + route, data);
  const send = (route, file) => sendFile(api, path + route, file);
  const done = (route) => finished(() => ask(route));
  if (file) await done(`/imports/${(await send("/imports", file)).id}`);
  return {
    path,
    ask,
    send,
    done,
    entries: async () => await ask("/entries/lookup", { ids: Array.from({ length: 1000 }, (_, i) => i + 1) }),
    latestRun: async () => (await ask("/runs"))[0],
    download: (id) => api.get(`/api${path}/exports/${id}/file`),
  };
}

async function proposalsOf(project: Project) {
  return project.ask(`/runs/${(await finished(project.latestRun)).id}/proposals`);
}

/** Does an import, a run and an export undisturbed, and gives the means to make more work that must end the same. */
export async function prepareWork(api: APIRequestContext) {
  const model = await newProject(api, DICTIONARIES);
  const entries = await model.entries();
  const { id: runId } = await model.ask("/runs", {});
  const proposals = await proposalsOf(model);
  expect(proposals.length).toBeGreaterThan(50);
  const startExport = async () => (await model.ask("/exports", { level: "word", include: ["proposed"] })).id;
  const exported = (id) => model.done(`/exports/${id}`).then(async () => (await model.download(id)).text());
  const table = await exported(await startExport());

  return {
    async import(): Promise<Work> {
      const project = await newProject(api);
      const latest = async () => (await project.ask("/imports"))[0];
      return {
        stages: ["import begins", "import writes", "import commits"],
        start: () => project.send("/imports", DICTIONARIES),
        isUnseen: async () => expect([await project.entries(), (await project.ask()).languages]).toEqual([[], []]),
        async isWhole() {
          await finished(latest);
          expect(await project.entries()).toEqual(entries);
          expect(await project.ask("/entries/lookup", { ids: [entries.length + 1] })).toEqual([]);
        },
        project,
      };
    },

    async run(): Promise<Work> {
      const project = await newProject(api, DICTIONARIES);
      return {
        stages: ["run reads", "run featurizes", "run classifies", "run clusters", "run writes"],
        start: () => project.ask("/runs", {}),
        async isUnseen() {
          expect(await project.ask()).toMatchObject({ runId: null });
          await expect(project.ask(`/runs/${(await project.latestRun()).id}/proposals`)).rejects.toThrow(" 404 ");
        },
        isWhole: async () => expect(await proposalsOf(project)).toEqual(proposals),
        project,
      };
    },

    async export(): Promise<Work> {
      let id = "";
      return {
        stages: ["export begins", "export writes", "export commits"],
        start: async () => (id = await startExport()),
        isUnseen: async () => expect((await model.download(id)).status()).toBe(404),
        isWhole: async () => expect(await exported(id)).toBe(table),
      };
    },

    async evaluation(): Promise<Work> {
      const request = { runIds: [runId], reference: { kind: "accepted", level: "word" } };
      let job = "";
      return {
        stages: ["evaluation writes"],
        start: async () => (job = `/evaluations/${(await model.ask("/evaluations", request)).id}`),
        isUnseen: async () => expect(await model.ask(job)).toMatchObject({ report: null }),
        isWhole: async () => expect(await model.done(job)).toMatchObject({ report: { unscored: [runId] } }),
      };
    },

    async reimport(): Promise<Work> {
      const project = await newProject(api, fileOf(WORDS));
      const job = `/reimports/${(await project.send("/reimports", fileOf(WORDS.replace("pata", "bata")))).id}`;
      await expect.poll(() => project.ask(job)).toMatchObject({ isWorking: false });
      const form = async () => (await project.entries())[0].form;
      return {
        stages: ["reimport writes"],
        start: () => project.ask(job, { step: "apply" }),
        isUnseen: async () => expect(await form()).toBe("pata"),
        isWhole: () => expect.poll(form, PATIENTLY).toBe("bata"),
      };
    },

    async respelling(): Promise<Work> {
      const project = await newProject(api, fileOf(WORDS));
      const spelling = { preset: "ipa", rules: [{ grapheme: "p", ipa: "b" }], keepSegments: false };
      const sound = async () => (await project.entries())[0].segments[0];
      return {
        stages: ["respelling writes"],
        start: () => project.ask("/dictionaries/1/spelling", spelling),
        isUnseen: async () => expect(await sound()).toBe("p"),
        isWhole: () => expect.poll(sound, PATIENTLY).toBe("b"),
      };
    },

    /** Someone reviews: a few edits are acknowledged, and the next is under way when the fault comes. */
    async edits(): Promise<Work> {
      const project = await newProject(api, fileOf(WORDS + MORE_WORDS));
      const layer = `/layers/${(await project.ask()).layerId}`;
      const replica = new Replica(await project.ask(layer), "");
      const edits = [1, 2, 3, 4].map((entry) => {
        const [commandId, command] = [
          crypto.randomUUID(),
          { type: "unsure", level: "word", members: [entry, entry + 1] },
        ];
        return { commandId, command, diff: replica.decide(commandId, command).diff };
      });
      const send = (edits) => project.ask(layer, { since: 0, edits });
      const stored = async () => (await send([])).changes.map(({ commandId }) => commandId);
      const ids = edits.map(({ commandId }) => commandId);
      await send(edits.slice(0, -1));
      let last: Promise<string>;
      return {
        stages: ["edit writes", "edit commits"],
        async start() {
          last = send(edits.slice(-1)).then(
            () => "acknowledged",
            (error) => error.message,
          );
        },
        isUnseen: async () => expect(await stored()).toEqual(ids.slice(0, -1)),
        async isWhole() {
          expect(await last).not.toBe("acknowledged");
          expect((await stored()).slice(0, 3)).toEqual(ids.slice(0, -1));
          // As the browser's outbox does, which cannot know whether it arrived.
          expect((await send(edits.slice(-1))).refusals).toEqual({});
          expect(await stored()).toEqual(ids);
          expect((await project.ask(layer)).packed.verdicts).toHaveLength(edits.length);
        },
        answer: () => last,
      };
    },
  };
}

export interface Shared {
  etymon: Workbench;
  api: APIRequestContext;
  gates: Gates;
  make: Awaited<ReturnType<typeof prepareWork>>;
}

/** Starts one Etymon for all of a file's tests, with a worker of one thread, and gives the means to write them. */
export function shareEtymon(environmentIn: (home: string) => Promise<Environment>) {
  const shared = {} as Shared;
  let home: ReturnType<typeof temporaryFolder>;
  test.beforeAll(async () => {
    home = temporaryFolder();
    const etymon = new Workbench(home.path, await freePort(), {
      ETYMON_THREADS: "1",
      ...(await environmentIn(home.path)),
    });
    const api = await request.newContext({ baseURL: etymon.url });
    Object.assign(shared, { etymon, api });
    await etymon.start();
    await signUp(api, etymon.setupLink, "Coder A");
    shared.gates = await installGates(() => etymon.databaseUrl);
    shared.make = await prepareWork(api);
  });
  test.afterEach(() => {
    if (test.info().status !== "passed") console.error(`Etymon printed:\n${shared.etymon.output}`);
  });
  test.afterAll(async () => {
    await shared.api.dispose();
    await shared.etymon.stop();
    home.remove();
  });
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  return test.extend<{ shared: Shared }>({ shared: ({}, use) => use(shared) });
}

export const PATIENTLY = { timeout: 90_000, intervals: [100] };

export async function reached(gates: Gates, stages: Gate[]): Promise<void> {
  const held = async () => (await gates.held()).map(({ gate }) => gate);
  await expect.poll(held, PATIENTLY).toEqual(expect.arrayContaining(stages));
}

/** Starts each piece of work, and holds it at its stage. */
export async function hold(gates: Gates, places: [Work, Gate][]): Promise<void> {
  const stages = places.map(([, stage]) => stage);
  await gates.close(stages);
  for (const [work] of places) await work.start();
  await reached(gates, stages);
  for (const [work] of places) await work.isUnseen();
}
