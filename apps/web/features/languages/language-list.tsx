import type { Language } from "@etymon/server/projects/get-project";
import clsx from "clsx";
import { ChevronDown, ChevronUp, GripVertical } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { useCanCurate, useProject } from "../projects/use-project";
import { DictionaryRow } from "./dictionary-row";
import { LanguageFields } from "./language-fields";
import { messages } from "./messages";
import type { useLanguageEdits } from "./use-language-edits";

const ROW = "grid grid-cols-[3rem_minmax(0,1fr)_8rem_10rem_11rem] gap-x-2 gap-y-1 px-3";
const NUDGE = "cursor-pointer rounded p-1 hover:bg-shade hover:text-ink aria-disabled:opacity-30 [&>svg]:size-4";

function OrderButtons({ language, onMove }: { language: Language; onMove(place: number): void }) {
  const t = useMessages(messages);
  const { languages } = useProject();
  const place = languages.indexOf(language);
  // They stay enabled at the ends of the list, since a disabled button would lose the focus.
  return (
    <span className="grid">
      <button
        type="button"
        className={NUDGE}
        aria-label={t.up(language.name)}
        aria-disabled={place === 0}
        onClick={() => onMove(place - 1)}
      >
        <ChevronUp />
      </button>
      <button
        type="button"
        className={NUDGE}
        aria-label={t.down(language.name)}
        aria-disabled={place === languages.length - 1}
        onClick={() => onMove(place + 1)}
      >
        <ChevronDown />
      </button>
    </span>
  );
}

export function LanguageList({ edit }: Pick<ReturnType<typeof useLanguageEdits>, "edit">) {
  const t = useMessages(messages);
  const { languages } = useProject();
  const canCurate = useCanCurate();
  const [drag, setDrag] = useState<{ from: number; to: number } | null>(null);
  const [announcement, announce] = useState("");

  function move(from: number, to: number) {
    if (!languages[to] || from === to) return;
    const expected = languages.toSpliced(from, 1).toSpliced(to, 0, languages[from]);
    edit({ path: "/languages/order", body: { ids: expected.map(({ id }) => id) }, expected });
    announce(t.placed(languages[from].name, to + 1, languages.length));
  }

  function leaveOut(place: number, leftOut: boolean) {
    const expected = languages.with(place, { ...languages[place], leftOut });
    edit({ path: `/languages/${languages[place].id}`, body: { leftOut }, expected });
  }

  return (
    <div className={PANEL}>
      <div aria-hidden className={`${ROW} py-1.5 font-medium text-muted *:px-2`}>
        <span />
        {Object.values(t.columns).map((column) => (
          <span key={column}>{column}</span>
        ))}
      </div>
      <ol aria-label={t.title}>
        {languages.map((language, place) => (
          <li
            key={language.id}
            className={clsx(
              ROW,
              "border-rule border-t py-3",
              drag?.from === place && "opacity-50",
              drag?.to === place && drag.from > place && "shadow-[inset_0_2px_var(--color-accent)]",
              drag?.to === place && drag.from < place && "shadow-[inset_0_-2px_var(--color-accent)]",
            )}
            onDragOver={(event) => {
              if (!drag) return;
              event.preventDefault();
              if (drag.to !== place) setDrag({ ...drag, to: place });
            }}
            onDrop={(event) => {
              if (!drag) return;
              event.preventDefault();
              move(drag.from, place);
            }}
          >
            <span className="row-span-2 flex h-12 items-center text-muted">
              {canCurate && (
                <>
                  <span
                    aria-hidden
                    draggable
                    title={t.drag}
                    className="cursor-grab px-0.5 py-4"
                    onDragStart={({ dataTransfer, currentTarget }) => {
                      dataTransfer.setData("application/x-etymon-language", language.name);
                      dataTransfer.setDragImage(currentTarget.closest("li") ?? currentTarget, 20, 40);
                      setDrag({ from: place, to: place });
                    }}
                    onDragEnd={() => setDrag(null)}
                  >
                    <GripVertical className="size-4" />
                  </span>
                  <OrderButtons language={language} onMove={(to) => move(place, to)} />
                </>
              )}
            </span>
            <LanguageFields language={language} />
            <label className={clsx("flex h-8 items-center gap-2 px-2", language.leftOut && "font-medium text-warning")}>
              <input
                type="checkbox"
                aria-label={t.include(language.name)}
                disabled={!canCurate}
                checked={!language.leftOut}
                onChange={(event) => leaveOut(place, !event.target.checked)}
              />
              {language.leftOut ? t.leftOut : t.included}
            </label>
            <ul className="col-span-4 col-start-2 grid grid-cols-1 gap-y-1">
              {language.dictionaries.map((dictionary) => (
                <DictionaryRow
                  key={dictionary.id}
                  language={language}
                  dictionary={dictionary}
                  onMove={(languageId) => edit({ path: `/dictionaries/${dictionary.id}`, body: { languageId } })}
                />
              ))}
              {!language.dictionaries.length && (
                <li className="flex h-8 items-center gap-2 px-2 text-[13px] text-muted">
                  {t.noDictionary}
                  {canCurate && (
                    <Button small onClick={() => edit({ path: `/languages/${language.id}/remove` })}>
                      {t.remove}
                    </Button>
                  )}
                </li>
              )}
            </ul>
          </li>
        ))}
      </ol>
      <output className="sr-only top-0">{announcement}</output>
    </div>
  );
}
