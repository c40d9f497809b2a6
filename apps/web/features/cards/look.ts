/** The top line of a card on which people decide. */
export const CARD_HEADER = "flex min-h-11 shrink-0 items-center gap-2 border-rule border-b pr-2 pl-4";

/** The buttons under it, which light up when words are dragged over them. */
export const ACTION_BAR =
  "flex shrink-0 flex-wrap items-center gap-1 border-rule border-t px-4 py-2 *:data-over:outline-2 *:data-over:outline-accent";

/** The text that takes up the free room between those buttons. */
export const BAR_HINT = "w-20 grow truncate pr-1 text-right text-[13px] text-muted";
