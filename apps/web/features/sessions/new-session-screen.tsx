"use client";

import type { NewSession } from "@etymon/server/sessions/start-session";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ComponentProps, useState } from "react";
import { post } from "@/http/api";
import { Button } from "@/ui/button";
import { Checkbox, Field, Input, submitted } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { ErrorNotice, Notice } from "@/ui/notice";
import { EmptyState, PANEL, Page, Section } from "@/ui/page";
import { toggled } from "@/ui/toggled";
import { tidyLine } from "@/ui/typed-text";
import { SearchBox } from "../entries/search-box";
import { Choice, Choices } from "../export/choice";
import { useCanCurate, useProject, useRefreshProject } from "../projects/use-project";
import { FilterMenu } from "../review/filter-menu";
import { FiltersInUse } from "../review/filters-in-use";
import type { GroupIndex } from "../review/group-index";
import { type Listing, useListing } from "../review/use-listing";
import { WithGroups } from "../review/with-groups";
import { formMessages } from "./form-messages";
import { messages } from "./messages";
import { useCandidates } from "./use-candidates";

/** The numbers of the proposals that pass the filters: those that wait, or also those that are decided. */
function proposalsIn(index: GroupIndex, { view, matching, test }: Listing, withDecided: boolean): number[] {
  if (withDecided) return index.proposals.filter((one) => test(index.asProposed(one))).map(({ number }) => number);
  // One that would extend an accepted set is mostly that set, which a blind annotator would judge all over again.
  return matching[view.status === "unsure" ? "unsure" : "open"]
    .filter(({ members }) => !members.some((member) => index.judgments.setOf(index.level, member)))
    .flatMap(({ number }) => number ?? []);
}

function NumberField({ label, hint, ...input }: ComponentProps<"input"> & { label: string; hint?: string }) {
  return (
    <Field label={label} hint={hint}>
      <Input type="number" className="w-28" {...input} />
    </Field>
  );
}

