import { GAP_SIGN } from "@etymon/engine/alignment/multiple";
import { showSound } from "@etymon/engine/patterns/notation";
import { type RefObject, useState } from "react";
import { Input } from "@/ui/fields";
import { KeyHint } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { Palette } from "@/ui/palette";
import { tidyLine } from "@/ui/typed-text";
import { typeIpa } from "../spelling/ipa-keys";
import { messages } from "./messages";

/** A proto-sound may be one that no daughter has kept, so these are not taken from the dictionaries. */
const LETTERS = [..."ʔʕħɣχʁθðʃʒɬλɾŋɲβɸčšəɛɔɨæːʰʷʲʼ\u0303\u0330₁₂∅"];

interface Props {
  ref: RefObject<HTMLInputElement | null>;
  value: string;
  /** Without it the field is read-only. */
  onName?(protoSound: string): void;
}

/** Enter or leaving it names the proto-sound, and Escape takes back what was typed. */
export function ProtoSoundField({ ref, value, onName }: Props) {
  const t = useMessages(messages);
  const [typed, setTyped] = useState<string | null>(null);
  const shown = value && showSound(value);
  function save(text: string) {
    const sound = tidyLine(text).replace(/^\*+ ?/, "");
    onName?.(sound === showSound(GAP_SIGN) ? GAP_SIGN : sound);
    setTyped(null);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only watches the focus within.
    <span
      className="ml-2 flex items-center gap-1"
      onBlur={({ currentTarget, relatedTarget }) => {
        if (typed !== null && !currentTarget.contains(relatedTarget)) save(ref.current?.value ?? typed);
      }}
    >
      {onName && <KeyHint name={KEYS.protoform} />}
      <span aria-hidden className="-mr-0.5 font-serif text-lg">
        *
      </span>
      <Input
        ref={ref}
        aria-label={t.protoSound}
        placeholder={onName && t.protoSound.toLowerCase()}
        readOnly={!onName}
        maxLength={20}
        spellCheck={false}
        className="h-7! w-26 font-serif text-base placeholder:font-sans placeholder:text-[13px]"
        value={typed ?? shown}
        onFocus={({ target }) => {
          if (!onName || typed !== null) return;
          setTyped(shown);
          target.select();
        }}
        onChange={({ target }) => setTyped(typeIpa(target))}
        onKeyDown={({ key, currentTarget, nativeEvent }) => {
          if (key === "Escape") currentTarget.value = shown;
          if (key === "Escape" || (key === "Enter" && !nativeEvent.isComposing)) currentTarget.blur();
        }}
      />
      {typed !== null && (
        <div className={`${PANEL} absolute inset-x-0 top-8 z-20 p-1.5 shadow-lg`}>
          <Palette label={t.letters} characters={LETTERS} input={ref} onChange={setTyped} />
        </div>
      )}
    </span>
  );
}
