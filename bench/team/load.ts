import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "@etymon/judgments/command";
import type { Replica } from "@etymon/judgments/log/replica";
import type { Member } from "@etymon/judgments/member";
import type { Actor } from "@etymon/server/access/require-role";
import type { SyncRequest } from "@etymon/server/layers/sync-layer";
import type { Annotator } from "./annotator";

const level = "word";

export interface Save {
  commandId: string;
  by: Annotator;
  /** When the person made the edit. Times count from here, so one that waits behind a slow save is slow too. */
  madeAt: number;
  answeredAt: number;
  isRefused: boolean;
}

/** Two edits for each proposal. Half are accepted and given a protoform; the rest meet the other common edits. */
function editsOf(members: Member[], turn: number, author: Actor): Command[] {
  const [first, ...rest] = members;
  if (turn % 2 === 0) {
    return [
      { type: "accept", level, groups: [members], lift: true },
      { type: "annotate", set: { level, member: first }, protoform: `*${turn}` },
    ];
  }
  const writtenAt = new Date().toISOString();
  return turn % 4 === 1
    ? [
        { type: "unsure", level, members },
        { type: "reject", level, members },
      ]
    : [
        { type: "comment", level, members, setId: null, text: "The first is a loan.", author, writtenAt },
        { type: "split", level, kept: rest, moved: [first] },
      ];
}

/** Decides a command as the browser would. The function that it gives sends it. */
export function prepare(by: Annotator, replica: Replica, command: Command, whereabouts?: SyncRequest["whereabouts"]) {
  const commandId = crypto.randomUUID();
  const { diff, refusal } = replica.decide(commandId, command);
  if (refusal) throw new Error(`The benchmark made an edit that is refused: ${refusal.reason}`);
  const edit = { commandId, command, diff };
  const body = JSON.stringify({ since: replica.sequence, edits: [edit], whereabouts, listening: true });
  async function send(madeAt: number): Promise<Save> {
    const { refusals } = await by.sync(body);
    return { commandId, by, madeAt, answeredAt: performance.now(), isRefused: commandId in refusals };
  }
  return { edit, send };
}

/** Makes an edit a second from `start` on, and with each claims the next proposals, as the queue does. */
export async function annotate(by: Annotator, replica: Replica, groups: Member[][], start: number, seconds: number) {
  const saves: Save[] = [];
  for (let second = 0; second < seconds; second++) {
    const [madeAt, turn] = [start + 1000 * second, Math.floor(second / 2)];
    await sleep(Math.max(0, madeAt - performance.now()));
    const wanted = groups.slice(turn, turn + 11).map(([first]) => `${level} ${first}`);
    const command = editsOf(groups[turn], turn, by.actor)[second % 2];
    const { edit, send } = prepare(by, replica, command, { tabId: by.tabId, spot: wanted[0], wanted });
    replica.queue(edit);
    saves.push(await send(madeAt));
  }
  return saves;
}
