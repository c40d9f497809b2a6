// Failures of the machinery around us, which are neither the user's fault nor a bug.
import { statfs } from "node:fs/promises";
import { join } from "node:path";
import type { Wording } from "@etymon/engine/wording";
import { readConfig } from "../config";

export type Trouble = "full" | "away";

export const TROUBLES: Record<Trouble, Wording> = {
  full: {
    en: "The disk that holds Etymon's data is full. What was saved before is safe. Free some space, then try again.",
    es: "El disco con los datos de Etymon está lleno. Lo ya guardado está a salvo. Libere espacio y vuelva a intentarlo.",
  },
  away: {
    en: "The connection to the database was lost. What was saved before is safe. Try again in a moment.",
    es: "Se perdió la conexión con la base de datos. Lo ya guardado está a salvo. Vuelva a intentarlo en un momento.",
  },
};

/** SQLSTATEs, Node's codes, and Prisma's. */
const CODES: Record<Trouble, RegExp> = {
  full: /^(53100|ENOSPC|EDQUOT)$/,
  away: /^(0800.|57P0[123]|53300|ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN|P10(01|08|17))$/,
};

/** The driver, and Prisma's adapter for it, give these no code. */
const DISCONNECTED =
  /^Connection terminated|is not queryable$|^timeout exceeded when trying to connect|^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/;

interface Failure {
  /** As another thread found it. */
  trouble?: Trouble;
  code?: unknown;
  originalCode?: unknown;
  message?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

export function troubleOf(error: unknown): Trouble | undefined {
  if (!error) return undefined;
  const { trouble, code, originalCode, message, cause, meta } = error as Failure;
  if (trouble) return trouble;
  if (CODES.full.test(String(originalCode ?? code))) return "full";
  if (CODES.away.test(String(originalCode ?? code)) || DISCONNECTED.test(String(message))) return "away";
  return troubleOf(meta?.driverAdapterError ?? cause);
}

const LOG_SEGMENT_BYTES = 16 << 20;

/** As `troubleOf`, but knows that a private PostgreSQL with no room for its log stops, and is then merely away. */
export async function diagnose(error: unknown): Promise<Trouble | undefined> {
  const trouble = troubleOf(error);
  if (trouble !== "away") return trouble;
  const disk = await statfs(join(/* turbopackIgnore: true */ readConfig().home, "postgres")).catch(() => undefined);
  return disk && disk.bavail * disk.bsize < LOG_SEGMENT_BYTES ? "full" : "away";
}
