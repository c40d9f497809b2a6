import { alignWords } from "@etymon/engine/alignment/multiple";
import { entryOf, type Member } from "@etymon/judgments/member";
import type { Entry } from "@etymon/server/lexicon/read-entries";
import { LRUCache } from "lru-cache";
import { useEntries } from "../lexicon/use-entries";
import { useProject } from "../projects/use-project";

export interface AlignedWord {
  member: Member;
  entry: Entry;
  /** Its row of the group's alignment. */
  alignment: string[];
}

const alignments = new LRUCache<string, string[][]>({
  max: 1000,
  memoMethod: (words) => alignWords(JSON.parse(words)),
});

/** A group's words in the project's order of languages, aligned; undefined until all have arrived. */
export function useAlignedWords(members: Member[]): AlignedWord[] | undefined {
  const { languages } = useProject();
  const entries = useEntries(members.map(entryOf));
  const place = (entry: Entry) => languages.findIndex((language) => language.id === entry.languageId);
  const words = members
    .flatMap((member) => {
      const entry = entries.get(entryOf(member));
      return entry ? [{ member, entry }] : [];
    })
    .sort((a, b) => place(a.entry) - place(b.entry));
  if (words.length < members.length) return undefined;
  const rows = alignments.memo(JSON.stringify(words.map(({ entry }) => entry.segments)));
  return words.map((word, i) => ({ ...word, alignment: rows[i] }));
}
