// `npm run build [STEP...]`: runs the named steps, or all of them, skipping those whose inputs are unchanged.
import { filesUnder, runStep } from "./step.js";
import { node } from "./steps/node.js";
import { prisma } from "./steps/prisma.js";
import { assets, web } from "./steps/web.js";

const steps = [prisma, node, assets, web].filter((step) => filesUnder(step.inputs[0]).length > 0);
const names = process.argv.slice(2);
for (const step of steps) if (names.length === 0 || names.includes(step.name)) await runStep(step);
