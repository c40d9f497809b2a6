import { expect, test } from "vitest";
import { readConfig } from "./config";

test("by default it serves this machine alone, and empty variables count as unset", () => {
  expect(readConfig({ HOST: "", DATABASE_URL: "", ETYMON_URL: "" })).toMatchObject({
    host: "127.0.0.1",
    url: "http://127.0.0.1:3000",
    databaseUrl: undefined,
  });
});

test.each([
  [{ HOST: "0.0.0.0", PORT: "8080" }, "http://127.0.0.1:8080"],
  [{ HOST: "::" }, "http://[::1]:3000"],
  [{ HOST: "0.0.0.0", ETYMON_URL: "https://Etymon.example.org/" }, "https://etymon.example.org"],
])("links for %o use %s", (environment, url) => {
  expect(readConfig(environment).url).toBe(url);
});

test("names every setting that is wrong, in one message", () => {
  const read = () => readConfig({ PORT: "70000", DATABASE_URL: "mysql://db", ETYMON_URL: "etymon.example.org" });
  expect(read).toThrow(/DATABASE_URL must look like.*\nPORT must be a number.*\nETYMON_URL must look like/);
  expect(() => readConfig({ ETYMON_URL: "https://example.org/etymon" })).toThrow("must have no path");
});
