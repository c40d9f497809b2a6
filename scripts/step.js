import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./run.js";

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} title what the user reads while it runs
 * @property {string[]} inputs files and folders, from the root of the checkout
 * @property {string} output a file or folder that exists once the step has run
 * @property {() => void | Promise<void>} run
 */

/** Tests, and what the build itself writes among the sources. */
const NOT_AN_INPUT =
  /(^|\/)(node_modules|\.next|generated|testing|next-env\.d\.ts)$|^apps\/web\/public$|\.(test\.tsx?|tsbuildinfo)$/;

/**
 * Runs a step unless it has already run on the same inputs.
 * @param {Step} step
 */
export async function runStep({ name, title, inputs, output, run }) {
  const stamp = join(root, "node_modules", ".cache", "etymon", name);
  const current = fingerprint(inputs);
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  console.log(`${title}…`);
  rmSync(stamp, { force: true });
  await run();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}

/** @param {string[]} inputs */
function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder)) hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/**
 * @param {string} path from the root of the checkout, with forward slashes
 * @returns {string[]}
 */
export function filesUnder(path) {
  const stats = NOT_AN_INPUT.test(path) ? undefined : statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}
