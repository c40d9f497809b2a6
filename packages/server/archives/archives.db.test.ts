import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { unzipSync, zipSync } from "fflate";
import { afterAll, expect, inject, test } from "vitest";
import { listDisputes } from "../adjudication/list-disputes";
import { writePublication } from "../adjudication/write-publication";
import { db, disconnect } from "../database/client";
import { migrate } from "../database/migrate";
import { readMigrations } from "../database/migrations";
import { performExport } from "../exports/perform-export";
import { getChange } from "../history/get-change";
import { listImports } from "../imports/list-imports";
import { reviveImport } from "../imports/retire-import";
import { upgrade } from "../launcher/upgrade";
import { clusterId } from "../postgres/cluster";
import { getProject } from "../projects/get-project";
import { releaseSchema, startRelease } from "../releases/start-release";
import { readKept } from "../runs/kept-morphemes";
import { downloaded, TOTONACAN } from "../testing/exports";
import { openTab, person, projectWith } from "../testing/projects";
import { createDatabase, temporaryFolder } from "../testing/temporary-postgres";
import { AWKWARD_TEXT, readRows, wholeProject } from "../testing/whole-project";
import { backUpIfDue } from "./automatic-backups";
import { contentsOf, rowsOfProject } from "./contents";
import { archiveProject, openUploadedArchive } from "./move-project";
import { withArchive } from "./open-archive";
import { restoreInstallation } from "./restore-installation";
import { restoreProject } from "./restore-project";
import { saveArchive } from "./save-archive";
import { stageArchive } from "./stage-archive";

const home = process.env.DATABASE_URL;
const folder = temporaryFolder();
const [BACKUP, ARCHIVE] = ["backup.zip", "project.zip"].map((name) => join(folder.path, name));
const [project, other] = [await wholeProject(), await wholeProject()];
await db().project.update({ where: { id: other.projectId }, data: { name: "Confidential" } });
await saveArchive(home, BACKUP);
await saveArchive(home, ARCHIVE, project.projectId);
afterAll(folder.remove);

async function elsewhere(work) {
  const { serverUrl, template } = inject("postgres");
  const { url } = await createDatabase(serverUrl, template);
  await disconnect();
  process.env.DATABASE_URL = url;
  try {
    await work(url);
  } finally {
    await disconnect();
    process.env.DATABASE_URL = home;
  }
}

const sizesOf = (languages) => languages.map(({ id, name, dictionaries }) => [id, name, dictionaries[0].entries]);

function altered(change) {
  const files = unzipSync(readFileSync(ARCHIVE));
  const manifest = JSON.parse(Buffer.from(files["manifest.json"]).toString());
  change(files, manifest);
  const path = join(folder.path, "altered.zip");
  writeFileSync(path, zipSync({ ...files, "manifest.json": Buffer.from(JSON.stringify(manifest)) }));
  return path;
}

test("every table is a project's, or is known to be the installation's", async () => {
  const outside = (tables) =>
    tables.filter((table) => !rowsOfProject(tables, project.projectId).some((p) => p.table === table));
  const found = await readRows(home, (tables) => outside(tables).map((table) => ({ table, where: "false" })));
  expect(Object.keys(found).sort().join(" ")).toBe(
    "Account ApiToken Heartbeat PasswordTries Presence Session Setting User Verification _prisma_migrations",
  );
});

test("a backup gives a new installation every row, and never replaces work", async () => {
  expect(statSync(BACKUP).mode & 0o077).toBe(0);
  const before = await readRows(home, contentsOf);
  expect(before.Export).toHaveLength(2);
  // A new table needs a row in `wholeProject`, or these tests would say nothing of it.
  expect(Object.keys(before).filter((table) => !before[table].length)).toEqual(["ApiToken", "Invitation"]);
  await elsewhere(async (url) => {
    expect(await withArchive(BACKUP, restoreInstallation)).toEqual({ accounts: 2, projects: 2 });
    expect(await readRows(url, contentsOf)).toEqual(before);
    await expect(withArchive(BACKUP, restoreInstallation)).rejects.toThrow("never replaces work");
  });
});

test("a project's archive holds no other project, email or password", () => {
  const text = Buffer.concat(Object.values(unzipSync(readFileSync(ARCHIVE)))).toString();
  expect(text).toContain("Student");
  for (const secret of ["Confidential", other.projectId, other.student.id, "@example.org", "a hash"]) {
    expect(text).not.toContain(secret);
  }
});

