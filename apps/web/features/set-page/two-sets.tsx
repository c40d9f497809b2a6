import type { Member } from "@etymon/judgments/member";
import clsx from "clsx";
import { type DragEvent, useState } from "react";
import { buttonClass } from "@/ui/button";
import { KeyButton } from "@/ui/key-button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { useKeys } from "@/ui/use-keys";
import { useJudgments, useLayer } from "../layer/use-layer";
import { useCanJudge, useProject } from "../projects/use-project";
import { messages } from "./messages";
import { PickActions } from "./pick-actions";
import { merge, move } from "./set-commands";
import { NotesAndComments } from "./set-records";
import { SetHeading } from "./set-text";
import { SetWords } from "./set-words";
import type { OpenSet } from "./use-open-set";
import { usePicks } from "./use-picks";

const MOVE_KEYS = ["Shift+ArrowLeft", "Shift+ArrowRight"];

/** Two sets of one level side by side. Words go from one to the other by dragging, or by picking them and a key. */
export function TwoSets({ sets, onChooseOther }: { sets: [OpenSet, OpenSet]; onChooseOther(): void }) {
  const t = useMessages(messages);
  const layer = useLayer();
  const project = useProject();
  const canJudge = useCanJudge();
  const { judgments } = useJudgments();
  const picks = usePicks(sets);
  const [dragged, setDragged] = useState<{ from: number; members: Member[] }>();
  const [left, right] = sets;
  const merging = canJudge && merge(left, right.members);
  const mergeBoth = merging ? () => layer.give(merging) : undefined;
  useKeys({ J: mergeBoth });
  const areSeparated = judgments.separationsWithin(left.level, [...left.members, ...right.members]).length > 0;

  const moveTo = (side: number, members: Member[]) => move(sets[1 - side], sets[side], members);
  const dropOn = (side: number) => (dragged && dragged.from !== side ? moveTo(side, dragged.members) : null);
  const dragProps = (side: number, member: Member, form: string) => ({
    draggable: canJudge,
    className: clsx("py-0.5!", dragged?.from === side && dragged.members.includes(member) && "opacity-40"),
    onDragStart({ dataTransfer }: DragEvent) {
      dataTransfer.effectAllowed = "move";
      dataTransfer.setData("text/plain", form);
      const isPicked = picks.set === sets[side] && picks.members.includes(member);
      setDragged({ from: side, members: isPicked ? picks.members : [member] });
    },
    onDragEnd: () => setDragged(undefined),
  });
  function drop(event: DragEvent, side: number) {
    const command = dropOn(side);
    if (!command) return;
    event.preventDefault();
    setDragged(undefined);
    if (layer.give(command)) picks.clear();
  }

  const moves = MOVE_KEYS.map((name, side) => ({
    name,
    text: t.move[side],
    command: picks.set === sets[1 - side] ? moveTo(side, picks.members) : null,
  }));
  return (
    <>
      <div className="flex items-center gap-2">
        <p className="mr-auto text-muted">
          {canJudge && t.dragHint} {areSeparated && <span className="text-warning">{t.separated}</span>}
        </p>
        <KeyButton name="B" action={onChooseOther}>
          {t.changeOther}
        </KeyButton>
        {canJudge && (
          <KeyButton name="J" tone="primary" action={mergeBoth}>
            {t.merge}
          </KeyButton>
        )}
      </div>
      {canJudge && <PickActions picks={picks} more={moves} />}
      <div className="grid grid-cols-2 gap-x-5 gap-y-3">
        {sets.map((set, side) => (
          <section
            key={set.address}
            aria-label={t.sides[side]}
            className="row-span-4 grid min-w-0 grid-cols-1 grid-rows-subgrid"
            onDragOver={(event) => dropOn(side) && event.preventDefault()}
            onDrop={(event) => drop(event, side)}
          >
            <header className="flex items-center gap-2">
              <SetHeading set={set} />
              <Link
                href={`/projects/${project.id}/sets/${set.id}`}
                className={buttonClass({ tone: "quiet", small: true })}
              >
                {t.openAlone}
              </Link>
            </header>
            <div className={clsx(PANEL, dropOn(side) && "bg-accent-wash! outline-dashed outline-2 outline-accent")}>
              <SetWords
                set={set}
                picks={picks}
                narrow
                rowProps={({ member, entry }) => dragProps(side, member, entry.form)}
              />
            </div>
            <NotesAndComments set={set} />
          </section>
        ))}
      </div>
    </>
  );
}
