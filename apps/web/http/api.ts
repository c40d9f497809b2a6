// The browser's side of the API.
import { clamp } from "@etymon/engine/basics/arithmetic";
import type { Wording } from "@etymon/engine/wording";

const inPageLanguage = (wording: Wording) => wording[document.documentElement.lang as keyof Wording];

/** The server answered, and said no. A request that got no answer fails with a TypeError instead. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

async function call<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`/api${path}`, init);
  if (response.ok) return response.json();
  const body = await response.json().catch(() => null);
  throw new ApiError(
    response.status,
    body?.wording ? inPageLanguage(body.wording) : (body?.message ?? response.statusText),
  );
}

export const get = <Answer>(path: string, signal?: AbortSignal) => call<Answer>(path, { signal });

/** Sends a file as it is, and anything else as JSON. */
export function post<Answer = unknown>(path: string, body: object = {}, signal?: AbortSignal) {
  const isFile = body instanceof Blob;
  return call<Answer>(path, {
    method: "POST",
    signal,
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  });
}

/** A short job is asked about sooner: after a quarter of the time that it has taken so far. */
const JOB_POLL = { share: 0.25, leastMs: 20, mostMs: 150 };
const RESTART_MS = 30_000;
const JOB_FAILED = 422;

const isUnanswered = (error: unknown) =>
  error instanceof TypeError || (error instanceof ApiError && error.status >= 500);

/** Whether the same request may fare better later. A refusal will not. */
export const isWorthRetrying = (error: Error) => !(error instanceof ApiError && error.status < JOB_FAILED);

/** Waits for a job that a worker does, across a restart of the server, and fails with its message if it does. */
export async function jobDone<Job = unknown>(path: string, signal?: AbortSignal): Promise<Job> {
  const startedAt = Date.now();
  for (let answeredAt = startedAt; ; ) {
    const job = await get<Job & { status: string; error: Wording | null }>(path, signal).catch((error) => {
      if (!isUnanswered(error) || Date.now() - answeredAt > RESTART_MS) throw error;
    });
    if (job) answeredAt = Date.now();
    if (job?.status === "done") return job;
    if (job?.error) throw new ApiError(JOB_FAILED, inPageLanguage(job.error));
    const pause = clamp(JOB_POLL.share * (Date.now() - startedAt), JOB_POLL.leastMs, JOB_POLL.mostMs);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** For a `catch`: puts the refusals that a screen expects, by status, into the person's language. */
export const explain =
  (texts: Record<number, string>) =>
  (error: unknown): never => {
    throw error instanceof ApiError && texts[error.status] ? new ApiError(error.status, texts[error.status]) : error;
  };