test("a project moves with its history and releases, and work goes on in it", async () => {
  const before = await readRows(home, (tables) => contentsOf(tables, project.projectId));
  const { exportId } = await db().release.findFirstOrThrow({ where: { projectId: project.projectId } });
  const released = await downloaded(project.owner, project.projectId, exportId);
  await elsewhere(async (url) => {
    const { owner } = await projectWith(TOTONACAN);
    const { id } = await withArchive(ARCHIVE, (archive) => restoreProject(archive, owner.id));
    const after = await readRows(url, (tables) => contentsOf(tables, id));
    const withoutIds = ({ User, Seat, AnnotationSession, ...tables }) =>
      Object.values(tables).map((rows) => rows.map((row) => row.replace(/\w{8}(-\w{4}){3}-\w{12}/g, "ID")).sort());
    expect(withoutIds(after)).toEqual(withoutIds(before));

    // An ID inside JSON is not renewed. A dictionary's former language has one that nothing reads.
    const oldIds = Object.entries(before)
      .filter(([table]) => table !== "User")
      .flatMap(([, rows]) => rows.map((row) => JSON.parse(row).id).filter((each) => /^[\w-]{36}$/.test(each)));
    const stale = Object.keys(after).filter((table) =>
      after[table].some((row) => oldIds.some((old) => row.includes(old))),
    );
    expect(stale).toEqual(["Dictionary"]);

    const { layerId, languages } = await getProject(owner, id);
    expect(sizesOf(languages)).toEqual(sizesOf(project.view.languages));
    expect(languages[1].dictionaries[0].profile).toBe((await db().respelling.findFirstOrThrow()).id);
    const tab = await openTab(owner, { projectId: id, layerId });
    expect(tab.replica.judgments.setOf("word", 1).notes).toBe(AWKWARD_TEXT);
    expect(await tab.give({ type: "accept", groups: [[10, 11]] })).toEqual([]);
    const importId = (await listImports(owner, id)).find(({ undone }) => undone).id;
    await reviveImport({ projectId: id, importId, authorId: owner.id });
    expect((await getProject(owner, id)).languages.at(-1).name).toBe("Sierra");
    const release = await db().release.findFirstOrThrow({ where: { projectId: id } });
    expect(await downloaded(owner, id, release.exportId)).toEqual(released);
    await expect(getProject(project.student, id)).rejects.toMatchObject({ name: "NotFound" });
  });
});

test("a moved session keeps its settlements and its record, waits for nobody, and can be unpublished", async () => {
  await elsewhere(async () => {
    const owner = await person("Keeper");
    const { id: projectId } = await withArchive(ARCHIVE, (archive) => restoreProject(archive, owner.id));
    // As if this server sorted names in another way.
    await db().user.updateMany({ where: { name: "Coder A" }, data: { name: "Renamed coder" } });
    expect(await db().seat.findMany()).toMatchObject([{ status: "closed" }, { status: "closed" }]);
    const address = { projectId, sessionId: (await db().annotationSession.findFirstOrThrow()).id };
    const { id } = await startRelease(owner, projectId, releaseSchema.parse({ level: "word", name: "2.0" }));
    await performExport(id);
    const [first, second] = await db().release.findMany({ orderBy: { name: "asc" } });
    expect(second.manifest.sessions).toMatchObject([{ name: "Pilot", published: { adjudicated: 1 } }]);
    expect(second.manifest.sessions).toEqual(first.manifest.sessions);

    const shared = { projectId, layerId: (await getProject(owner, projectId)).layerId };
    const published = await getChange(owner, shared, (await db().publication.findFirstOrThrow()).sequence);
    const tab = await openTab(owner, shared);
    const [commandId, command] = [
      crypto.randomUUID(),
      { type: "revert", intent: "revert", commandId: published.commandId },
    ];
    tab.replica.queue({ commandId, command, diff: tab.replica.decide(commandId, command, published).diff });
    expect(await tab.sync()).toEqual([]);
    expect(await listDisputes(address)).toMatchObject({
      disputes: [{ members: [7, 8, 9], settlement: { author: { name: "Owner" } } }],
      counts: { published: 0 },
    });
    expect(await writePublication(address, owner.id)).toEqual({ published: 1, heldBack: 0 });
    const run = await db().run.findFirstOrThrow({ where: { level: "morpheme" } });
    expect(await readKept(run.id, "wordSets")).not.toEqual([]);
  });
});

test("one project of a backup opens beside itself, and accounts stay as they are", async () => {
  const open = (name) => withArchive(BACKUP, (archive) => restoreProject(archive, other.owner.id, name));
  const people = await db().user.findMany({ orderBy: { id: "asc" } });
  await expect(open()).rejects.toThrow(/holds these projects: Test .*; Confidential/);
  const { id } = await open("confidential");
  expect(id).not.toBe(other.projectId);
  expect(sizesOf((await getProject(other.owner, id)).languages)).toEqual(sizesOf(other.view.languages));
  expect(await db().user.findMany({ orderBy: { id: "asc" } })).toEqual(people);
});

