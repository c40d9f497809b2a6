import type { Member } from "@etymon/judgments/member";
import { useMessages } from "@/ui/locale";
import { nameDoubt } from "./describe";
import { messages } from "./messages";
import { useEvidence } from "./use-evidence";

/** The member with most against it, and the reason in a few words; null if there is none, or none yet. */
export function useWeakest(members: Member[]): { entry: number; reason: string } | null {
  const t = useMessages(messages);
  const weakest = useEvidence(members).data?.weakest;
  return weakest ? { entry: weakest.entry, reason: nameDoubt(t, weakest) } : null;
}
