import type { UIEvent } from "react";

/** As `onScroll`, asks for more of a list once less than a screen of it is left. */
export const nearEnd =
  (extend: () => void) =>
  ({ currentTarget: list }: UIEvent) => {
    if (list.scrollHeight - list.scrollTop < 2 * list.clientHeight) extend();
  };
