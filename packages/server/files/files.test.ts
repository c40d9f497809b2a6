import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkOutput, writeOutput } from "./files";

test("a write that fails midway leaves the earlier file, and nothing else", async () => {
  const folder = mkdtempSync(join(tmpdir(), "etymon-files-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const out = join(folder, "sets.tsv");
  function* failing() {
    yield Buffer.from("half");
    throw new Error("no space left");
  }
  await writeOutput(out, "whole");
  await expect(writeOutput(out, failing())).rejects.toThrow("no space left");
  expect([readdirSync(folder), readFileSync(out, "utf8")]).toEqual([["sets.tsv"], "whole"]);
});

test("a link, such as /dev/stdout, is written through", async () => {
  const folder = mkdtempSync(join(tmpdir(), "etymon-files-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync("sets.tsv", join(folder, "link"));
  await writeOutput(join(folder, "link"), "whole");
  expect(readFileSync(join(folder, "sets.tsv"), "utf8")).toBe("whole");
});

test("an output that is a folder, or lies in none, is refused before any work", async () => {
  await expect(checkOutput(tmpdir(), [])).rejects.toThrow("it is a folder");
  await expect(checkOutput(join(import.meta.filename, "sets.tsv"), [])).rejects.toThrow("no such folder");
  await checkOutput(tmpdir(), [], "folder");
});
