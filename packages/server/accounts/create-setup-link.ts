import { readConfig } from "../config";
import { db } from "../database/client";
import { generatedSetting } from "./generated-setting";

export const SETUP_TOKEN = "setup-token";

export const hasAccounts = async () => (await db().user.findFirst({ select: { id: true } })) !== null;

/** The one-time link that makes the first account, or null once there is one. */
export async function createSetupLink(): Promise<string | null> {
  if (await hasAccounts()) return null;
  // After the "#", the token stays out of proxies' logs.
  return `${readConfig().url}/setup#${await generatedSetting(SETUP_TOKEN)}`;
}
