"use client";

import { Check, CloudOff, HardDrive, LoaderCircle, Redo2, Undo2 } from "lucide-react";
import { useHotkeys } from "react-hotkeys-hook";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { isTaken } from "@/ui/use-keys";
import { messages } from "./messages";
import { useJudgments, useLayer, useLayerState } from "./use-layer";

// A checkbox that was just clicked has the focus, and no use for these keys.
const KEY_OPTIONS = { preventDefault: true, useKey: true, enableOnFormTags: true, ignoreEventWhen: isTaken };

export function UndoButtons() {
  const t = useMessages(messages);
  const layer = useLayer();
  useJudgments();
  useHotkeys("z, mod+z", (event) => event.shiftKey || layer.revert("undo"), KEY_OPTIONS);
  useHotkeys("shift+z, mod+shift+z, mod+y", () => layer.revert("redo"), KEY_OPTIONS);
  return (
    <div className="flex">
      <Button
        tone="quiet"
        small
        disabled={!layer.can("undo")}
        onClick={() => layer.revert("undo")}
        title={`${t.undo} (Z)`}
      >
        <Undo2 /> <span className="max-2xl:sr-only">{t.undo}</span>
      </Button>
      <Button
        tone="quiet"
        small
        disabled={!layer.can("redo")}
        onClick={() => layer.revert("redo")}
        title={`${t.redo} (Shift+Z)`}
      >
        <Redo2 /> <span className="max-2xl:sr-only">{t.redo}</span>
      </Button>
    </div>
  );
}

export function SaveState() {
  const t = useMessages(messages);
  const waiting = useLayerState((state) => state.waiting);
  const connection = useLayerState((state) => state.connection);
  const Icon = connection === "disk-full" ? HardDrive : connection !== "up" ? CloudOff : waiting ? LoaderCircle : Check;
  return (
    <output
      data-testid="save-state"
      title={connection === "unreachable" || connection === "disk-full" ? t.advice[connection] : undefined}
      className={`flex min-w-20 items-center gap-1 whitespace-nowrap ${connection === "up" ? "text-muted" : "font-medium text-warning"}`}
    >
      <Icon className="size-4" />
      {connection === "up" && (waiting ? t.saving : t.saved)}
      {connection === "unreachable" && t.unreachable(waiting)}
      {connection === "disk-full" && t.diskFull(waiting)}
      {connection === "signed-out" && (
        <a href="/sign-in" className="underline">
          {t.signedOut(waiting)}
        </a>
      )}
    </output>
  );
}
