import type { Transaction } from "../database/client";

/** Makes the transaction wait for, and then hold back, imports and other changes to the project's languages or runs. */
export async function lockProject(tx: Transaction, projectId: string): Promise<void> {
  await tx.$queryRaw`SELECT 1 FROM "Project" WHERE "id" = ${projectId}::uuid FOR NO KEY UPDATE`;
}
