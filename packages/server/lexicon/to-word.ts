import type { Word } from "@etymon/engine/word";
import type { SourceEntry } from "@etymon/formats/entry";
import { joinSenses } from "@etymon/formats/senses";

type Entry = Pick<SourceEntry, "language" | "form" | "senses" | "partOfSpeech" | "loan"> &
  Pick<Word, "segments" | "stem">;

/** An entry as detection sees it, whether it comes from a file or from a project. */
export function toWord({ language, form, segments, stem, senses, partOfSpeech, loan }: Entry): Word {
  return { language, form, segments, stem, gloss: joinSenses(senses), partOfSpeech: partOfSpeech ?? undefined, loan };
}
