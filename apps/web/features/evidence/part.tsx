import type { ReactNode } from "react";

export function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="grid min-w-0 grid-cols-1 content-start gap-1.5">
      <h3 className="border-rule border-b pb-0.5 font-medium text-muted text-xs uppercase tracking-wide">{title}</h3>
      {children}
    </section>
  );
}
