import { downloadFile } from "@huggingface/hub";
import { compactModel, type OnProgress } from "./compact-model";
import type { PieceTable } from "./piece-table";

/** With no network a run must go on promptly, yet a slow line must be able to bring a few megabytes at a time. */
const FIRST_ANSWER_MS = 4_000;
const REQUEST_MS = 300_000;

/** Fetches a model's token matrix from the Hugging Face hub, or from the mirror at `hubUrl`. */
export async function downloadModel(repo: string, hubUrl?: string, onProgress?: OnProgress): Promise<PieceTable> {
  let patience = FIRST_ANSWER_MS;
  const timedFetch: typeof fetch = (input, init) => fetch(input, { ...init, signal: AbortSignal.timeout(patience) });
  const open = async (path: string) => {
    const file = await downloadFile({ repo, path, hubUrl, fetch: timedFetch, xet: false });
    if (!file) throw new Error(`${repo} has no ${path}`);
    patience = REQUEST_MS;
    return file;
  };
  return compactModel(await open("tokenizer.json"), await open("model.safetensors"), onProgress);
}
