import type { Settlement } from "@etymon/judgments/agreement/settlement";
import type { Change } from "@etymon/judgments/log/history";
import type { Adjudication, Dispute } from "@etymon/server/adjudication/list-disputes";
import type { Settling } from "@etymon/server/adjudication/settle-item";
import { useIsMutating, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { explain, get, post } from "@/http/api";
import { useMessages } from "@/ui/locale";
import { useLayer } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";

const RETRIES = 3;

export const isOpen = ({ settlement, clashes }: Dispute) => !settlement || clashes;

export type Desk = ReturnType<typeof useAdjudication>;

// It is not under the project's key, whose answers are read again at any time and would hide what waits to be saved.
const keyOf = (sessionId: string) => ["adjudication", sessionId];

export function useDisputes(sessionId: string) {
  const { id } = useProject();
  return useQuery({
    queryKey: keyOf(sessionId),
    queryFn: ({ signal }) => get<Adjudication>(`/projects/${id}/sessions/${sessionId}/adjudication`, signal),
    gcTime: 0,
    refetchOnMount: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
}

/**
 * A session's disputes and all that can be done about them. A settlement shows at once; requests go out one at a time,
 * in order. `show` is called with the item that an undo has changed.
 */
export function useAdjudication(sessionId: string, show: (number: number) => void) {
  const t = useMessages(messages);
  const { id: projectId } = useProject();
  const layer = useLayer();
  const queries = useQueryClient();
  const path = `/projects/${projectId}/sessions/${sessionId}`;
  const queryKey = keyOf(sessionId);
  const { data, error, refetch } = useDisputes(sessionId);
  const [failure, setFailure] = useState<Error | null>(null);
  const [undos, setUndos] = useState<(() => void)[]>([]);
  const isSaving = useIsMutating({ mutationKey: queryKey }) > 0;
  // Unlike edits, settlements that wait are not kept across a reload.
  useEffect(() => {
    if (!isSaving) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isSaving]);
  const { mutate: send } = useMutation({
    mutationKey: queryKey,
    scope: { id: sessionId },
    mutationFn: (request: () => Promise<unknown>) => request(),
    // Every request can be repeated, so one that got no answer is.
    retry: (failures, cause) => cause instanceof TypeError && failures < RETRIES,
    onError(cause) {
      setFailure(cause);
      setUndos([]);
      send(refetch);
    },
  });
  function remember(undo: () => void) {
    setFailure(null);
    setUndos((earlier) => [...earlier, undo]);
  }
  const latest = () => queries.getQueryData<Adjudication>(queryKey) as Adjudication;

  function store({ number, basis }: Dispute, settlement: Settlement | null) {
    queries.cancelQueries({ queryKey });
    const view = latest();
    const seen = view.disputes.find((one) => one.number === number)?.settlement?.ruling;
    const stored = settlement && { ...settlement, author: layer.user, settledAt: new Date().toISOString() };
    const disputes = view.disputes.map((one) =>
      one.number === number ? { ...one, settlement: stored, clashes: false } : one,
    );
    queries.setQueryData(queryKey, { ...view, disputes });
    const settling: Settling = { number, basis, seen, settlement };
    send(() => post(`${path}/adjudication`, settling).catch(explain({ 409: t.overtaken })));
  }
  const restoring = (dispute: Dispute, settlement: Settlement | null) => () => {
    store(dispute, settlement);
    // Only the server can say whether it still clashes.
    if (dispute.clashes) send(refetch);
    show(dispute.number);
  };
  const pass = (passed: boolean) => send(() => post(`${path}/pass`, { passed }).then(() => refetch()));
  /** It is an undo in the shared layer like any other. */
  const withdraw = ({ layerId, sequence }: Adjudication["publications"][number]) =>
    send(async () => layer.revert(await get<Change>(`/projects/${projectId}/layers/${layerId}/changes/${sequence}`)));

  const [lastOwn] = (data?.disputes ?? [])
    .filter(({ settlement, clashes }) => settlement?.author.id === layer.user.id && !clashes)
    .sort((a, b) => (String(a.settlement?.settledAt) < String(b.settlement?.settledAt) ? 1 : -1));
  return {
    data,
    error: failure ?? error,
    isSaving,
    refetch,
    withdraw(publication: Adjudication["publications"][number]) {
      setUndos([]);
      withdraw(publication);
    },
    settle(dispute: Dispute, settlement: Settlement) {
      remember(restoring(dispute, dispute.settlement));
      store(dispute, settlement);
    },
    pass(passed: boolean) {
      remember(() => pass(!passed));
      pass(passed);
    },
    publish: () =>
      send(async () => {
        const { published } = await post<{ published: number }>(`${path}/publish`);
        setFailure(null);
        const publication = (await refetch()).data?.publications.at(-1);
        if (published && publication) setUndos([() => withdraw(publication)]);
      }),
    /** After a reload, it opens the person's own settlements again, the latest first. */
    undo: undos.length
      ? () => {
          undos[undos.length - 1]();
          setUndos(undos.slice(0, -1));
        }
      : lastOwn && restoring(lastOwn, null),
  };
}
