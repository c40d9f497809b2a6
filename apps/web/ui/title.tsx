/** The page's title in the browser's tab and history, its most particular part first. */
export function Title({ parts = [] }: { parts?: (string | undefined)[] }) {
  return <title>{[...parts, "Etymon"].filter(Boolean).join(" · ")}</title>;
}
