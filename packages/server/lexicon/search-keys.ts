import { joinSenses } from "@etymon/formats/senses";
import { soundKey } from "./sound-pattern";

/** Text without case, accents or length marks. PostgreSQL's own `unaccent` would also rewrite letters such as ɬ and ŋ. */
export function searchKey(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}ːˑ:꞉·]/gu, "")
    .replace(/[’ʼꞌ]/g, "'");
}

/** The columns by which a revision is found. */
export const searchKeys = (entry: { form: string; senses: string[]; segments: string[] }) => ({
  formKey: searchKey(entry.form),
  glossKey: searchKey(joinSenses(entry.senses)),
  soundKey: soundKey(entry.segments),
});
