import { InputError } from "@etymon/engine/input-error";
import { NotFound } from "@etymon/server/access/errors";
import { log } from "@etymon/server/log";
import { expect, test, vi } from "vitest";
import { openRoute } from "./route";

const failWith = (error, signal?) =>
  openRoute(() => Promise.reject(error))(new Request("http://localhost/", { signal }), { params: Promise.resolve({}) });

test("a refusal is sent in both languages", async () => {
  const wording = { en: "No.", es: "Que no." };
  expect(await (await failWith(new InputError(wording))).json()).toEqual({ message: "No.", wording });
  expect((await (await failWith(new NotFound())).json()).wording.es).toMatch(/no existe/);
});

test("a request that the browser cut off is not logged, but a lost connection of ours is", async () => {
  const logged = vi.spyOn(log, "error").mockImplementation(() => {});
  const reset = Object.assign(new Error("aborted"), { code: "ECONNRESET" });
  await failWith(reset, AbortSignal.abort());
  expect(logged).not.toHaveBeenCalled();
  await failWith(reset);
  expect(logged).toHaveBeenCalledOnce();
});

test.for([
  ["http://127.0.0.1:3000/projects", "no-store, no-transform"],
  ["http://localhost.example.org/projects", "no-store"],
  ["https://etymon.example.org/projects", "no-store"],
])("an answer to %s is never stored, and is compressed only for another machine", async ([referer, expected]) => {
  const request = new Request("http://localhost/", { headers: { referer } });
  const response = await openRoute(async () => [])(request, { params: Promise.resolve({}) });
  expect(response.headers.get("cache-control")).toBe(expected);
});
