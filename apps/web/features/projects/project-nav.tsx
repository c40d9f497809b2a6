"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import { Fragment } from "react";
import { useMessages } from "@/ui/locale";
import { Title } from "@/ui/title";
import { messages } from "./messages";
import { useProject } from "./use-project";

/** The screens for reviewing, then those for the project's data. Each is named by its place in the address. */
const SCREENS = [
  ["overview", "queue", "sets", "lexicon", "history"],
  ["languages", "import", "evaluate", "export", "team"],
] as const;

/** Links to a project's screens. It also titles the page, after the screen that the address lies under. */
export function ProjectNav() {
  const t = useMessages(messages);
  const { id, name } = useProject();
  const place = usePathname().split("/")[3] ?? "overview";
  const current = SCREENS.flat().find((screen) => screen === place);
  return (
    <nav
      aria-label={t.screensLabel}
      className="mr-auto flex h-full min-w-0 items-center overflow-x-auto max-2xl:text-[13px]"
    >
      <Title parts={[current && t.screens[current], name]} />
      {SCREENS.map((group) => (
        <Fragment key={group[0]}>
          <span className="mx-1.5 h-4 border-rule border-l" />
          {group.map((screen) => (
            <Link
              key={screen}
              // Pages are rendered on request, so a prefetch brings nothing and holds up the data.
              prefetch={false}
              href={`/projects/${id}${screen === "overview" ? "" : `/${screen}`}`}
              aria-current={screen === current ? "page" : undefined}
              className="flex h-full items-center border-transparent border-y-2 px-2 text-muted -outline-offset-2 hover:text-ink aria-[current]:border-b-accent aria-[current]:text-ink"
            >
              {t.screens[screen]}
            </Link>
          ))}
        </Fragment>
      ))}
    </nav>
  );
}
