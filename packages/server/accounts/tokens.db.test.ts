import { expect, test } from "vitest";
import { listSets } from "../api/list-sets";
import { db } from "../database/client";
import { openTab, person, projectWith } from "../testing/projects";
import { resetPasswordOf } from "./administer";
import { createToken, findBearer, listTokens, revokeToken } from "./tokens";

const bearer = ({ token }) => findBearer(new Headers({ authorization: `Bearer ${token}` }));

test("a token is not stored, and acts as its maker until it is revoked or their password is reset", async () => {
  const maker = await person();
  const [first, second] = [await createToken(maker, { name: "First" }), await createToken(maker, { name: "Second" })];
  expect(JSON.stringify(await db().apiToken.findMany())).not.toContain(first.token.slice(7));
  await expect(revokeToken(await person(), first.id)).rejects.toMatchObject({ name: "NotFound" });
  await revokeToken(maker, first.id);
  expect([await bearer(first), await bearer(second)]).toEqual([null, maker]);
  expect(await listTokens(maker)).toMatchObject([{ name: "Second", usedAt: expect.any(String) }]);
  expect(await listTokens(await person())).toEqual([]);
  await resetPasswordOf((await db().user.findUniqueOrThrow({ where: { id: maker.id } })).email);
  expect(await bearer(second)).toBeNull();
});

test("sets are listed a page at a time with their words, and a merged set once", async () => {
  const own = await projectWith(
    "DOCULECT\tFORM\tGLOSS\nA\tpata\tx\nB\tpada\tx\nC\tpat\tx\nD\tbat\tx\nA\tmano\ty\nB\tmanu\ty\n",
  );
  const tab = await openTab(own.owner, own);
  await tab.give({
    type: "accept",
    groups: [
      [1, 2],
      [3, 4],
      [5, 6],
    ],
  });
  await tab.give({
    type: "merge",
    groups: [
      [1, 2],
      [3, 4],
    ],
  });
  const page = (offset, level = "word") => listSets(own.owner, own.projectId, { level, offset, limit: 1 });
  const pages = [await page(0), await page(1)];
  expect(
    pages.map(({ total, sets }) => `${total}: ${sets.flatMap(({ words }) => words.map(({ form }) => form))}`).sort(),
  ).toEqual(["2: mano,manu", "2: pata,pada,pat,bat"]);
  expect((await page(0, "root")).total).toBe(0);
  await expect(listSets(await person(), own.projectId, {})).rejects.toMatchObject({ name: "NotFound" });
});