test("an older archive is migrated on its way in", async () => {
  const later = [
    `ALTER TABLE "Project" RENAME "name" TO "title"; ALTER TYPE "Level" ADD VALUE 'phrase'`,
    `UPDATE "Project" SET "title" = upper("title"), "level" = 'phrase'`,
  ];
  const migrations = [...readMigrations(), ...later.map((sql, i) => ({ name: `999${i}`, checksum: `${i}`, sql }))];
  await elsewhere(async (url) => {
    await migrate(url, { migrations });
    await expect(withArchive(BACKUP, restoreInstallation)).rejects.toThrow("another version");
    const bringAllIn = async ({ tables, bringIn }) => {
      for (const portion of contentsOf(tables)) await bringIn(portion);
    };
    await withArchive(BACKUP, (archive) => stageArchive(url, archive, bringAllIn, migrations));
    expect(await db().$queryRaw`SELECT "title" FROM "Project" ORDER BY 1`).toEqual([
      { title: "CONFIDENTIAL" },
      { title: "TEST" },
    ]);
  });
});

test.each([
  ["is damaged", (files) => files["tables/Revision.tsv"].fill(120, 45, 46)],
  ["is damaged", (files) => (files["tables/Verdict.tsv"] = new Uint8Array())],
  ["is damaged", (_, manifest) => manifest.tables.at(-1).columns.push('id") TO PROGRAM')],
  ["cut short", (files) => delete files["tables/Change.tsv"]],
  ["newer Etymon", (_, manifest) => (manifest.version += 1)],
  ["newer Etymon", (_, manifest) => manifest.migrations.push({ name: "9999_later", checksum: "later" })],
  ["not an Etymon archive", (_, manifest) => delete manifest.format],
])("an archive that says %s changes nothing (%#)", async (message, change) => {
  const projects = await db().project.count();
  await expect(withArchive(altered(change), (archive) => restoreProject(archive, project.owner.id))).rejects.toThrow(
    message,
  );
  expect(await db().project.count()).toBe(projects);
  expect(await db().$queryRaw`SELECT FROM pg_namespace WHERE nspname LIKE 'archive%'`).toEqual([]);
});

test("only an owner downloads an archive, and only the administrator uploads one", async () => {
  await expect(archiveProject(project.student, project.projectId)).rejects.toMatchObject({ name: "Forbidden" });
  const bytes = await buffer((await archiveProject(project.owner, project.projectId)).chunks);
  await expect(openUploadedArchive(project.owner, [bytes])).rejects.toMatchObject({ name: "Forbidden" });
  await db().user.update({ where: { id: project.owner.id }, data: { administrator: true } });
  await expect(openUploadedArchive(project.owner, [bytes.subarray(0, -30)])).rejects.toThrow("cut short");
  expect(await openUploadedArchive(project.owner, [bytes])).toMatchObject({ name: "Test" });
});

function laptop(name, backups) {
  mkdirSync(join(folder.path, name, "postgres"), { recursive: true });
  writeFileSync(join(folder.path, name, "postgres", "password"), name);
  const folders = { home: join(folder.path, name), backups: join(folder.path, backups) };
  return {
    folders,
    at: (hour, minute = 0) => backUpIfDue(home, folders, new Date(Date.UTC(2030, 0, 1, hour, minute))),
    fileAt: (time) => `automatic-${clusterId(folders.home)}-${time}.00Z.etymon.zip`,
    leave: (file) => writeFileSync(join(folders.backups, file), ""),
    files: () => new Set(readdirSync(folders.backups)),
  };
}

test("automatic backups come at most hourly, and leave alone those of a restored copy with the same accounts", async () => {
  const [original, copy] = [laptop("original", "synchronised"), laptop("copy", "synchronised")];
  await elsewhere((empty) => backUpIfDue(empty, copy.folders));
  for (const each of [original, copy]) await each.at(0);
  original.leave("mine.etymon.zip");
  original.leave(`${original.fileAt("2030-01-01T00.10")}.part`);
  await original.at(0, 30);
  for (let hour = 1; hour <= 6; hour++) await original.at(hour);
  const hours = [1, 2, 3, 4, 5, 6].map((hour) => original.fileAt(`2030-01-01T0${hour}.00`));
  expect(original.files()).toEqual(new Set([...hours, copy.fileAt("2030-01-01T00.00"), "mine.etymon.zip"]));
});

test("backups from a clock that was ahead are kept, and take no later one's place", async () => {
  const { at, fileAt, leave, files } = laptop("wrong clock", "ahead");
  await at(0);
  for (let week = 0; week < 8; week++) leave(fileAt(`2040-0${week + 1}-01T00.00`));
  await at(1);
  expect(files().size).toBe(10);
});

test("a private database is upgraded only once it is backed up as it was", async () => {
  const { url } = await createDatabase(inject("postgres").serverUrl);
  await migrate(url, { migrations: readMigrations().slice(0, -1), queueOnPostgres: false });
  await expect(upgrade(url, { backups: BACKUP })).rejects.toThrow("Nothing was changed");
  const backups = join(folder.path, "upgrades");
  await upgrade(url, { backups });
  const manifest = await withArchive(join(backups, readdirSync(backups)[0]), async ({ manifest }) => manifest);
  expect(manifest.migrations).toHaveLength(readMigrations().length - 1);
});
