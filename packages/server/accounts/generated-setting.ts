import { newSecret } from "../access/secrets";
import { db } from "../database/client";

/** A random value that is made once and then shared by every process of the installation. */
export async function generatedSetting(name: string): Promise<string> {
  const value = newSecret();
  await db().setting.createMany({ data: { name, value }, skipDuplicates: true });
  return (await db().setting.findUniqueOrThrow({ where: { name } })).value;
}
