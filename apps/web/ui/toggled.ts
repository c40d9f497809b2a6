/** The list with the item, if it lacked it, and otherwise without. */
export const toggled = <Item>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
