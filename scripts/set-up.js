// Everything that this file imports runs in a fresh clone, so none of it may import a dependency at its top.
import { install } from "./install.js";
import { runStep } from "./step.js";
import { node } from "./steps/node.js";
import { prisma } from "./steps/prisma.js";
import { assets, web } from "./steps/web.js";

const STEPS = [prisma, node, assets, web];

/**
 * Installs, then runs the named build steps or all of them, skipping whatever is up to date.
 * @param {string[]} [names]
 */
export async function setUp(names = []) {
  const unknown = names.find((name) => !STEPS.some((step) => step.name === name));
  if (unknown) throw new Error(`There is no build step "${unknown}". Try ${STEPS.map(({ name }) => name).join(", ")}.`);
  install();
  for (const step of STEPS) if (names.length === 0 || names.includes(step.name)) await runStep(step);
}
