import { buffer } from "node:stream/consumers";
import { downloadExport } from "../exports/get-export";
import { performExport } from "../exports/perform-export";
import { exportSchema, startExport } from "../exports/start-export";

export const TOTONACAN = [
  "DOCULECT\tFORM\tGLOSS",
  ...[
    ["chichi", "perro"],
    ["kiwi", "árbol"],
    ["makan", "mano"],
    ["skiti", "pez"],
  ].flatMap(([form, gloss]) => ["Alto", "Bajo", "Costa"].map((language) => `${language}\t${form}\t${gloss}`)),
].join("\n");

export async function downloaded(actor, projectId: string, exportId: string) {
  const { chunks, ...file } = await downloadExport(actor, projectId, exportId);
  return { ...file, bytes: await buffer(chunks) };
}

export async function exported({ owner, projectId }, options = {}) {
  const { id } = await startExport(owner, projectId, exportSchema.parse({ level: "word", ...options }));
  await performExport(id);
  return { id, ...(await downloaded(owner, projectId, id)) };
}
