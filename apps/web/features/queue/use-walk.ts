import { entryOf } from "@etymon/judgments/member";
import { isWaiting } from "@etymon/judgments/standing";
import { createLoader, useQueryState } from "nuqs";
import { useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { useWhereabouts } from "../layer/colleagues";
import { useClaims, useReplacement } from "../layer/use-claims";
import { useLayer, useOnCommand } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import type { GroupIndex } from "../review/group-index";
import type { Group } from "../review/groups";
import type { Listing } from "../review/use-listing";
import { orderOf, VIEW } from "../review/view";
import { openBookmarks } from "./bookmarks";

const CARDS_AHEAD = 10;
const TRAIL_LENGTH = 200;

interface Position {
  query: string;
  /** A group as it was when the person came to it, which fixes a place in the order even after it is decided. */
  place: Group | null;
  /** "at" shows whatever has become of that group, "from" the first listed one from there on, and "end" none. */
  mode: "at" | "from" | "end";
  /** The places that the person has left, to go back to. */
  trail: Group[];
  /** The queue chose this place and not the person, so it gives way if a colleague turns out to have it. */
  isDealt?: boolean;
  /** Where to go on from, after turning back for a set that a colleague has let go. */
  frontier?: Group | null;
}

/** A person's way through the listed groups, one at a time. */
export function useWalk(index: GroupIndex, { view, setView, query, shown }: Listing) {
  const layer = useLayer();
  const { layerId, runId } = useProject();
  const [bookmarks] = useState(() => openBookmarks(layer.user.id, layerId, runId));
  const [asked, setAsked] = useQueryState("proposal");
  const resume = (): Position => ({ query, place: bookmarks.placeIn(query), mode: "from", trail: [] });
  const [position, setPosition] = useState(resume);
  if (position.query !== query) setPosition(resume());

  const order = orderOf(view);
  /** The index of the first listed group that does not come before this one. */
  function rankOf(place: Group | null): number {
    if (!place || (view.status !== "referred" && isWaiting(place.status) !== isWaiting(view.status))) return 0;
    const rank = shown.findIndex((group) => order(group, place) >= 0);
    return rank < 0 ? shown.length : rank;
  }
  const followed = position.mode === "at" && position.place ? index.follow(position.place) : undefined;
  const isDealtOut = isWaiting(view.status) || view.status === "referred";
  const claims = useClaims(isDealtOut);
  const isFree = (group: Group) => claims.isFree(group.members);
  function firstFree() {
    const from = rankOf(position.place);
    return shown.find((group, i) => i >= from && isFree(group)) ?? shown.find(isFree);
  }
  const card = position.mode === "end" ? undefined : (followed ?? firstFree());
  const place = followed ? position.place : (card ?? null);
  const rank = card ? rankOf(place) : shown.length;
  const { trail } = position;
  const frontier = position.frontier ?? place;
  const frontierRank = position.frontier ? rankOf(frontier) : rank;
  const nextRank = shown[frontierRank]?.key === frontier?.key ? frontierRank + 1 : frontierRank;

  /** The free groups ahead, after any behind that colleagues have let go undecided. */
  function upcoming(most: number): Group[] {
    const isNew = ({ key }: Group) => key !== place?.key && !trail.some((left) => left.key === key);
    const found: Group[] = [];
    for (let i = 0; card && i < shown.length && found.length < most; i++) {
      const group = shown[i];
      const isDue = i >= nextRank || (claims.wasTaken(group.members) && isNew(group));
      if (isDue && isFree(group) && index.find(group.key)?.status === group.status) found.push(group);
    }
    return found;
  }

  function goTo(to: Group | undefined, trail: Group[]) {
    setPosition({ query, place: to ?? null, mode: to ? "at" : "end", trail });
  }
  const trailFromHere = () => (place ? [...trail.slice(-TRAIL_LENGTH), place] : trail);
  /** It is called right after a decision, which may have settled some of the groups that follow. */
  function next() {
    const [to = null] = upcoming(1);
    const turnsBack = to && shown.indexOf(to) < nextRank;
    const dealt = { isDealt: true, frontier: turnsBack ? frontier : null };
    setPosition({ query, place: to, mode: to ? "at" : "end", trail: trailFromHere(), ...dealt });
  }
  const ahead = upcoming(CARDS_AHEAD);
  const isLost = Boolean(position.isDealt && card && card.key === place?.key && !isFree(card));
  const wasReplaced = useReplacement(isLost, next);
  const wanted = card && isDealtOut ? [card, ...ahead].map((group) => group.members) : [];
  useWhereabouts(card?.members ?? [], wanted);

  // What colleagues do must not move the first card of the list from under the person.
  const holdCard = useEffectEvent(() => {
    if (card && !followed) setPosition({ ...position, place: card, mode: "at", isDealt: true });
  });
  useEffect(
    () =>
      layer.store.subscribe(
        (now, before) => (now.heard !== before.heard || now.colleagues !== before.colleagues) && holdCard(),
      ),
    [layer],
  );
  const previous = trail.at(-1) ?? shown[rank - 1];

  useOnCommand(({ command, reverted }) => {
    if (command.type !== "revert") return;
    const isTouched = (group: Group) => group.members.some((member) => reverted?.has(entryOf(member)));
    if (command.intent === "redo") {
      if (card && isTouched(card) && index.find(card.key)?.status !== view.status) next();
      return;
    }
    if (place && isTouched(place) && !trail.some(isTouched)) return;
    const step = trail.findLastIndex(isTouched);
    if (step >= 0) return goTo(trail[step], trail.slice(0, step));
    const groups = index.groups();
    const statuses = [view.status, "open", "unsure", "accepted"] as const;
    const found = statuses.flatMap((status) => groups[status].filter(isTouched).sort(order).slice(0, 1)).at(0);
    if (found) goTo(found, trail);
  });

  const open = useEffectEvent((key: string) => {
    const members = index.proposals.find((proposal) => String(proposal.number) === key)?.members ?? [];
    const group = index.follow({ key, members });
    if (group) goTo(group, trailFromHere());
    setAsked(null);
  });
  useLayoutEffect(() => {
    if (asked) open(asked);
  }, [asked]);

  const restoreView = useEffectEvent(() => {
    if (!query && !asked && bookmarks.lastQuery) setView(createLoader(VIEW)(bookmarks.lastQuery));
  });
  useLayoutEffect(() => restoreView(), []);
  useEffect(() => {
    if (shown.length) bookmarks.keep(query, place);
  }, [bookmarks, query, place, shown.length]);

  const isAllTaken = !card && !shown.some(isFree);
  return {
    card,
    /** The card's place in the list, from 1; undefined if it is not listed. */
    rank: card && shown[rank]?.key === card.key ? rank + 1 : undefined,
    /** The card's group as it was when the person came to it. */
    place,
    wasReplaced,
    ahead,
    isAllTaken,
    next,
    back: previous && (() => goTo(previous, trail.slice(0, -1))),
    restart: () => (isAllTaken ? goTo(shown.at(0), []) : setPosition({ query, place: null, mode: "from", trail: [] })),
  };
}
