import clsx from "clsx";
import { type ComponentProps, type RefObject, useLayoutEffect } from "react";
import { PANEL } from "./page";

interface Props extends ComponentProps<"dialog"> {
  ref: RefObject<HTMLDialogElement | null>;
  onClose(): void;
}

/** A dialog that is open for as long as it is rendered, and keeps its keys from the page. */
export function Modal({ ref, onClose, className, ...props }: Props) {
  useLayoutEffect(() => ref.current?.showModal(), [ref]);
  return (
    <dialog
      ref={ref}
      closedby="any"
      onClose={(event) => {
        // It may stand within another dialog, which is to stay open.
        event.stopPropagation();
        onClose();
      }}
      // React listens on the document, as the page's hotkeys do, but before them.
      onKeyDown={(event) => event.nativeEvent.stopImmediatePropagation()}
      className={clsx(PANEL, "flex-col text-ink text-sm shadow-xl backdrop:bg-[black]/40 open:flex", className)}
      {...props}
    />
  );
}
