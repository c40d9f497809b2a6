import type { Actor } from "@etymon/server/access/require-role";
import { findActor } from "@etymon/server/accounts/auth";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";

export const currentActor = cache(async () => findActor(await headers()));

/** Calls a use case for a page: a visitor is sent to sign in, and what the person may not see is not found. */
export async function asActor<Value>(action: (actor: Actor) => Promise<Value>): Promise<Value> {
  const actor = (await currentActor()) ?? redirect("/sign-in");
  try {
    return await action(actor);
  } catch (error) {
    if (error instanceof Error && ["NotFound", "Forbidden"].includes(error.name)) notFound();
    throw error;
  }
}
