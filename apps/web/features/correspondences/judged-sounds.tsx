import { inChartOrder, mainSound } from "@etymon/engine/patterns/chart-order";
import { alternationId, correspondenceKey } from "@etymon/engine/patterns/judged-sounds";
import { showSound, starred } from "@etymon/engine/patterns/notation";
import { soundKind } from "@etymon/engine/sounds/features";
import { MOST_ALTERNANTS } from "@etymon/judgments/command";
import clsx from "clsx";
import { useState } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { PANEL, Section } from "@/ui/page";
import { segmentClass } from "@/ui/segments";
import { SmallTable } from "@/ui/small-table";
import { Tag } from "@/ui/tag";
import { toggled } from "@/ui/toggled";
import { LanguageSelect } from "../entries/language-select";
import { useCommonestSounds } from "../evidence/use-evidence";
import { useLayer } from "../layer/use-layer";
import { useLanguageNames } from "../projects/use-language-names";
import { useCanJudge } from "../projects/use-project";
import { messages } from "./messages";
import { useSoundLaws } from "./use-sound-laws";

function Withdraw({ what, onClick }: { what: string; onClick(): void }) {
  const t = useMessages(messages);
  return (
    useCanJudge() && (
      <Button small tone="quiet" aria-label={t.withdrawThis(what)} onClick={onClick}>
        {t.withdraw}
      </Button>
    )
  );
}

/** Sounds are picked and not typed, so that an alternation never names a spelling that no word's segments have. */
function AlternationForm() {
  const t = useMessages(messages);
  const layer = useLayer();
  const inventory = useCommonestSounds()?.filter((sound) => soundKind(sound) !== "boundary");
  const [sounds, setSounds] = useState<string[]>([]);
  const [language, setLanguage] = useState<number | null>(null);
  const declare = () => layer.give({ type: "alternate", sounds, language, holds: true }) && setSounds([]);
  return (
    <div className={`${PANEL} grid gap-2 p-3`}>
      <fieldset aria-label={t.pickSounds} className="flex flex-wrap gap-1">
        {inventory?.sort(inChartOrder).map((sound) => (
          <button
            key={sound}
            type="button"
            aria-pressed={sounds.includes(sound)}
            disabled={sounds.length >= MOST_ALTERNANTS && !sounds.includes(sound)}
            onClick={() => setSounds(toggled(sounds, sound))}
            className={clsx(
              segmentClass(sound),
              "w-auto! min-w-7 cursor-pointer px-1 font-serif text-base leading-7 outline-accent hover:outline aria-pressed:font-bold aria-pressed:outline-2",
            )}
          >
            {sound}
          </button>
        ))}
      </fieldset>
      <div className="flex items-center gap-2">
        <output className={clsx("mr-auto", sounds.length ? "font-serif text-lg" : "text-muted")}>
          {sounds.join(" ~ ") || t.pickSounds}
        </output>
        <LanguageSelect value={language} onChange={setLanguage} />
        <Button tone="primary" disabled={sounds.length < 2} onClick={declare}>
          {t.declare}
        </Button>
      </div>
    </div>
  );
}

/** All that people have said of sounds, whether or not any set shows it now. */
export function JudgedSounds() {
  const t = useMessages(messages);
  const layer = useLayer();
  const { nameOf, inOrder } = useLanguageNames();
  const { correspondences, alternations } = useSoundLaws().said;
  return (
    <div className="min-h-0 flex-1 overflow-y-auto border-rule border-t">
      <div className="mx-auto grid max-w-5xl grid-cols-1 gap-6 px-6 py-4">
        <Section title={t.alternations}>
          <p className="text-muted">{t.alternationsHint}</p>
          {alternations.length > 0 && (
            <ul className={`${PANEL} divide-y divide-rule`}>
              {alternations.map(({ sounds, language }) => (
                <li key={alternationId({ sounds, language })} className="flex min-h-9 items-center gap-3 px-3">
                  <span className="font-serif text-lg">{sounds.join(" ~ ")}</span>
                  <span className="mr-auto text-muted">{language === null ? t.allLanguages : nameOf(language)}</span>
                  <Withdraw
                    what={sounds.join(" ~ ")}
                    onClick={() => layer.give({ type: "alternate", sounds, language, holds: false })}
                  />
                </li>
              ))}
            </ul>
          )}
          {useCanJudge() && <AlternationForm />}
        </Section>
        <Section title={t.judgedCorrespondences}>
          {correspondences.length ? (
            <SmallTable columns={[t.protoColumn, t.correspondence, t.position, t.verdict]} actions={t.withdraw}>
              {correspondences
                .toSorted((a, b) => inChartOrder(mainSound(a.reflexes), mainSound(b.reflexes)))
                .map(({ reflexes, position, verdict, protoSound }) => (
                  <tr key={correspondenceKey({ reflexes, position })}>
                    <td className="font-serif text-base">{protoSound && starred(protoSound)}</td>
                    <td>
                      {inOrder(reflexes).map(({ language, sound }) => (
                        <span key={language} className="mr-3 inline-block text-[13px] text-muted">
                          {nameOf(language) || "?"}{" "}
                          <span className="font-serif text-base text-ink">{showSound(sound)}</span>
                        </span>
                      ))}
                    </td>
                    <td className="whitespace-nowrap">{t.positions[position ?? "any"]}</td>
                    <td>
                      {verdict && <Tag tone={verdict === "confirmed" ? "accent" : "danger"}>{t.verdicts[verdict]}</Tag>}
                    </td>
                    <td className="py-0! text-right">
                      <Withdraw
                        what={reflexes.map(({ sound }) => showSound(sound)).join(" : ")}
                        onClick={() =>
                          layer.give({ type: "correspond", reflexes, position, verdict: null, protoSound: "" })
                        }
                      />
                    </td>
                  </tr>
                ))}
            </SmallTable>
          ) : (
            <p className="text-muted">{t.noJudgments}</p>
          )}
        </Section>
      </div>
    </div>
  );
}
