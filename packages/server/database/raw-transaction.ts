import type { PoolClient } from "pg";
import { pool } from "./client";

/** A transaction on the driver itself, for blobs and pages that Prisma would copy. `mode` follows BEGIN. */
export async function rawTransaction(work: (client: PoolClient) => Promise<void>, mode = ""): Promise<void> {
  const client = await pool().connect();
  try {
    await client.query(`BEGIN ${mode}`);
    await work(client);
    await client.query("COMMIT");
    client.release();
  } catch (error) {
    // Closing the connection rolls the transaction back.
    client.release(true);
    throw error;
  }
}
