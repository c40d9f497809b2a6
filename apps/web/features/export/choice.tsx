import type { ComponentProps, ReactNode } from "react";

interface Props extends ComponentProps<"input"> {
  label: string;
  hint: string;
  /** Shown at the right, such as a count. */
  aside?: ReactNode;
}

/** A line of a list of checkboxes or radio buttons. */
export function Choice({ label, hint, aside, ...input }: Props) {
  return (
    <label className="flex cursor-pointer items-baseline gap-2.5 px-3 py-1.5 hover:bg-shade has-disabled:cursor-default has-[[type=radio]:checked]:bg-accent-wash has-disabled:bg-transparent">
      <input className="shrink-0 translate-y-0.5" {...input} />
      <span className="mr-auto">
        <span className="mr-1.5 font-medium">{label}</span> <span className="text-[13px] text-muted">{hint}</span>
      </span>
      {aside && <span className="whitespace-nowrap text-[13px] text-muted tabular-nums">{aside}</span>}
    </label>
  );
}

export function Choices({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="px-3 pb-1 font-semibold text-muted text-xs uppercase tracking-wide">{legend}</legend>
      {children}
    </fieldset>
  );
}
