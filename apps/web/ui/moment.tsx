import { useRegionalLocale } from "./locale";

/** A date and time in the person's zone. The year is named only if it is another. */
export function Moment({ at }: { at: string }) {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return (
    <time dateTime={at} className="whitespace-nowrap text-muted tabular-nums">
      {date.toLocaleString(useRegionalLocale(), {
        year,
        month: "short",
        day: "numeric",
        hour: "numeric",
        minute: "2-digit",
      })}
    </time>
  );
}
