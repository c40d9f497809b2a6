import { wordingOf } from "@etymon/engine/input-error";
import type { Wording } from "@etymon/engine/wording";
import { UNEXPECTED } from "@etymon/server/access/errors";
import { ownOrigins } from "@etymon/server/access/own-origins";
import type { Actor } from "@etymon/server/access/require-role";
import { findActor } from "@etymon/server/accounts/auth";
import { findBearer } from "@etymon/server/accounts/tokens";
import { diagnose, TROUBLES } from "@etymon/server/database/trouble";
import { log } from "@etymon/server/log";
import { z } from "zod";

const STATUS_OF_ERROR: Record<string, number> = {
  InputError: 400,
  Forbidden: 403,
  NotFound: 404,
  Conflict: 409,
  Blinded: 423,
  TooManyTries: 429,
};
const STATUS_OF_TROUBLE = { away: 503, full: 507 };
const PRIVATE = { "Cache-Control": "no-store" };

/** Compressing a large answer takes longer than sending it within one machine. Next leaves these as they are. */
const PRIVATE_AS_IS = { "Cache-Control": "no-store, no-transform" };
/** Of the page that asks, since a proxy may give every request a local `Host`. */
const LOCAL_PAGE = /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

const SIGN_IN = { en: "Sign in first.", es: "Inicie sesión primero." };
const NO_TOKEN = {
  en: "Send a valid token as `Authorization: Bearer TOKEN`.",
  es: "Envíe un token válido como `Authorization: Bearer TOKEN`.",
};
const CROSS_SITE = { en: "Requests from other sites are refused.", es: "No se admiten peticiones de otros sitios." };

const failure = (status: number, wording: Wording) =>
  Response.json({ message: wording.en, wording }, { status, headers: PRIVATE });

async function describe(error: unknown, request: Request): Promise<Response> {
  if (error instanceof z.core.$ZodError) {
    const issues = z.prettifyError(error);
    return failure(400, { en: issues, es: `Hay un valor que no se admite:\n${issues}` });
  }
  if (error instanceof Error && STATUS_OF_ERROR[error.name]) {
    return failure(STATUS_OF_ERROR[error.name], wordingOf(error));
  }
  // Leaving a page cuts off the bodies of its requests, which is nobody's fault.
  const isCutOff = request.signal.aborted && (error as NodeJS.ErrnoException | null)?.code === "ECONNRESET";
  if (!isCutOff) log.error(error, "A request failed");
  const trouble = await diagnose(error);
  return trouble ? failure(STATUS_OF_TROUBLE[trouble], TROUBLES[trouble]) : failure(500, UNEXPECTED);
}

/**
 * Browsers name the page that sent a request in `Origin`; other programs send none, and have no cookie to misuse. An
 * image or a script comes without it, and with our cookie if its page is on another port of this host.
 */
function isCrossSite({ headers }: Request): boolean {
  const origin = headers.get("origin");
  const isEmbedded = headers.get("sec-fetch-site")?.endsWith("-site") && headers.get("sec-fetch-dest") !== "document";
  return isEmbedded || (origin !== null && !ownOrigins(headers).includes(origin));
}

/** A route that needs no session. The handler's value is sent as JSON, and its errors as messages with a status. */
export function openRoute<Params>(handler: (request: Request, params: Params) => Promise<unknown>) {
  return async (request: Request, context: { params: Promise<Params> }): Promise<Response> => {
    try {
      if (isCrossSite(request)) return failure(403, CROSS_SITE);
      const answer = await handler(request, await context.params);
      const headers = LOCAL_PAGE.test(request.headers.get("referer") ?? "") ? PRIVATE_AS_IS : PRIVATE;
      return answer instanceof Response ? answer : Response.json(answer ?? null, { headers });
    } catch (error) {
      return describe(error, request);
    }
  };
}

function routeFor(identify: (headers: Headers) => Promise<Actor | null>, refusal: Wording) {
  return <Param extends string = never>(
    handler: (call: { actor: Actor; request: Request } & Record<Param, string>) => Promise<unknown>,
  ) =>
    openRoute<Record<Param, string>>(async (request, params) => {
      const actor = await identify(request.headers);
      return actor ? handler({ ...params, actor, request }) : failure(401, refusal);
    });
}

/** A route for people who are signed in. What each may do is for the use case to check. */
export const route = routeFor(findActor, SIGN_IN);

/** A route of the documented API. It takes a personal token, and no other route does. */
export const tokenRoute = routeFor(findBearer, NO_TOKEN);
