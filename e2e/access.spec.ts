import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Replica } from "@etymon/judgments/log/replica";
import { packagePath } from "@etymon/server/paths";
import { ACCESS, evaluationOf, ROLES, SPELLING, WORDS } from "./access-table";
import { expect, test } from "./support/test";

/** Each has a seat in a blind session. */
const BLIND = { annotator: "blind-annotator", curator: "blind-curator", owner: "blind-owner" };
const PLANTED = /(shared|colleague)-secret/;

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => ({
    path: `/${file.replaceAll("\\", "/")}`,
    read: () => readFileSync(join(folder, file), "utf8"),
  }));

test("the table has every route and page, and there are no server actions", () => {
  const served = filesIn(packagePath("apps", "web", "app")).flatMap(({ path, read }) => {
    const [, address, kind] = /^(.*)\/(route|page)\.[jt]sx?$/.exec(path) ?? [];
    if (kind !== "route") return kind ? [`PAGE ${address || "/"}`] : [];
    const methods = read().match(/\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/g) ?? ["UNKNOWN"];
    return methods.map((method) => `${method} ${address}`);
  });
  expect(new Set(Object.keys(ACCESS).map((key) => key.split(" ", 2).join(" ")))).toEqual(new Set(served));

  const isSilent = (key: string) => !["open", "own layer", "closed"].includes(ACCESS[key].blind);
  expect(Object.keys(ACCESS).filter(isSilent), "rows that do not say what a blind annotator gets").toEqual([]);

  const sources = ["app", "features", "http", "ui"].flatMap((folder) => filesIn(packagePath("apps", "web", folder)));
  expect(sources.filter(({ path, read }) => /\.tsx?$/.test(path) && read().includes('"use server"'))).toEqual([]);
});

/** People, and the IDs of one of everything in a project, all made over HTTP. */
async function populate({ url, setupLink }) {
  function send(person, method, path, { body = {}, query = {}, headers = {} } = {}) {
    const isFile = body instanceof Buffer;
    return fetch(`${url}${path}?${new URLSearchParams(query)}`, {
      method,
      redirect: "manual",
      headers: {
        origin: url,
        "content-type": isFile ? "application/octet-stream" : "application/json",
        ...person,
        ...headers,
      },
      body: method === "GET" ? undefined : isFile ? body : JSON.stringify(body),
    });
  }
  async function call(person, path, body?, query?) {
    const answer = await send(person, body ? "POST" : "GET", `/api${path}`, { body, query });
    expect(answer.status, `${path}: ${await answer.clone().text()}`).toBe(200);
    return answer.json();
  }
  async function signUp(name, path, token) {
    const body = { name, token, email: `${name}@example.org`, password: "long enough" };
    await call({}, path, body);
    const answer = await send({}, "POST", "/api/auth/sign-in/email", { body });
    const session = { cookie: answer.headers.getSetCookie()[0].split(";")[0] };
    return { ...session, authorization: `Bearer ${(await call(session, "/account/tokens", { name })).token}` };
  }

  const administrator = await signUp("administrator", "/setup", new URL(setupLink).hash.slice(1));
  const { id: projectId } = await call(administrator, "/projects", { name: "Confidential" });
  const project = `/projects/${projectId}`;
  const people = { visitor: {}, administrator };
  for (const name of [...ROLES, ...Object.values(BLIND), "spare", "colleague", "idle"]) {
    const role = { spare: "viewer", colleague: "annotator", idle: "annotator" }[name] ?? name.replace("blind-", "");
    const { token } = await call(administrator, `${project}/invitations`, { label: name, role });
    people[name] = await signUp(name, "/join/new-account", token);
  }
  const inProject = (path, body?, query?) => call(people.owner, `${project}${path}`, body, query);
  const { members } = await inProject("/members");
  const idOf = (name) => members.find((member) => member.name === name).id;
  // The outsider is the hardest case: a former owner, who administers the server and owns another project.
  await inProject(`/members/${idOf("administrator")}/remove`, {});
  const { id: otherProjectId } = await call(administrator, "/projects", { name: "Other" });

  async function done(path, { id }) {
    const job = async () => (path === "/runs" ? (await inProject(path))[0] : inProject(`${path}/${id}`));
    await expect.poll(async () => (await job()).status, { timeout: 60_000 }).toBe("done");
    return id;
  }
  const upload = { upload: JSON.stringify({ name: "words.tsv", options: {} }) };
  const importId = await done("/imports", await inProject("/imports", Buffer.from(WORDS), upload));
  const runId = await done("/runs", await inProject("/runs", { method: "baseline" }));
  const { layerId, languages } = await inProject("");
  const dictionaryId = languages[0].dictionaries[0].id;
  /** Makes a set with a label and a comment that no blind annotator may be sent. */
  async function plant(name, layerId, text) {
    const path = `${project}/layers/${layerId}`;
    const about = { level: "word", members: [1, 2] };
    const author = { id: idOf(name), name };
    const steps = [
      { type: "accept", level: "word", groups: [about.members] },
      { type: "annotate", set: { level: "word", member: 1 }, label: text },
      { type: "comment", ...about, setId: null, text, author, writtenAt: new Date().toISOString() },
    ];
    const edit = { commandId: crypto.randomUUID(), command: { type: "batch", steps } };
    const { diff } = new Replica(await call(people[name], path), author.id).decide(edit.commandId, edit.command);
    await call(people[name], path, { since: 0, edits: [{ ...edit, diff }] });
    expect(JSON.stringify(await call(people.owner, path))).toContain(text);
  }
  await plant("owner", layerId, "shared-secret");
  const seated = [...Object.values(BLIND), "colleague"];
  const session = { name: "Blind", runId, overlap: 1, judges: seated.length, hideConfidence: true };
  const { id: sessionId } = await inProject("/sessions", { ...session, people: seated.map(idOf) });
  const seats = {};
  for (const name of seated) {
    seats[name] = (await call(people[name], project)).layerId;
    await plant(name, seats[name], name === "colleague" ? "colleague-secret" : "own words");
  }
  const openSession = { name: "Open", runId, people: [idOf("annotator")], overlap: 0, blind: false };
  const { id: reimportId } = await inProject("/reimports", Buffer.from(WORDS), upload);
  await expect
    .poll(async () => (await inProject(`/reimports/${reimportId}`)).isWorking, { timeout: 60_000 })
    .toBe(false);
  const own = {
    ...{
      projectId,
      layerId,
      importId,
      reimportId,
      runId,
      dictionaryId,
      sequence: 1,
      setId: "1",
      goldId: crypto.randomUUID(),
    },
    tokenId: (await call(people.owner, "/account/tokens"))[0].id,
    userId: idOf("spare"),
    idleId: idOf("idle"),
    sessionId,
    seatLayerId: seats[BLIND.curator],
    openSessionId: (await inProject("/sessions", openSession)).id,
    languageId: languages[0].id,
    emptyLanguageId: (await inProject("/languages", { name: "Empty" })).id,
    exportId: await done("/exports", await inProject("/exports", { level: "word" })),
    respellingId: await done("/respellings", await inProject(`/dictionaries/${dictionaryId}/spelling`, SPELLING)),
    evaluationId: (await inProject("/evaluations", evaluationOf({ runId }))).id,
    invitationId: (await inProject("/invitations", { label: "Unused", role: "viewer" })).id,
  };
  const runsEnded = () => done("/runs", {});
  return { send, people, seats, own, otherProjectId, runsEnded };
}

