"use client";

import type { Actor } from "@etymon/server/access/require-role";
import { useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useEffect } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { EmptyState } from "@/ui/page";
import { useProject, useRefreshProject } from "../projects/use-project";
import { LayerSession } from "./layer-session";
import { LayerContext } from "./use-layer";

/** Opens the layer again after a failure; null while there has been none. */
const RetryContext = createContext<(() => void) | null>(null);

export function LayerProvider({ user, children }: { user: Actor; children: ReactNode }) {
  const { id, layerId } = useProject();
  const opening = useQuery({
    queryKey: ["layer", layerId],
    queryFn: () => LayerSession.open(user, id, layerId),
    staleTime: "static",
    structuralSharing: false,
  });
  const session = opening.data ?? null;
  const refresh = useRefreshProject();
  useEffect(() => session?.start(refresh), [session, refresh]);
  // The person may have lost this layer, or the project, since the page was served.
  useEffect(() => void (opening.error && refresh()), [opening.error, refresh]);
  return (
    <LayerContext value={session}>
      <RetryContext value={opening.isError ? opening.refetch : null}>{children}</RetryContext>
    </LayerContext>
  );
}

/** Shows its children once the layer is open. */
export function WithLayer({ children }: { children: ReactNode }) {
  const t = useMessages(common);
  const retry = use(RetryContext);
  if (use(LayerContext)) return children;
  return (
    <main>
      <EmptyState text={retry ? t.unreachable : t.loading}>
        {retry && <Button onClick={() => retry()}>{t.retry}</Button>}
      </EmptyState>
    </main>
  );
}
