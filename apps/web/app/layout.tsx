import type { Metadata } from "next";
import type { ReactNode } from "react";
import { preload } from "react-dom";
import { requestLocale } from "@/http/request-locale";
import { Providers } from "@/ui/providers";
import "./globals.css";

export const metadata: Metadata = { title: { default: "Etymon", template: "%s · Etymon" } };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const locale = await requestLocale();
  preload("/fonts/CharisSIL-Regular.woff2", { as: "font", type: "font/woff2", crossOrigin: "anonymous" });
  return (
    <html lang={locale}>
      <body className="flex h-dvh flex-col">
        <Providers locale={locale}>{children}</Providers>
      </body>
    </html>
  );
}
