import clsx from "clsx";
import type { ComponentProps, ReactNode, SubmitEvent } from "react";

const CONTROL = "h-8 min-w-0 rounded border border-edge bg-sheet px-2 font-normal text-ink placeholder:text-muted";

export function Input({ className, ...props }: ComponentProps<"input">) {
  return <input className={clsx(CONTROL, className)} {...props} />;
}

export function Select({ className, ...props }: ComponentProps<"select">) {
  return <select className={clsx(CONTROL, className)} {...props} />;
}

/** A form's `onSubmit` that stays on the page. An `action` would empty the fields even if it failed. */
export const submitted = (handle: (form: HTMLFormElement) => void) => (event: SubmitEvent<HTMLFormElement>) => {
  event.preventDefault();
  handle(event.currentTarget);
};

/** The options of a `Select`. By default each is shown as it is. */
export function Options<Value extends string>({ of, names }: { of: readonly Value[]; names?: Record<Value, string> }) {
  return of.map((value) => (
    <option key={value} value={value}>
      {names?.[value] ?? value}
    </option>
  ));
}

/** The options of a `Select` among things that have a name. */
export function NamedOptions({ of }: { of: readonly { id: string | number; name: string }[] | undefined }) {
  return of?.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

/** Labels the control inside it. */
export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
    <label className="grid content-start gap-1">
      <span className="font-medium">{label}</span>
      {children}
      {hint && <span className="text-muted text-xs">{hint}</span>}
    </label>
  );
}

/** A box with its label after it. */
export function Checkbox({ children, title, ...props }: ComponentProps<"input">) {
  return (
    <label title={title} className="flex min-h-8 items-center gap-2">
      <input type="checkbox" {...props} />
      {children}
    </label>
  );
}
