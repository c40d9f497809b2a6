import { expect, test } from "vitest";
import { requireRole } from "../access/require-role";
import { db } from "../database/client";
import { readJudges } from "../exports/read-judges";
import { member, openTab, person, projectWith } from "../testing/projects";
import { changeRole } from "./change-role";
import { getTeam } from "./get-team";
import { invite, revokeInvitation } from "./invite";
import { joinProject, joinWithNewAccount, readInvitation } from "./join-project";
import { removeMember } from "./remove-member";

const project = () => projectWith("DOCULECT\tFORM\tGLOSS\nA\tpata\tfoot\nB\tpada\tfoot\n");
const STUDENT = { label: "Student", role: "annotator" };
const account = (token, email = `${crypto.randomUUID()}@example.org`) => ({
  token,
  email,
  name: "New",
  password: "long enough",
});
const outcome = (promise) =>
  promise.then(
    () => "done",
    (error) => error.name,
  );

test("a link admits one person, however many use it at once, and is not stored", async () => {
  const { owner, projectId } = await project();
  const { token } = await invite(owner, projectId, STUDENT);
  expect(JSON.stringify(await db().invitation.findMany())).not.toContain(token);
  expect(await readInvitation({ token })).toEqual({ project: "Test", inviter: "Owner", role: "annotator" });

  const outcomes = await Promise.all([1, 2, 3].map(() => outcome(joinWithNewAccount(account(token)))));
  expect(outcomes.sort()).toEqual(["NotFound", "NotFound", "done"]);
  expect(await db().user.findMany({ where: { name: "New" } })).toMatchObject([{ administrator: false }]);
  expect(await getTeam(owner, projectId)).toMatchObject({ members: [{ role: "annotator" }, {}], invitations: [] });
});

test("neither a member nor a taken email spends a link, and an existing account does", async () => {
  const { owner, projectId } = await project();
  const link = await invite(owner, projectId, STUDENT);
  await joinProject(owner, link);
  expect(await requireRole(owner, projectId, "viewer")).toBe("owner");
  const colleague = await person();
  const { email } = await db().user.findUniqueOrThrow({ where: { id: colleague.id } });
  expect(await outcome(joinWithNewAccount(account(link.token, email)))).toBe("Conflict");
  await joinProject(colleague, link);
  expect(await requireRole(colleague, projectId, "viewer")).toBe("annotator");
  expect(await outcome(joinProject(await person(), link))).toBe("NotFound");
});

test("a link dies when it expires, is revoked, or its maker stops being an owner", async () => {
  const { owner, projectId } = await project();
  const [demoted, removed] = [await member(projectId, "owner"), await member(projectId, "owner")];
  const [kept, ...links] = await Promise.all(
    [owner, owner, owner, demoted, removed].map((by) => invite(by, projectId, STUDENT)),
  );
  await db().invitation.update({ where: { id: links[0].id }, data: { expiresAt: new Date(Date.now() - 1) } });
  await revokeInvitation(owner, projectId, links[1].id);
  await changeRole(owner, projectId, demoted.id, { role: "curator" });
  await removeMember(owner, projectId, removed.id);
  for (const link of links) expect(await outcome(joinProject(removed, link))).toBe("NotFound");
  expect((await getTeam(owner, projectId)).invitations).toMatchObject([{ id: kept.id }]);
});

test("a project keeps an owner, even when two step down at once", async () => {
  const { owner, projectId } = await project();
  expect(await outcome(removeMember(owner, projectId, owner.id))).toBe("Conflict");
  const second = await member(projectId, "owner");
  const leaving = [
    removeMember(owner, projectId, owner.id),
    changeRole(second, projectId, second.id, { role: "viewer" }),
  ];
  expect((await Promise.all(leaving.map(outcome))).sort()).toEqual(["Conflict", "done"]);
});

test("a removed member's open tab is refused, and their judgments keep their name", async () => {
  const own = await project();
  const student = await member(own.projectId, "annotator", "Student");
  const tab = await openTab(student, own);
  await tab.give({ type: "accept", groups: [[1, 2]] });
  await removeMember(own.owner, own.projectId, student.id);
  expect(await outcome(tab.sync())).toBe("NotFound");
  expect(await readJudges(own.layerId, 1)).toMatchObject([{ name: "Student" }]);
});

test("a curator sees no emails or invitations, changes nobody's role, and may leave", async () => {
  const { owner, projectId } = await project();
  const curator = await member(projectId, "curator");
  const { id } = await invite(owner, projectId, STUDENT);
  expect(await getTeam(curator, projectId)).toMatchObject({
    members: [{ email: null }, { email: null }],
    invitations: [],
  });
  expect(await outcome(invite(curator, projectId, STUDENT))).toBe("Forbidden");
  expect(await outcome(revokeInvitation(curator, projectId, id))).toBe("Forbidden");
  expect(await outcome(changeRole(curator, projectId, curator.id, { role: "owner" }))).toBe("Forbidden");
  expect(await outcome(removeMember(curator, projectId, owner.id))).toBe("Forbidden");
  await removeMember(curator, projectId, curator.id);
  expect(await outcome(getTeam(curator, projectId))).toBe("NotFound");
});
