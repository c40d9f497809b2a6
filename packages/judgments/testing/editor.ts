import { expect } from "vitest";
import { commandSchema } from "../command";
import { decide } from "../decide";
import { invert } from "../diff";
import { Judgments } from "../judgments";
import { undoStacks } from "../log/history";
import { packLayer, unpackLayer } from "../log/packed-layer";
import { byId } from "../rows";

export const stateOf = (judgments) => Object.values(judgments.snapshot()).map((rows) => rows.toSorted(byId));

/** Gives commands to one layer, and checks that each edit survives JSON and packing, ignores row order and has an inverse. */
export function editor(judgments = new Judgments(), person = 0) {
  const edits = [];
  const give = (input) => {
    const command = commandSchema.parse({ level: "word", ...input });
    const commandId = `00000000-0000-4000-800${person}-${String(edits.length).padStart(12, "0")}`;
    const order = { commandId, command, target: edits.find((edit) => edit.commandId === command.commandId)?.diff };
    const before = stateOf(judgments);
    const decision = decide(judgments, order);
    expect(stateOf(judgments)).toEqual(before);

    const reversed = Object.entries(judgments.snapshot()).map(([table, rows]) => [table, rows.toReversed()]);
    const twin = new Judgments(JSON.parse(JSON.stringify(Object.fromEntries(reversed))));
    expect(decide(twin, JSON.parse(JSON.stringify(order)))).toEqual(decision);
    if (decision.refusal) return decision.refusal;

    twin.apply(decision.diff);
    twin.apply(invert(decision.diff));
    expect(stateOf(twin)).toEqual(before);
    judgments.apply(decision.diff);
    expect(stateOf(unpackLayer(JSON.parse(JSON.stringify(packLayer(judgments)))))).toEqual(stateOf(judgments));
    edits.push({ commandId, command, diff: decision.diff });
    return null;
  };
  const revertTop = (intent) => give({ type: "revert", intent, commandId: undoStacks(edits)[intent].at(-1).commandId });
  return {
    judgments,
    edits,
    give,
    undo: () => revertTop("undo"),
    redo: () => revertTop("redo"),
    /** The sets that have members, as "1 2 | 3 4". */
    sets: () =>
      [...judgments.rows.sets.keys()]
        .map((id) => judgments.membersOf(id).join(" "))
        .filter(Boolean)
        .sort()
        .join(" | "),
    separated: (a, b) => judgments.separationsWithin("word", [a, b]).length > 0,
  };
}
