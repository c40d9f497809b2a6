import type { ReactNode } from "react";

/** A page of sections that scrolls as a whole. */
export function Page({ children }: { children: ReactNode }) {
  return (
    <main className="min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto grid max-w-5xl grid-cols-1 gap-8 px-6 py-8">{children}</div>
    </main>
  );
}

export function Section({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="grid grid-cols-1 gap-3">
      <header className="flex min-h-8 items-center gap-2">
        <h2 className="mr-auto font-serif text-xl">{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** Stands where content would, and says what to do next. */
export function EmptyState({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <div className="grid justify-items-center gap-4 px-6 py-14 text-center">
      <p className="max-w-lg font-serif text-lg text-muted">{text}</p>
      {children}
    </div>
  );
}

export const PANEL = "rounded-md border border-rule bg-sheet";
