import { SOUND_TYPES } from "@etymon/engine/patterns/chart-order";
import { WORD_POSITIONS } from "@etymon/engine/patterns/judged-sounds";
import type { TableAnswer } from "@etymon/server/evidence/tabulate";
import type { ReactNode } from "react";
import { Button, buttonClass } from "@/ui/button";
import { Options, Select } from "@/ui/fields";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { EmptyState } from "@/ui/page";
import { Tag } from "@/ui/tag";
import { ToggleGroup } from "@/ui/toggle-group";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { useChoices } from "./use-table";

interface Props {
  answer: { data?: Pick<TableAnswer, "basis">; error: Error | null };
  filters: ReactNode;
  /** Stands in place of a table that has no row. */
  empty: string | false;
  footer?: ReactNode;
  /** What is shown of the chosen row or cell. */
  detail: ReactNode;
  children: ReactNode;
}

export const SMALL_SELECT = "h-7! text-[13px]";

export function TypeSelect() {
  const t = useMessages(messages);
  const { type, choose } = useChoices();
  return (
    <Select
      aria-label={t.type}
      className={SMALL_SELECT}
      value={type ?? ""}
      onChange={({ target }) => choose({ type: SOUND_TYPES.find((each) => each === target.value) ?? null })}
    >
      <option value="">{t.types.all}</option>
      <Options of={SOUND_TYPES} names={t.types} />
    </Select>
  );
}

function NoSets() {
  const t = useMessages(messages);
  const { id, runId } = useProject();
  const { proposals, choose } = useChoices();
  return runId && !proposals ? (
    <EmptyState text={t.noAccepted}>
      <Button tone="primary" onClick={() => choose({ proposals: true })}>
        {t.includeProposals}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState text={t.noSets}>
      <Link href={`/projects/${id}`} className={buttonClass({ tone: "primary" })}>
        {t.findCognates}
      </Link>
    </EmptyState>
  );
}

/** A table with its filters, the sets that it counts, and the detail of one correspondence beside it. */
export function TableFrame({ answer: { data, error }, filters, empty, footer, detail, children }: Props) {
  const t = useMessages(messages);
  const { position, proposals, choose } = useChoices();
  const hasSets = data && data.basis.accepted + data.basis.proposed > 0;
  const instead = !data ? (
    !error && <EmptyState text={t.preparing} />
  ) : !hasSets ? (
    <NoSets />
  ) : (
    empty && <EmptyState text={empty} />
  );
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 px-4 pb-2">
        <ToggleGroup
          label={t.position}
          value={position ?? "any"}
          options={(["any", ...WORD_POSITIONS] as const).map((each) => [each, t.positions[each]])}
          onChange={(chosen) => choose({ position: chosen === "any" ? null : chosen })}
        />
        {filters}
        <output data-testid="basis" className="ml-auto flex items-center gap-1.5 text-[13px] text-muted">
          {data && t.basis(data.basis.accepted)}
          {data && proposals && <Tag tone="warning">{t.andProposed(data.basis.proposed)}</Tag>}
        </output>
      </div>
      <ErrorNotice error={error} />
      <div className="flex min-h-0 flex-1 border-rule border-t">
        <div className="flex min-w-0 flex-1 flex-col">
          {instead ? <div className="flex-1">{instead}</div> : children}
          {hasSets && footer && (
            <div className="flex min-h-8 flex-wrap items-center justify-between gap-x-3 border-rule border-t px-4 text-muted text-xs">
              {footer}
            </div>
          )}
        </div>
        {!instead && detail}
      </div>
    </>
  );
}
