// Next believes an X-Forwarded-For that the client sent, and sign-in is limited by that address. So each request's
// header is put right before Next sees it.
import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";

/** Etymon itself speaks no TLS, so an https address means a proxy, which puts the client last in the header. */
const isBehindProxy = /^https:/i.test(process.env.ETYMON_URL ?? "");

subscribe("http.server.request.start", (message) => {
  const { headers, socket } = (message as { request: IncomingMessage }).request;
  const forwarded = isBehindProxy && headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim();
  headers["x-forwarded-for"] = forwarded || socket.remoteAddress;
});