test("each route and page refuses everyone it should, and admits the least who may", async ({ etymon }) => {
  const { send, people, seats, own, otherProjectId, runsEnded } = await populate(etymon);
  const faults: string[] = [];

  for (const [key, { least, blind, body, query, status = 200, isIdempotent, ids }] of Object.entries(ACCESS)) {
    const [method, pattern] = key.split(" ");
    const isPage = method === "PAGE";
    async function check(
      who: string,
      expected: number,
      { headers = {}, projectId = own.projectId, layerId = own.layerId } = {},
    ) {
      const values = { ...own, layerId, ...ids?.(own), projectId };
      const path = pattern.replace(/\[\.*(\w+)\]/g, (_, name) => values[name]);
      const request = { body: typeof body === "function" ? body(own) : body, query, headers };
      const answer = await send(people[who], isPage ? "GET" : method, path, request);
      const isStream = answer.headers.get("content-type") === "text/event-stream";
      const text = isStream ? await answer.body.cancel().then(() => "") : await answer.text();
      const fault = (what) => faults.push(`${key} as ${who} ${JSON.stringify(headers)} in ${projectId}: ${what}`);
      if (answer.status !== expected) fault(`${answer.status}, not ${expected}: ${text.slice(0, 200)}`);
      if (who in seats) {
        if (PLANTED.test(text)) fault("shows other people's judgments");
        if (/"confidence\\?":/.test(text)) fault("shows a confidence");
        if (isPage && text.includes("closed-screen") !== (blind === "closed")) fault(`is not ${blind}`);
      } else if (!ROLES.includes(who) && /confidentia/i.test(text)) fault("shows the project");
      if (isPage && !answer.headers.get("content-security-policy")?.includes("script-src 'nonce-"))
        fault("has no policy");
    }

    const allowed = { anyone: "visitor", account: "viewer" }[least] ?? least;
    if (!isPage) {
      for (const origin of ["https://elsewhere.example", "null"]) await check(allowed, 403, { headers: { origin } });
      await check(allowed, 403, { headers: { "sec-fetch-site": "same-site" } });
    }
    if (least !== "anyone") await check("visitor", isPage ? 307 : 401);
    // The API takes only a token, and everything else only a session.
    const headers = pattern.startsWith("/api/v1/") ? { authorization: "" } : { cookie: "" };
    if (least !== "anyone") await check(allowed, isPage ? 307 : 401, { headers });
    if (least === "administrator") await check("owner", 403);
    if (ROLES.includes(least)) {
      await check("administrator", 404);
      for (const role of ROLES.slice(0, ROLES.indexOf(least))) await check(role, 403);
      const namesSomethingWithin = !isPage && (/\[projectId\].*\[/.test(pattern) || typeof body === "function");
      if (namesSomethingWithin) await check("administrator", isIdempotent ? 200 : 404, { projectId: otherProjectId });
    }
    if (method === "POST" && /\/runs(\/refresh)?$/.test(pattern)) await runsEnded();

    // The least and the most of those who are blind.
    const leastBlind = BLIND[least] ?? BLIND.annotator;
    for (const who of new Set([leastBlind, BLIND.owner])) {
      if (blind !== "open") await check(who, isPage ? 200 : 423);
      if (blind !== "own layer") continue;
      await check(who, 423, { layerId: seats.colleague });
      await check(who, status, { layerId: seats[who] });
    }
    if (blind === "open" && !["anyone", "administrator"].includes(least)) {
      await check(leastBlind, status);
      // What only curators and owners do, such as removing someone, may not work a second time.
      if (["curator", "owner"].includes(least)) continue;
    }
    await check(allowed, status);
  }
  expect(faults).toEqual([]);
});
