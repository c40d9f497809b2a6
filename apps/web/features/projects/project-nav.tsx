"use client";

import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { usePathname } from "next/navigation";
import { useId } from "react";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { Title } from "@/ui/title";
import { isOpenInSeat } from "../sessions/seat-screens";
import { messages } from "./messages";
import { hasWordlist, useProject } from "./use-project";

/** The screens for reviewing, and those in the menu. Each is named by its place in the address. */
const IN_BAR = ["overview", "queue", "concepts", "sets", "correspondences", "lexicon", "history"] as const;
const IN_MENU = ["import", "languages", "evaluate", "export", "sessions", "team", "archive"] as const;
const SCREENS = [...IN_BAR, ...IN_MENU];

const TAB =
  "flex h-full items-center gap-0.5 whitespace-nowrap border-transparent border-y-2 px-2 text-muted -outline-offset-2 hover:text-ink data-current:border-b-accent data-current:text-ink";
const ITEM = "block rounded-xs px-3 py-1.5 text-sm -outline-offset-2 hover:bg-shade data-current:bg-accent-wash";

/** Links to a project's screens. It also titles the page, after the screen that the address lies under. */
export function ProjectNav() {
  const t = useMessages(messages);
  const project = useProject();
  const menu = useId();
  const place = usePathname().split("/")[3] ?? "overview";
  const current = SCREENS.find((screen) => screen === place);
  const inMenu = IN_MENU.find((screen) => screen === place);
  const isOffered = (screen: (typeof SCREENS)[number]) =>
    (screen !== "concepts" || hasWordlist(project)) &&
    (screen !== "archive" || project.role === "owner") &&
    (!project.seat || isOpenInSeat(screen));
  const links = (screens: readonly (typeof SCREENS)[number][], className: string) =>
    screens.filter(isOffered).map((screen) => (
      <Link
        key={screen}
        href={`/projects/${project.id}${screen === "overview" ? "" : `/${screen}`}`}
        aria-current={screen === current ? "page" : undefined}
        data-current={screen === current || undefined}
        onClick={() => document.getElementById(menu)?.hidePopover()}
        className={className}
      >
        {t.screens[screen]}
      </Link>
    ));
  return (
    <nav
      aria-label={t.screensLabel}
      className="mr-auto flex h-full min-w-0 items-center overflow-x-auto max-2xl:text-[13px]"
    >
      <Title parts={[current && t.screens[current], project.name]} />
      <span className="mx-1.5 h-4 border-rule border-l" />
      {links(IN_BAR, TAB)}
      <button type="button" popoverTarget={menu} data-current={inMenu} className={clsx(TAB, "cursor-pointer")}>
        {t.moreScreens} <ChevronDown className="size-3.5" />
      </button>
      <div
        id={menu}
        popover="auto"
        className={`${PANEL} m-0 w-44 p-1 text-ink shadow-lg [position-area:bottom_span-right]`}
      >
        {links(IN_MENU, ITEM)}
      </div>
    </nav>
  );
}
