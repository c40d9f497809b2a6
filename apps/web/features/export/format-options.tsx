import { ABSENCE_SIGNS, CONCEPT_SOURCES, NEXUS_FLAVOURS } from "@etymon/formats/write-options";
import { useMessages } from "@/ui/locale";
import { ToggleGroup } from "@/ui/toggle-group";
import { messages } from "./messages";
import { useChoices } from "./use-choices";

interface Props<Value extends string> {
  text: { label: string; hint: string } & Record<Value, string>;
  values: readonly Value[];
  value: Value;
  onChange(value: Value): void;
}

function Option<Value extends string>({ text, values, ...state }: Props<Value>) {
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <span className="font-medium">{text.label}</span>
      <ToggleGroup label={text.label} options={values.map((value) => [value, text[value]])} {...state} />
      <span className="text-[13px] text-muted">{text.hint}</span>
    </div>
  );
}

/** The settings that only the chosen format has. */
export function FormatOptions() {
  const t = useMessages(messages);
  const [{ format, flavour, absent, concept, inferNegatives }, choose] = useChoices();
  if (format === "nexus")
    return (
      <>
        <Option text={t.flavour} values={NEXUS_FLAVOURS} value={flavour} onChange={(to) => choose({ flavour: to })} />
        <Option text={t.absent} values={ABSENCE_SIGNS} value={absent} onChange={(to) => choose({ absent: to })} />
      </>
    );
  if (format === "edictor")
    return (
      <Option text={t.concept} values={CONCEPT_SOURCES} value={concept} onChange={(to) => choose({ concept: to })} />
    );
  if (format !== "pairs") return null;
  return (
    <Option
      text={t.negatives}
      values={["judged", "inferred"]}
      value={inferNegatives ? "inferred" : "judged"}
      onChange={(to) => choose({ inferNegatives: to === "inferred" })}
    />
  );
}
