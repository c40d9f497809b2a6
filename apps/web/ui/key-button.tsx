import clsx from "clsx";
import type { ComponentProps } from "react";
import { Button } from "./button";
import type { Handler } from "./keys";
import { useMessages } from "./locale";
import { common } from "./messages";

const SIGNS: Record<string, string> = {
  Enter: "↵",
  Escape: "Esc",
  Backspace: "⌫",
  Delete: "⌦",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  PageUp: "PgUp",
  PageDown: "PgDn",
};

/** A key as it is printed on a keyboard. */
export function Key({ name, className }: { name: string; className?: string }) {
  const { space } = useMessages(common);
  return (
    <kbd
      className={clsx(
        "inline-block min-w-[18px] whitespace-nowrap rounded-sm border border-current/35 px-[3px] text-center font-normal font-sans text-[11px] leading-4",
        className,
      )}
    >
      {name === " " ? space : name.replace("Shift+", "⇧").replace(/\w+$/, (key) => SIGNS[key] ?? key)}
    </kbd>
  );
}

/** The key, for the eye alone: `aria-keyshortcuts` tells a screen reader. */
export const KeyHint = ({ name }: { name: string }) => (
  <span aria-hidden className="flex">
    <Key name={name} />
  </span>
);

interface Props extends Omit<ComponentProps<typeof Button>, "onClick"> {
  name: string;
  /** Without it the button is disabled. */
  action?: Handler;
}

export function KeyButton({ name, action, children, ...props }: Props) {
  return (
    <Button small aria-keyshortcuts={name} disabled={!action} onClick={action || undefined} {...props}>
      <KeyHint name={name} />
      {children}
    </Button>
  );
}
