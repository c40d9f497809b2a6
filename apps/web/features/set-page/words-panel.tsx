import { Button } from "@/ui/button";
import { keepFocus } from "@/ui/keep-focus";
import { KeyButton } from "@/ui/key-button";
import { KeyHints } from "@/ui/key-hints";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { useKeys } from "@/ui/use-keys";
import { ColumnCounts } from "../evidence/column-counts";
import { messages as evidenceMessages } from "../evidence/messages";
import { useEvidence } from "../evidence/use-evidence";
import { useCanJudge } from "../projects/use-project";
import { AlignmentRow, IgnoreButtons } from "./alignment-cells";
import { messages } from "./messages";
import { PickActions } from "./pick-actions";
import { SetWords } from "./set-words";
import { useAlignmentEditor } from "./use-alignment-editor";
import type { OpenSet } from "./use-open-set";
import { usePicks } from "./use-picks";

/** A set's words in their alignment, which can be edited where it stands. */
export function WordsPanel({ set }: { set: OpenSet }) {
  const t = useMessages(messages);
  const { withCorrespondence } = useMessages(evidenceMessages);
  const canEdit = useCanJudge() && set.listed.length > 0;
  const picks = usePicks([set]);
  const editor = useAlignmentEditor(set);
  const hasCounts = useEvidence(set.listed).data?.hasOtherSets ?? set.level !== "morpheme";
  useKeys({ G: canEdit && editor.focus });

  const captions = (
    <span className="grid leading-6 contain-inline-size *:truncate">
      <span className="h-6">{hasCounts && withCorrespondence}</span>
      {canEdit && <span>{t.ignoreCaption}</span>}
    </span>
  );
  const cells = set.words?.length ? (
    // The empty sign gives the captions a baseline when there are no counts.
    <div className="flex text-xs leading-6 before:content-['\200b']">
      <div>
        <ColumnCounts members={set.listed} />
        {canEdit && <IgnoreButtons editor={editor} />}
      </div>
    </div>
  ) : null;
  return (
    <section aria-label={t.alignment} className={PANEL}>
      <SetWords
        set={set}
        picks={picks}
        segments={
          canEdit ? ({ entry }, row) => <AlignmentRow editor={editor} row={row} form={entry.form} /> : undefined
        }
        cursor={editor.cursor.row}
        below={[captions, cells]}
      />
      {canEdit && (
        <div className="sticky bottom-0 flex min-h-10 items-center gap-1.5 rounded-b-md border-rule border-t bg-sheet px-3 py-1">
          {editor.hasFocus ? <KeyHints hints={t.alignmentKeys} /> : <PickActions picks={picks} />}
          <span className="ml-auto" />
          {set.words?.some(({ fit }) => fit && fit !== "edited") && (
            <Button small onClick={editor.confirm}>
              {t.confirmFits}
            </Button>
          )}
          <KeyButton name="G" tone="quiet" title={t.editAlignment} action={editor.focus}>
            {set.alignment ? t.edited : t.editAlignment}
          </KeyButton>
          {set.alignment && (
            <Button small onMouseDown={keepFocus} onClick={editor.reset}>
              {t.reset}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
