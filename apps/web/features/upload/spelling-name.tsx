import { PRESET_NAMES, PRESETS } from "@etymon/engine/sounds/presets";
import { useMessages } from "@/ui/locale";
import { messages } from "./messages";

export function SpellingName({ preset }: { preset: string | null }) {
  const t = useMessages(messages);
  const name = PRESET_NAMES.find((known) => known === preset);
  return name ? PRESETS[name].label : t.ownSegments;
}
