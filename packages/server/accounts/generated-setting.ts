import { randomBytes } from "node:crypto";
import { db } from "../database/client";

/** A random value that is made once and then shared by every process of the installation. */
export async function generatedSetting(name: string): Promise<string> {
  const value = randomBytes(32).toString("base64url");
  await db().setting.createMany({ data: { name, value }, skipDuplicates: true });
  return (await db().setting.findUniqueOrThrow({ where: { name } })).value;
}
