import { type ReactNode, useId } from "react";

interface Props<Value> {
  label: string;
  value: Value;
  options: [Value, ReactNode][];
  onChange(value: NoInfer<Value>): void;
}

/** A choice among a few, drawn as joined buttons. They are radio buttons, so the arrow keys move among them. */
export function ToggleGroup<Value extends string>({ label, value, options, onChange }: Props<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="flex h-7 divide-x divide-edge rounded border border-edge">
      {options.map(([option, text]) => (
        <label
          key={option}
          className="relative flex grow items-center justify-center gap-1.5 whitespace-nowrap bg-sheet px-2.5 text-[13px] text-muted outline-accent first:rounded-l-[3px] last:rounded-r-[3px] hover:text-ink has-checked:bg-accent-wash has-checked:font-semibold has-checked:text-ink has-focus-visible:z-10 has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name={name}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
