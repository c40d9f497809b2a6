import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { FileUp, FolderUp } from "lucide-react";
import { useState } from "react";
import { FileButton } from "@/ui/file-button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice, Notice } from "@/ui/notice";
import { messages } from "./messages";
import { chosenFiles, droppedFiles, type GivenFile, lacksTables, type Source, toSources } from "./sources";

interface Props {
  /** The sources that wait already. A metadata file among them joins the tables that come next. */
  waiting?: Source[];
  /** `joined` are those of the waiting ones that are now part of a new source. */
  onSources(sources: Source[], joined: Source[]): void;
}

export function DropZone({ waiting = [], onSources }: Props) {
  const t = useMessages(messages);
  const [isOver, setOver] = useState(false);
  const taking = useMutation({
    networkMode: "always",
    async mutationFn(given: GivenFile[] | Promise<GivenFile[]>) {
      const files = await given;
      const lone = waiting.filter(({ file }) => lacksTables(file));
      const joined = files.some(({ name }) => name.includes("/") || /\.json$/i.test(name)) ? [] : lone;
      const sources = await toSources([...chosenFiles(joined.map(({ file }) => file)), ...files]);
      onSources(sources, joined);
      return sources.length;
    },
  });
  const choose = (files: File[]) => taking.mutate(chosenFiles(files));
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the two pickers do all that dropping does. */}
      <div
        data-testid="drop-zone"
        className={clsx(
          "flex flex-wrap items-center gap-x-4 gap-y-3 rounded-md border border-dashed px-5",
          waiting.length ? "py-3" : "py-7",
          isOver ? "border-accent bg-accent-wash" : "border-edge",
        )}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          taking.mutate(droppedFiles(event.dataTransfer));
        }}
      >
        <div className="min-w-72 flex-1">
          <p className="font-serif text-lg">{t.drop}</p>
          {!waiting.length && <p className="mt-1 text-muted">{t.dropHint}</p>}
        </div>
        <div className="flex gap-2">
          <FileButton multiple onChoose={choose}>
            <FileUp />
            {t.chooseFiles}
          </FileButton>
          <FileButton {...{ webkitdirectory: "" }} onChoose={choose}>
            <FolderUp />
            {t.chooseFolder}
          </FileButton>
        </div>
      </div>
      <ErrorNotice error={taking.error} />
      {taking.data === 0 && <Notice tone="warning">{t.nothingFound}</Notice>}
    </>
  );
}
