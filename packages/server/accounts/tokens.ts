import { z } from "zod";
import { NotFound } from "../access/errors";
import { type Actor, requireUuid } from "../access/require-role";
import { hashSecret, newSecret } from "../access/secrets";
import { db } from "../database/client";
import { textField } from "../database/text-field";

export const newTokenSchema = z.object({ name: textField(100).min(1) });

export type NewToken = Awaited<ReturnType<typeof createToken>>;
export type ListedToken = Awaited<ReturnType<typeof listTokens>>[number];

/** The token is given this once; only its hash is stored. Its prefix tells whoever finds it what it opens. */
export async function createToken(actor: Actor, { name }: z.infer<typeof newTokenSchema>) {
  const token = `etymon_${newSecret()}`;
  const { id } = await db().apiToken.create({ data: { userId: actor.id, name, secretHash: hashSecret(token) } });
  return { id, name, token };
}

export async function listTokens(actor: Actor) {
  const tokens = await db().apiToken.findMany({ where: { userId: actor.id }, orderBy: { createdAt: "desc" } });
  return tokens.map(({ id, name, createdAt, usedAt }) => ({
    id,
    name,
    createdAt: createdAt.toISOString(),
    usedAt: usedAt?.toISOString() ?? null,
  }));
}

export async function revokeToken(actor: Actor, tokenId: string) {
  const { count } = await db().apiToken.deleteMany({ where: { id: requireUuid(tokenId), userId: actor.id } });
  if (!count) throw new NotFound();
}

/** Who sent a request, by its token. */
export async function findBearer(headers: Headers): Promise<Actor | null> {
  const token = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  if (!token) return null;
  const [used] = await db().apiToken.updateManyAndReturn({
    where: { secretHash: hashSecret(token) },
    data: { usedAt: new Date() },
    select: { user: { select: { id: true, name: true } } },
  });
  return used?.user ?? null;
}
