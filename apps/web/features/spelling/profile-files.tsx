import { Inventory } from "@etymon/engine/sounds/inventory";
import type { Rule } from "@etymon/engine/sounds/profile";
import { profileOf, type Spelling } from "@etymon/engine/sounds/spelling";
import type { ProfileReading } from "@etymon/formats/orthography/read";
import { writeProfile } from "@etymon/formats/orthography/write";
import { describeProblem } from "@etymon/formats/problems";
import { Download, Upload } from "lucide-react";
import { post } from "@/http/api";
import { Button } from "@/ui/button";
import { FileButton } from "@/ui/file-button";
import { useLocale, useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import type { Form } from "./use-survey";

const LISTED_ERRORS = 3;

interface Props {
  language: string;
  forms: Form[];
  spelling: Spelling;
  readOnly: boolean;
  onImport(rules: Rule[], fileName: string): void;
  onError(error: Error): void;
}

/** Takes a CLDF orthography profile into the editor, or gives out the one on screen. */
export function ProfileFiles({ language, forms, spelling, readOnly, onImport, onError }: Props) {
  const t = useMessages(messages);
  const locale = useLocale();
  const { id } = useProject();

  async function read(file: File) {
    const { rules, errors } = await post<ProfileReading>(`/projects/${id}/profiles`, file);
    const causes = errors.slice(0, LISTED_ERRORS).map((error) => describeProblem(error, locale));
    if (errors.length) throw new Error(`${t.unreadable(file.name)} ${causes.join("\n")}`);
    onImport(rules, file.name);
  }

  function download() {
    const profile = profileOf(spelling);
    const inventory = new Inventory(profile);
    for (const [index, { form }] of forms.entries()) inventory.add(form, index);
    const text = writeProfile(profile, inventory.list(), (index) => forms[index].form);
    const href = URL.createObjectURL(new Blob([text], { type: "text/tab-separated-values" }));
    Object.assign(document.createElement("a"), { href, download: `${language} orthography.tsv` }).click();
    URL.revokeObjectURL(href);
  }

  return (
    <>
      <FileButton tone="quiet" disabled={readOnly} onChoose={([file]) => read(file).catch(onError)}>
        <Upload />
        {t.import}
      </FileButton>
      <Button tone="quiet" onClick={download}>
        <Download />
        {t.export}
      </Button>
    </>
  );
}
