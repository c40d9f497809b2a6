import type { ReactNode } from "react";
import { KeyButton } from "@/ui/key-button";
import { type Handler, KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { cardButtons } from "./messages";

interface Props {
  back: Handler;
  skip: Handler;
  keys?: Record<"back" | "skip", string>;
  /** How far the person has come. */
  children: ReactNode;
}

/** The way to the card before and the card after. */
export function Steps({ back, skip, keys = KEYS, children }: Props) {
  const t = useMessages(cardButtons);
  return (
    <>
      <p data-testid="progress" className="shrink-0 text-[13px] text-muted tabular-nums">
        {children}
      </p>
      <div className="flex">
        <KeyButton tone="quiet" name={keys.back} action={back}>
          {t.back}
        </KeyButton>
        <KeyButton tone="quiet" name={keys.skip} action={skip}>
          {t.skip}
        </KeyButton>
      </div>
    </>
  );
}
