import { expect, test } from "vitest";
import { sharedUrls } from "./shared-urls";

const v4 = (address, internal = false) => ({ family: "IPv4", address, internal });
const OFFLINE = { lo: [v4("127.0.0.1", true)], eth0: [v4("169.254.7.7")] };
const ONLINE = {
  ...OFFLINE,
  docker0: [v4("198.51.100.1")],
  wlan0: [{ family: "IPv6", address: "2001:db8::1", internal: false }, v4("192.0.2.10")],
};
const SHARING = { HOST: "0.0.0.0" };

test.for([
  [
    "a real network comes before a virtual one",
    SHARING,
    ONLINE,
    ["http://192.0.2.10:3000", "http://198.51.100.1:3000"],
  ],
  ["a machine on no network has no address", SHARING, OFFLINE, []],
  ["a server on loopback offers no other address", { PORT: "4000" }, ONLINE, ["http://127.0.0.1:4000"]],
  ["a configured address wins", { ...SHARING, ETYMON_URL: "https://e.example.org" }, ONLINE, ["https://e.example.org"]],
])("%s", ([, environment, interfaces, urls]) => {
  expect(sharedUrls(environment, () => interfaces)).toEqual(urls);
});
