import type { Group } from "../review/groups";

const KEPT_VIEWS = 20;

/** A view's query string, and the card that was last shown in it. The latest view comes first. */
type Bookmarks = [query: string, place: Group | null][];

/** Where one person stopped in one run's queue, kept in their browser. */
export function openBookmarks(userId: string, layerId: string, runId: string | null) {
  const key = `etymon/queue/${userId}/${layerId}/${runId}`;
  let bookmarks: Bookmarks = JSON.parse(localStorage.getItem(key) ?? "[]");
  return {
    lastQuery: bookmarks.at(0)?.[0] ?? "",
    placeIn: (query: string) => bookmarks.find(([other]) => other === query)?.[1] ?? null,
    keep(query: string, place: Group | null): void {
      bookmarks = [[query, place], ...bookmarks.filter(([other]) => other !== query).slice(0, KEPT_VIEWS)];
      localStorage.setItem(key, JSON.stringify(bookmarks));
    },
  };
}
