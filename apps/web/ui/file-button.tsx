import clsx from "clsx";
import type { ComponentProps } from "react";
import { buttonClass } from "./button";

interface Props extends ComponentProps<"input"> {
  tone?: "quiet";
  onChoose(files: File[]): void;
}

/** A button that opens the file picker. The same file can be chosen twice running. */
export function FileButton({ tone, onChoose, title, className, children, ...input }: Props) {
  const look = "relative outline-accent outline-offset-2 has-disabled:opacity-45 has-focus-visible:outline-2";
  return (
    <label title={title} className={clsx(buttonClass({ tone }), look, className)}>
      {children}
      <input
        type="file"
        className="sr-only"
        onChange={({ target }) => {
          if (target.files?.length) onChoose([...target.files]);
          target.value = "";
        }}
        {...input}
      />
    </label>
  );
}
