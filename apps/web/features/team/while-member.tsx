"use client";

import type { Actor } from "@etymon/server/access/require-role";
import { type ReactNode, use, useEffect, useState } from "react";
import { buttonClass } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { EmptyState, Page } from "@/ui/page";
import { Title } from "@/ui/title";
import { TopBar } from "../accounts/top-bar";
import { useProject, useRefreshProject } from "../projects/use-project";
import { LayerContext } from "../workspace/use-layer";
import { messages } from "./messages";

/** Follows what the open layer hears from the server: a new role takes effect, and a removal closes the project. */
export function WhileMember({ user, children }: { user: Actor; children: ReactNode }) {
  const t = useMessages(messages);
  const { toProjects } = useMessages(common);
  const { name, role } = useProject();
  const refresh = useRefreshProject();
  const layer = use(LayerContext);
  const [isRemoved, setRemoved] = useState(false);
  useEffect(
    () =>
      layer?.store.subscribe((state, before) => {
        // Losing the connection afterwards must not bring the project back.
        if (state.connection === "removed" || state.connection === "up") setRemoved(state.connection === "removed");
        if (state.role !== before.role && state.role !== role) refresh();
      }),
    [layer, role, refresh],
  );
  if (!isRemoved) return children;
  return (
    <>
      <Title />
      <TopBar user={user} />
      <Page>
        <div role="alert">
          <EmptyState text={t.removed(name)}>
            {/* A full page load, which drops what this tab holds of the project. */}
            <a href="/" className={buttonClass()}>
              {toProjects}
            </a>
          </EmptyState>
        </div>
      </Page>
    </>
  );
}
