import { networkInterfaces } from "node:os";
import { localUrl, readConfig } from "../config";

/** Adapters of containers, virtual machines and tunnels, which the laptop across the table is rarely on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|utun|tun|tap|wg|tailscale)/i;

/**
 * The addresses to give to other people, the likeliest first. A laptop moves between networks, so ask each time.
 * A server that listens only on loopback has just that address.
 */
export function sharedUrls(environment = process.env, interfaces = networkInterfaces): string[] {
  const { host, port, url } = readConfig(environment);
  if (environment.ETYMON_URL || !["0.0.0.0", "::"].includes(host)) return [url];
  return Object.entries(interfaces())
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ ...address, virtual: VIRTUAL.test(name) })))
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .sort((a, b) => Number(a.virtual) - Number(b.virtual))
    .map(({ address }) => localUrl(address, port));
}
