import type { Collection } from "../collection";

/** The collection as it is, with each item of a list on a line of its own, so that two files can be compared. */
export function* writeJson(collection: Collection): Generator<string> {
  yield '{\n"format": "etymon",\n"version": 1';
  for (const [key, value] of Object.entries(collection)) {
    yield `,\n"${key}": `;
    if (!Array.isArray(value) || !value.length) {
      yield JSON.stringify(value);
      continue;
    }
    for (const [i, item] of value.entries()) yield `${i ? "," : "["}\n${JSON.stringify(item)}`;
    yield "\n]";
  }
  yield "\n}\n";
}
