import type { Reflex } from "@etymon/engine/explanation/aligned-sets";
import { showSound } from "@etymon/engine/patterns/notation";
import { entryOf, type Member } from "@etymon/judgments/member";
import type { CorrespondenceSets } from "@etymon/server/evidence/consult";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { post } from "@/http/api";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { Modal } from "@/ui/modal";
import { nearEnd } from "@/ui/near-end";
import { ErrorNotice } from "@/ui/notice";
import { toggled } from "@/ui/toggled";
import { useLanguageNames } from "../projects/use-language-names";
import { showCorrespondence } from "./describe";
import { messages } from "./messages";
import { SupportingSet } from "./supporting-set";
import { useEvidenceView } from "./use-evidence";

const PAGE = 20;

interface Props {
  /** The first is the one that every set must have. */
  reflexes: Reflex[];
  /** The group from which it was opened, which is no evidence for itself. */
  members: Member[];
  onClose(): void;
}

/** Lists the sets that show a correspondence, in all its languages or in some. It is open while it is rendered. */
export function CorrespondenceDialog({ reflexes, members, onClose }: Props) {
  const t = useMessages(messages);
  const { nameOf, inOrder } = useLanguageNames();
  const { path, view, key } = useEvidenceView();
  const dialog = useRef<HTMLDialogElement>(null);
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const [listed, setListed] = useState(PAGE);
  const correspondence = reflexes.filter(({ language }) => !leftOut.includes(language));
  const languages = [...new Set(correspondence.map(({ language }) => language))];
  const everyLanguage = [...new Set(inOrder(reflexes).map(({ language }) => language))];
  const question = { ...view, correspondence, apartFrom: members.map(entryOf) };
  const { data, error } = useQuery({
    queryKey: [...key, question],
    queryFn: async () => ({ ...(await post<CorrespondenceSets>(`${path}/correspondence`, question)), languages }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const close = () => dialog.current?.close();
  const toggle = (language: number) => {
    setLeftOut(toggled(leftOut, language));
    setListed(PAGE);
  };

  return (
    <Modal
      ref={dialog}
      aria-label={`${t.correspondence} ${showCorrespondence(inOrder(reflexes))}`}
      onClose={onClose}
      className="m-auto h-[86vh] w-[72rem]"
    >
      <header className="grid gap-2 border-rule border-b px-4 py-3">
        <div className="flex items-baseline gap-4">
          <h2 className="font-serif text-xl">{showCorrespondence(inOrder(correspondence))}</h2>
          <output className="mr-auto text-muted">{data && t.listed(data.count, data.accepted)}</output>
          <Button small onClick={close}>
            {t.close}
          </Button>
        </div>
        <fieldset aria-label={t.languagesCompared} className="flex flex-wrap items-center gap-1.5">
          {everyLanguage.map((language) => (
            <label
              key={language}
              className="flex items-center gap-1.5 rounded border border-rule px-2 text-[13px] has-enabled:cursor-pointer"
            >
              <input
                type="checkbox"
                hidden={everyLanguage.length === 2}
                checked={languages.includes(language)}
                disabled={languages.length === 2 && languages.includes(language)}
                onChange={() => toggle(language)}
              />
              {nameOf(language)}
              <span className="font-serif text-base">
                {reflexes.flatMap((reflex) => (reflex.language === language ? showSound(reflex.sound) : [])).join(", ")}
              </span>
            </label>
          ))}
          {correspondence.length > 2 && (
            <span className="ml-2 text-[13px] text-muted">
              {t.rule(`${nameOf(correspondence[0].language)} ${showSound(correspondence[0].sound)}`)}
            </span>
          )}
        </fieldset>
        <ErrorNotice error={error} />
      </header>
      {data?.count === 0 && (
        <p className="m-auto font-serif text-base text-muted">{languages.length > 2 ? t.noSets : t.noPairSets}</p>
      )}
      {data && data.count > 0 && (
        <div
          key={String(data.languages)}
          className="min-h-0 flex-1 overflow-auto"
          onScroll={nearEnd(() => setListed(listed + PAGE))}
        >
          <ul>
            {data.sets.slice(0, listed).map((set) => (
              <SupportingSet key={set.entries[0]} {...set} languages={data.languages} onLeave={close} />
            ))}
          </ul>
        </div>
      )}
    </Modal>
  );
}
