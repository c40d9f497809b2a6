import type { Member } from "@etymon/judgments/member";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import { type ComponentProps, useRef, useState } from "react";
import { KeyButton } from "@/ui/key-button";
import { keyOf, ROW_KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { Modal } from "@/ui/modal";
import { WordPicker } from "../entries/word-picker";
import { useGroupIndex } from "../review/use-groups";
import { spell } from "./boundaries";
import { messages } from "./messages";
import { useMorphemes } from "./use-morphemes";

type Props = Omit<ComponentProps<typeof WordPicker>, "onPick"> & { onPick(part: Member): void };

function WhichPart({ entry, onPick, onClose }: Pick<Props, "onPick" | "onClose"> & { entry: EntryView }) {
  const title = useMessages(messages).whichPart(entry.form);
  const morphemes = useMorphemes(useGroupIndex())?.(entry);
  const dialog = useRef<HTMLDialogElement>(null);
  if (!morphemes) return null;
  const picks = morphemes.map(({ member }) => () => {
    onPick(member);
    dialog.current?.close();
  });
  return (
    <Modal
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onKeyDownCapture={({ nativeEvent }) => picks[ROW_KEYS.indexOf(keyOf(nativeEvent))]?.()}
      className="mx-auto mt-[20vh] p-4"
    >
      <h2 className="mb-3 font-serif text-lg">{title}</h2>
      <div className="flex flex-wrap gap-2">
        {morphemes.map(({ member, slice }, i) => (
          <KeyButton key={member} name={ROW_KEYS[i] ?? "Enter"} action={picks[i]}>
            <span className="font-serif text-base">{spell(entry.segments, slice)}</span>
          </KeyButton>
        ))}
      </div>
    </Modal>
  );
}

/** Finds a word, and then asks for one of its morphemes. */
export function PartPicker({ onPick, onClose, ...search }: Props) {
  const [entry, setEntry] = useState<EntryView>();
  // The word picker closes after a pick as well, and before this renders again.
  const hasWord = useRef(false);
  if (entry) return <WhichPart entry={entry} onPick={onPick} onClose={onClose} />;
  return (
    <WordPicker
      {...search}
      onPick={(word) => {
        hasWord.current = true;
        setEntry(word);
      }}
      onClose={() => hasWord.current || onClose()}
    />
  );
}
