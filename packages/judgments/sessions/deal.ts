import { sumBy } from "@etymon/engine/basics/arithmetic";
import { seededDraw, shuffle } from "@etymon/engine/basics/random";

/** What one person holds. Items are named by their numbers, from 1. */
export interface Hand {
  /** These never move. */
  judged: number[];
  waiting: number[];
  /** Whether they can still be given work. */
  working: boolean;
}

interface Player {
  holds: Set<number>;
  waiting: Set<number>;
  /** How many items they have in common with each of the others. */
  shared: Map<Player, number>;
}

const sharedBy = (a: Player, b: Player) => a.shared.get(b) ?? 0;

/** The first with the least cost, where a cost's later numbers only break ties. */
function cheapest<Choice>(choices: Iterable<Choice>, costOf: (choice: Choice) => [number, number]): Choice | undefined {
  let best: { choice: Choice; cost: [number, number] } | undefined;
  for (const choice of choices) {
    const cost = costOf(choice);
    if (!best || (cost[0] - best.cost[0] || cost[1] - best.cost[1]) < 0) best = { choice, cost };
  }
  return best?.choice;
}

class Table {
  private readonly holders = new Map<number, Player[]>();

  holdersOf = (item: number) => this.holders.get(item) ?? [];

  give(item: number, player: Player, { judged = false } = {}) {
    this.count(item, player, 1);
    this.holders.set(item, [...this.holdersOf(item), player]);
    player.holds.add(item);
    if (!judged) player.waiting.add(item);
  }

  take(item: number, player: Player) {
    this.holders.set(
      item,
      this.holdersOf(item).filter((holder) => holder !== player),
    );
    this.count(item, player, -1);
    player.holds.delete(item);
    player.waiting.delete(item);
  }

  private count(item: number, player: Player, step: number) {
    for (const other of this.holdersOf(item)) {
      player.shared.set(other, sharedBy(player, other) + step);
      other.shared.set(player, sharedBy(player, other));
    }
  }
}

/** Finds an item its missing judges: people who have shared least so far, and of those the least busy. */
function fill(table: Table, item: number, judges: number, players: Player[]) {
  if (judges > 1 && !table.holdersOf(item).length) {
    const pairs = players.flatMap((a, i) => players.slice(i + 1).map((b) => [a, b]));
    const pair = cheapest(pairs, ([a, b]) => [sharedBy(a, b), a.waiting.size + b.waiting.size]);
    for (const player of pair ?? []) table.give(item, player);
  }
  while (table.holdersOf(item).length < judges) {
    const free = players.filter((player) => !player.holds.has(item));
    const shared = (player: Player) => sumBy(table.holdersOf(item), (other) => sharedBy(player, other));
    const next = cheapest(free, (player) => [shared(player), player.waiting.size]);
    if (!next) return;
    table.give(item, next);
  }
}

/** How many of a person's items are weighed for each one that moves. */
const WEIGHED = 24;

/** Moves an item if one can go: best, one that is no pair's last, and whose move evens out how much the pairs share. */
function pass(table: Table, busy: Player, idle: Player): boolean {
  const movable: number[] = [];
  const seen: number[] = [];
  for (const item of busy.waiting) {
    seen.push(item);
    if (!idle.holds.has(item) && movable.push(item) === WEIGHED) break;
  }
  // To the back, so that the next move weighs others.
  for (const item of seen) {
    busy.waiting.delete(item);
    busy.waiting.add(item);
  }
  const item = cheapest(movable, (item) => {
    const cost: [number, number] = [0, 0];
    for (const other of table.holdersOf(item)) {
      if (other === busy) continue;
      if (sharedBy(busy, other) === 1) cost[0]++;
      cost[1] += sharedBy(idle, other) + 1 - sharedBy(busy, other);
    }
    return cost;
  });
  if (item === undefined) return false;
  table.take(item, busy);
  table.give(item, idle);
  return true;
}

/** Passes items from the busiest to those with at least two fewer, and says whether any moved. */
function relieve(table: Table, players: Player[]): boolean {
  const stuck = new Map(players.map((player) => [player, new Set<Player>()]));
  function passOne(): boolean {
    const byLoad = players.toSorted((a, b) => a.waiting.size - b.waiting.size);
    for (const busy of byLoad.toReversed()) {
      for (const idle of byLoad) {
        if (idle.waiting.size + 1 >= busy.waiting.size) break;
        if (stuck.get(busy)?.has(idle)) continue;
        if (pass(table, busy, idle)) return true;
        stuck.get(busy)?.add(idle);
      }
    }
    return false;
  }
  let hasMoved = false;
  while (passOne()) hasMoved = true;
  return hasMoved;
}

/**
 * Gives each hand's item numbers after a deal, the first or a later one. Item N goes to `judges[N - 1]` people, or to as
 * many as there are. Those who still work end with about as much waiting as each other, and with items in common.
 */
export function deal(judges: number[], hands: Hand[], seed: number): number[][] {
  const table = new Table();
  const players = hands.map((hand) => {
    const player: Player = { holds: new Set(), waiting: new Set(), shared: new Map() };
    for (const item of hand.judged) table.give(item, player, { judged: true });
    for (const item of hand.working ? hand.waiting : []) table.give(item, player);
    return player;
  });
  const working = shuffle(
    players.filter((_, i) => hands[i].working),
    seededDraw(seed),
  );
  // Items for one judge come last, and fill the gaps that the shared ones leave.
  const items = judges.map((_, i) => i + 1).sort((a, b) => judges[b - 1] - judges[a - 1]);
  for (const item of items) fill(table, item, judges[item - 1], working);
  // A move can free an item for a pair that had none to pass.
  while (relieve(table, working));
  return players.map(({ holds }) => [...holds].sort((a, b) => a - b));
}
