import type { Command } from "@etymon/judgments/command";
import { type Diff, entriesIn, setsIn } from "@etymon/judgments/diff";
import type { Judgments } from "@etymon/judgments/judgments";
import type { Transaction } from "../database/client";
import { fromJson, toJson } from "../database/json";
import { type Summary, summarise } from "./summary";

interface NewChange {
  layerId: string;
  sequence: number;
  command: Command;
  diff: Diff;
}

/** The columns by which the history lists a change that is about to be applied to these judgments. */
export async function fileChange(tx: Transaction, { layerId, sequence, command, diff }: NewChange, before: Judgments) {
  const subjects = { entryIds: entriesIn(diff), setIds: [...new Set(diff.flatMap(setsIn))] };
  if (command.type === "import") {
    const summary: Summary = { ...summarise(before, command), imported: { ...command, sets: subjects.setIds.length } };
    return { ...subjects, origin: sequence, summary: toJson(summary) };
  }
  if (command.type !== "revert") return { ...subjects, origin: sequence, summary: toJson(summarise(before, command)) };
  const target = await tx.change.findUniqueOrThrow({
    where: { layerId_commandId: { layerId, commandId: command.commandId } },
    select: { origin: true, summary: true },
  });
  const summary = fromJson<Summary>(target.summary);
  const effect: Summary["effect"] = summary.effect === "undone" ? "restored" : "undone";
  return { ...subjects, origin: target.origin, summary: toJson({ ...summary, effect }) };
}
