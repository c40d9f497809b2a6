import clsx from "clsx";
import type { ComponentProps } from "react";

const TONES = {
  primary: "border-accent bg-accent text-sheet not-disabled:hover:opacity-90",
  plain: "border-edge bg-sheet not-disabled:hover:bg-shade",
  quiet: "border-transparent text-muted not-disabled:hover:bg-shade not-disabled:hover:text-ink",
};

interface Look {
  tone?: keyof typeof TONES;
  small?: boolean;
}

/** The classes of a button, for a link or a label that should look like one. */
export const buttonClass = ({ tone = "plain", small }: Look = {}) =>
  clsx(
    "inline-flex shrink-0 cursor-pointer items-center justify-center gap-1.5 whitespace-nowrap rounded border font-medium",
    "disabled:cursor-default disabled:opacity-45 [&>svg]:size-4",
    small ? "h-7 px-2 text-[13px]" : "h-8 px-3",
    TONES[tone],
  );

export function Button({ tone, small, className, ...props }: Look & ComponentProps<"button">) {
  return <button type="button" className={clsx(buttonClass({ tone, small }), className)} {...props} />;
}
