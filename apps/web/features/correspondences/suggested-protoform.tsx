import { reconstruct, spellProtoform } from "@etymon/engine/patterns/protoform";
import type { SoundLaws } from "@etymon/engine/patterns/sound-laws";
import { entryOf, type Member } from "@etymon/judgments/member";
import type { PatternRow } from "@etymon/server/evidence/sound-tables";
import type { TableAnswer } from "@etymon/server/evidence/tabulate";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { post } from "@/http/api";
import { Button } from "@/ui/button";
import { KeyButton } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { useKeys } from "@/ui/use-keys";
import { useCommonestSounds } from "../evidence/use-evidence";
import type { AlignedWord } from "../review/use-aligned-words";
import { messages } from "./messages";
import { useSoundLaws } from "./use-sound-laws";
import { useTableView } from "./use-table";

interface Props {
  words: AlignedWord[];
  /** Whether a word is a certain member. The others are no witnesses. */
  counts(member: Member): boolean;
  /** Makes it the set's protoform. Until then it is stored nowhere. */
  onAccept?: ((protoform: string) => unknown) | false;
  /** Whether that also accepts the words as a set. */
  acceptsSet?: boolean;
  /** For one among many, which cannot have the key. */
  inList?: boolean;
}

const NO_PATTERNS: PatternRow[] = [];

/** The family's patterns, which are needed only once a proto-sound has a name. They shift slowly, so they are kept a while. */
function useRivalPatterns({ said }: SoundLaws): PatternRow[] | undefined {
  const { path, view, key } = useTableView();
  const question = { ...view, table: "patterns", proposals: true, position: null, least: 2 };
  const enabled = said.correspondences.some(({ protoSound }) => protoSound);
  const { data } = useQuery({
    queryKey: [...key, "rivals", view],
    queryFn: () => post<TableAnswer<"patterns">>(`${path}/tables`, question),
    enabled,
    staleTime: 10 * 60_000,
    placeholderData: keepPreviousData,
  });
  return enabled ? data?.patterns : NO_PATTERNS;
}

function AcceptKey({ accept, children }: { accept(): unknown; children: string }) {
  useKeys({ [KEYS.protoform]: accept });
  return (
    <KeyButton tone="quiet" name={KEYS.protoform} action={accept}>
      {children}
    </KeyButton>
  );
}

/** What a set's protoform might be, from named proto-sounds or else by consensus. */
export function SuggestedProtoform({ words, counts, onAccept, acceptsSet, inList }: Props) {
  const t = useMessages(messages);
  const laws = useSoundLaws();
  const commonest = useCommonestSounds();
  const patterns = useRivalPatterns(laws);
  const heard = new Set<number>();
  const witnesses = words.filter(({ member }) => counts(member));
  // Words that belong with a borrowed one are borrowed too, whether or not their own dictionaries say so.
  if (witnesses.some(({ entry }) => entry.loan)) return null;
  const rows = witnesses
    // Of an affix's many parts, each language is heard by its commonest shape, which comes first.
    .filter(({ entry }) => !words[0].alike || heard.size < heard.add(entry.languageId).size)
    .map(({ member, entry, alignment }) => ({ entry: entryOf(member), language: entry.languageId, cells: alignment }));
  if (!commonest || !patterns || new Set(rows.map(({ language }) => language)).size < 2) return null;
  const sounds = reconstruct({ rows, ignored: words[0].ignored }, { laws, commonest, patterns });
  const protoform = spellProtoform(sounds);
  if (!protoform) return null;
  const accept = onAccept && (() => onAccept(protoform));
  const label = acceptsSet ? t.acceptWithProtoform : t.acceptProtoform;
  return (
    <span data-testid="suggested-protoform" className="flex min-w-0 items-center gap-1.5 text-muted">
      <span
        title={t.suggestion(sounds.filter(({ named }) => named).length, sounds.length)}
        className="flex min-w-0 items-baseline gap-1.5"
      >
        <span className="truncate font-serif text-base underline decoration-edge decoration-dashed underline-offset-4">
          {protoform}
        </span>
        <span className="text-xs">{t.suggested}</span>
      </span>
      {accept && !inList && <AcceptKey accept={accept}>{label}</AcceptKey>}
      {accept && inList && (
        <Button small tone="quiet" className="h-6! font-normal text-xs" onClick={accept}>
          {label}
        </Button>
      )}
    </span>
  );
}