function Form({ index }: { index: GroupIndex }) {
  const t = useMessages(formMessages);
  const { create, you } = useMessages(messages);
  const { id: projectId, runId } = useProject();
  const [router, refresh] = [useRouter(), useRefreshProject()];
  const listing = useListing(index);
  const candidates = useCandidates();
  const [people, setPeople] = useState<string[]>([]);
  const [texts, setTexts] = useState({ name: "", sample: "", seed: "1", overlap: "30", judges: "2" });
  const [flags, setFlags] = useState({ withDecided: false, blind: true, hideConfidence: true });
  const text = (name: keyof typeof texts): ComponentProps<"input"> => ({
    value: texts[name],
    onChange: ({ target }) => setTexts({ ...texts, [name]: target.value }),
  });
  const flag = (name: keyof typeof flags, checked = flags[name], value = !checked) => ({
    checked,
    onChange: () => setFlags({ ...flags, [name]: value }),
  });

  const proposals = proposalsIn(index, listing, flags.withDecided);
  const sample = Math.min(proposals.length, Number(texts.sample) || proposals.length);
  const isAlone = people.length < 2;
  const [overlap, judges] = isAlone ? [0, 2] : [Number(texts.overlap) / 100, Number(texts.judges)];
  const shared = Math.round(sample * overlap);
  const { blind, hideConfidence } = flags;
  const start = useMutation({
    async mutationFn() {
      const session: NewSession = {
        ...{ name: tidyLine(texts.name), runId: String(runId), proposals, filter: listing.query, sample },
        ...{ seed: Number(texts.seed), people, overlap, judges, blind, hideConfidence },
      };
      const { id } = await post<{ id: string }>(`/projects/${projectId}/sessions`, session);
      router.push(`/projects/${projectId}/sessions/${id}`);
      await refresh();
    },
  });
  const isReady = sample > 0 && people.length > 0 && !listing.isLoading && !listing.search.pending;

  return (
    <Section title={create}>
      {/* Outside the form, where Enter in the search box or the filters starts nothing. */}
      <div className={`${PANEL} flex flex-wrap items-center gap-x-2 gap-y-1 px-4 py-3`}>
        <SearchBox className="w-56 max-w-96 grow" {...listing.searchBox} />
        <FilterMenu listing={listing} />
        <FiltersInUse listing={listing} />
        <output className="ml-auto font-medium tabular-nums">{t.matching(proposals.length)}</output>
        <div className="w-full">
          <Checkbox {...flag("withDecided")}>{t.decided}</Checkbox>
          {flags.withDecided && <p className="text-[13px] text-muted">{t.decidedHint}</p>}
        </div>
      </div>
      <form
        aria-label={create}
        className={`${PANEL} grid grid-cols-2 gap-x-4 gap-y-3 px-1 py-4 max-md:grid-cols-1`}
        onSubmit={submitted(() => start.mutate())}
      >
        <div className="grid grid-cols-2 content-start gap-3 px-3">
          <div className="col-span-2">
            <Field label={t.name}>
              <Input required maxLength={200} pattern=".*\S.*" {...text("name")} />
            </Field>
          </div>
          <NumberField label={t.sample} hint={t.sampleHint} min={1} placeholder={t.all} {...text("sample")} />
          <NumberField label={t.seed} hint={t.seedHint} required min={0} max={2 ** 31 - 1} {...text("seed")} />
          <fieldset disabled={people.length === 1} className="col-span-2 grid grid-cols-2 gap-3 disabled:opacity-60">
            <NumberField label={t.overlap} hint={t.overlapHint} required min={0} max={100} {...text("overlap")} />
            <NumberField label={t.judges} required min={2} max={Math.max(2, people.length)} {...text("judges")} />
          </fieldset>
        </div>
        <div className="grid content-start gap-3">
          <Choices legend={t.people}>
            <div className="grid grid-cols-2">
              {candidates?.map(({ id, name, isSelf, isBusy }) => (
                <Choice
                  key={id}
                  type="checkbox"
                  label={name}
                  hint={isBusy ? t.busy : isSelf ? you : ""}
                  disabled={isBusy}
                  checked={people.includes(id)}
                  onChange={() => setPeople(toggled(people, id))}
                />
              ))}
            </div>
            {candidates?.length === 1 && <p className="px-3 text-[13px] text-muted">{t.alone}</p>}
          </Choices>
          <Choices legend={t.visibility}>
            <Choice type="radio" name="kind" label={t.blind} hint={t.blindHint} {...flag("blind", blind, true)} />
            <Choice type="radio" name="kind" label={t.open} hint={t.openHint} {...flag("blind", !blind, false)} />
            <Choice
              type="checkbox"
              label={t.hideConfidence}
              hint={t.hideConfidenceHint}
              disabled={!blind}
              {...flag("hideConfidence", blind && hideConfidence)}
            />
          </Choices>
        </div>
        <div className="col-span-full grid gap-3 px-3">
          {blind && candidates?.some(({ id, isSelf }) => isSelf && people.includes(id)) && <Notice>{t.self}</Notice>}
          <ErrorNotice error={start.error} />
          <div className="flex items-center gap-3">
            <Button type="submit" tone="primary" disabled={!isReady || start.isPending || start.isSuccess}>
              {t.start}
            </Button>
            <output className="text-muted tabular-nums">
              {people.length
                ? t.summary(sample, shared, Math.round((sample + shared * (judges - 1)) / people.length))
                : t.chooseSomeone}
            </output>
          </div>
        </div>
      </form>
    </Section>
  );
}

export function NewSessionScreen() {
  const t = useMessages(messages);
  const { runId } = useProject();
  const canCurate = useCanCurate();
  return (
    <Page>
      {!canCurate ? <EmptyState text={t.none} /> : runId ? <WithGroups screen={Form} /> : <EmptyState text={t.noRun} />}
    </Page>
  );
}
