import type { SessionBoard } from "@etymon/server/sessions/get-session";
import type { Redeal } from "@etymon/server/sessions/redeal-session";
import { Shuffle } from "lucide-react";
import { Button } from "@/ui/button";
import { ConfirmedButton } from "@/ui/confirmed-button";
import { NamedOptions, Select, submitted } from "@/ui/fields";
import { useMessages, useRegionalLocale } from "@/ui/locale";
import { Moment } from "@/ui/moment";
import { ErrorNotice, Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { SmallTable } from "@/ui/small-table";
import { ShareBar } from "../review/share-bar";
import { messages } from "./messages";
import { useCandidates } from "./use-candidates";
import { useCanRunSessions, useSessionAction } from "./use-sessions";

type Seat = SessionBoard["seats"][number];

function duration(seconds: number, locale: string): string {
  const [unit, amount] = seconds < 5400 ? ["minute", Math.ceil(seconds / 60)] : ["hour", seconds / 3600];
  return amount.toLocaleString(locale, { style: "unit", unit, maximumFractionDigits: 1 });
}

function Counts({ progress }: Pick<Seat, "progress">) {
  const t = useMessages(messages);
  const locale = useRegionalLocale();
  if (!progress) return <td colSpan={4} />;
  const { judged, waiting, secondsEach, lastAt } = progress;
  return (
    <>
      <td>
        <div className="grid grid-cols-[6rem_auto] items-center gap-3">
          <ShareBar parts={[["accepted", judged]]} whole={judged + waiting} />
          {t.of(judged, judged + waiting)}
        </div>
      </td>
      <td>{secondsEach && t.pace(Math.round(3600 / secondsEach))}</td>
      <td>{secondsEach && waiting > 0 && duration(secondsEach * waiting, locale)}</td>
      <td>{lastAt && <Moment at={lastAt} />}</td>
    </>
  );
}

function AddPerson({ seats, onAdd }: { seats: Seat[]; onAdd(userId: string): void }) {
  const t = useMessages(messages);
  const free = useCandidates()?.filter(({ id, isBusy }) => !isBusy && !seats.some((seat) => seat.id === id));
  if (!free?.length) return null;
  return (
    <form className="flex gap-1" onSubmit={submitted((form) => onAdd(String(new FormData(form).get("person"))))}>
      <Select key={free.length} name="person" aria-label={t.person} required defaultValue="" className="max-w-48">
        <option value="" disabled>
          {t.anotherPerson}
        </option>
        <NamedOptions of={free} />
      </Select>
      <Button type="submit">{t.add}</Button>
    </form>
  );
}

export function ProgressBoard({ session: { id, seats, items, overall, hasEnded } }: { session: SessionBoard }) {
  const t = useMessages(messages);
  const canDeal = useCanRunSessions() && !hasEnded;
  const deal = useSessionAction<Redeal>(id, "deal");
  const working = seats.filter(({ status }) => status === "working");
  const actions = canDeal && (
    <>
      <AddPerson seats={seats} onAdd={(add) => deal.mutate({ add })} />
      <Button title={t.dealAgainHint} disabled={working.length < 2 || deal.isPending} onClick={() => deal.mutate({})}>
        <Shuffle /> {t.dealAgain}
      </Button>
    </>
  );
  return (
    <Section title={t.progress} actions={actions}>
      <ErrorNotice error={deal.error} />
      <SmallTable columns={t.board} actions={t.actions}>
        {seats.map(({ id, name, isSelf, status, progress }) => (
          <tr key={id} className="h-11 whitespace-nowrap tabular-nums">
            <td className="whitespace-normal">
              <span className="font-medium">{name}</span> {isSelf && t.you}
            </td>
            <td>{status === "working" && progress?.lastAt === null ? t.notStarted : t.statuses[status]}</td>
            <Counts progress={progress} />
            <td className="text-right">
              {canDeal && status === "working" && !isSelf && (
                <ConfirmedButton
                  label={t.takeOut}
                  confirmation={t.confirmTakeOut}
                  onConfirm={() => deal.mutate({ remove: id })}
                />
              )}
            </td>
          </tr>
        ))}
      </SmallTable>
      <p className="text-muted">{overall ? t.complete(overall.complete, items) : t.countsHidden}</p>
      {overall && overall.decided > 0 && <Notice>{t.decided(overall.decided)}</Notice>}
      {overall && overall.short > 0 && canDeal && <Notice tone="warning">{t.short(overall.short)}</Notice>}
    </Section>
  );
}
