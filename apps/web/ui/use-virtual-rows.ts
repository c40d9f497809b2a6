import { elementScroll, observeElementOffset, useVirtualizer } from "@tanstack/react-virtual";
import { useCallback, useEffectEvent, useLayoutEffect, useRef, useState } from "react";

/** Browsers cut elements off at 17 to 33 million device pixels, so a longer list scrolls faster instead. */
const MAX_HEIGHT = 8_000_000;

interface Options<Item> {
  items: Item[];
  keyOf(item: Item): string | number;
  heightOf(item: Item): number;
  cursor?: number;
}

/** Which rows of a table are in view, and where in its body they stand. The table's head sticks to the scroller's top. */
export function useVirtualRows<Item>({ items, keyOf, heightOf, cursor }: Options<Item>) {
  const scroller = useRef<HTMLDivElement>(null);
  /** How far the list moves for each pixel of scrolling. */
  const stretch = useRef(1);
  /** How far the rows are drawn above their places in the full list. */
  const [lift, setLift] = useState(0);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => keyOf(items[index]), [items, keyOf]),
    estimateSize: (index) => heightOf(items[index]),
    overscan: 4,
    observeElementOffset: (instance, report) =>
      observeElementOffset(instance, (offset, isScrolling) => {
        setLift(Math.round(offset * (stretch.current - 1)));
        report(offset * stretch.current, isScrolling);
      }),
    scrollToFn: (offset, { adjustments = 0, behavior }, instance) =>
      elementScroll((offset + adjustments) / stretch.current, { behavior }, instance),
  });
  const total = virtualizer.getTotalSize();
  const roomForRows = () =>
    (scroller.current?.clientHeight ?? 0) - (scroller.current?.querySelector("thead")?.offsetHeight ?? 0);
  useLayoutEffect(() => {
    stretch.current = total > MAX_HEIGHT ? (total - roomForRows()) / (MAX_HEIGHT - roomForRows()) : 1;
  });

  const reveal = useEffectEvent((index: number) => {
    const row = virtualizer.measurementsCache[index];
    if (!row || !scroller.current) return;
    const offset = scroller.current.scrollTop * stretch.current;
    scroller.current.scrollTop = Math.min(row.start, Math.max(offset, row.end - roomForRows())) / stretch.current;
  });
  useLayoutEffect(() => {
    if (cursor !== undefined) reveal(cursor);
  }, [cursor]);

  return {
    scroller,
    visible: virtualizer.getVirtualItems().map(({ index, start }) => ({ index, top: start - lift })),
    height: Math.min(total, MAX_HEIGHT),
    measure: virtualizer.measureElement,
  };
}
