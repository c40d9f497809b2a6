"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, useState } from "react";
import { ApiError } from "@/http/api";
import type { Preferences } from "./preference-cookies";
import { PreferencesProvider } from "./preferences";

// The server is often this very laptop, so a browser that thinks it is offline must still ask.
const createQueryClient = () =>
  new QueryClient({
    defaultOptions: {
      queries: { networkMode: "always", retry: (failures, error) => failures < 2 && !(error instanceof ApiError) },
      mutations: { networkMode: "always" },
    },
  });

export function Providers({ preferences, children }: { preferences: Preferences; children: ReactNode }) {
  const [queryClient] = useState(createQueryClient);
  return (
    <PreferencesProvider initial={preferences}>
      <QueryClientProvider client={queryClient}>
        <NuqsAdapter>{children}</NuqsAdapter>
      </QueryClientProvider>
    </PreferencesProvider>
  );
}
