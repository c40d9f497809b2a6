import { expect, test } from "vitest";
import { db } from "../database/client";
import { getAccount, resetPassword } from "./administer";
import { findActor, findSessionId, handleAuthRequest } from "./auth";
import { changePassword } from "./change-password";
import { createAccount } from "./create-account";

const PASSWORD = "the first password";
let clients = 0;

async function account(administrator = false) {
  const email = `${crypto.randomUUID()}@example.org`;
  return { ...(await createAccount(db(), { name: "Person", email, password: PASSWORD }, { administrator })), email };
}

/** Each from an address of its own. */
async function signIn(email, password = PASSWORD) {
  const headers = { "content-type": "application/json", "x-forwarded-for": `192.0.2.${++clients}` };
  const request = { method: "POST", headers, body: JSON.stringify({ email, password }) };
  const answer = await handleAuthRequest(new Request("http://127.0.0.1:3000/api/auth/sign-in/email", request));
  return { status: answer.status, headers: new Headers({ cookie: answer.headers.getSetCookie()[0]?.split(";")[0] }) };
}

test("changing a password needs the old one, and ends the other sessions", async () => {
  const person = await account();
  const [here, there] = [await signIn(person.email), await signIn(person.email)];
  const password = "the second password";
  await expect(changePassword(person, { current: "a guess", password })).rejects.toMatchObject({ name: "Forbidden" });
  await changePassword(person, { current: PASSWORD, password }, await findSessionId(here.headers));
  expect([await findActor(here.headers), await findActor(there.headers)]).toMatchObject([{ id: person.id }, null]);
  expect([await signIn(person.email), await signIn(person.email, password)]).toMatchObject([
    { status: 401 },
    { status: 200 },
  ]);
});

test("only an administrator resets a password, which ends every session", async () => {
  const [administrator, person] = [await account(true), await account()];
  const { headers } = await signIn(person.email);
  expect((await getAccount(person)).others).toEqual([]);
  for (const actor of [person, administrator]) {
    await expect(resetPassword(actor, administrator.id)).rejects.toMatchObject({ name: "Forbidden" });
  }
  const { password } = await resetPassword(administrator, person.id);
  expect(await findActor(headers)).toBeNull();
  expect((await signIn(person.email, password)).status).toBe(200);
});

test("an account takes ten guesses a minute, from any addresses and in any letter case", {
  timeout: 60_000,
}, async () => {
  const person = await account();
  const emails = Array.from({ length: 12 }, (_, i) => (i % 2 ? person.email : person.email.toUpperCase()));
  const guesses = await Promise.all(emails.map((email) => signIn(email, "only a guess")));
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  expect((await signIn(person.email)).status).toBe(429);
  await expect(changePassword(person, { current: PASSWORD, password: PASSWORD })).rejects.toMatchObject({
    name: "TooManyTries",
  });
  await db().passwordTries.updateMany({ data: { since: new Date(Date.now() - 61_000) } });
  expect((await signIn(person.email)).status).toBe(200);
});
