import { Key } from "./key-button";

/** Keys, and what they do. */
export type Hint = [keys: string[], text: string];

/** As many hints as fit on one line. */
export function KeyHints({ hints }: { hints: Hint[] }) {
  return (
    <p className="flex h-6 min-w-0 flex-1 flex-wrap gap-x-4 overflow-hidden text-[13px] text-muted">
      {hints.map(([keys, text]) => (
        <span key={text} className="flex h-6 items-center gap-1 whitespace-nowrap">
          {keys.map((name) => (
            <Key key={name} name={name} />
          ))}
          {text}
        </span>
      ))}
    </p>
  );
}
