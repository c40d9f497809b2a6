import type { ReactNode } from "react";
import { preload } from "react-dom";
import { requestPreferences } from "@/http/request-preferences";
import { Providers } from "@/ui/providers";
import "./globals.css";

export default async function RootLayout({ children }: { children: ReactNode }) {
  const preferences = await requestPreferences();
  preload("/fonts/CharisSIL-Regular.woff2", { as: "font", type: "font/woff2", crossOrigin: "anonymous" });
  return (
    <html lang={preferences.locale} data-theme={preferences.theme}>
      <body className="flex h-dvh flex-col">
        <Providers preferences={preferences}>{children}</Providers>
      </body>
    </html>
  );
}
