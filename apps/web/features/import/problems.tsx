import type { Problem } from "@etymon/formats/entry";
import { describeProblem } from "@etymon/formats/problems";
import { useLocale, useMessages } from "@/ui/locale";
import { messages } from "./messages";

/** The first of `total` problems, one a line. */
export function Problems({ problems, total = problems.length }: { problems: Problem[]; total?: number }) {
  const t = useMessages(messages);
  const locale = useLocale();
  const lines = problems.map((problem) => {
    const text = describeProblem(problem, locale);
    const startsWithName = problem.file || (problem.line === null && problem.column);
    return startsWithName ? text : text[0].toUpperCase() + text.slice(1);
  });
  if (total > lines.length) lines.push(t.more(total - lines.length));
  return (
    <p tabIndex={lines.length > 3 ? 0 : undefined} className="mt-1 max-h-56 overflow-y-auto whitespace-pre-line">
      {lines.join("\n")}
    </p>
  );
}
