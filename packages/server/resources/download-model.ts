import { compactModel, type OnProgress } from "./compact-model";
import type { PieceTable } from "./piece-table";

const HUB = "https://huggingface.co";
/** With no network a run must go on promptly, yet a slow line must be able to bring a few megabytes at a time. */
const FIRST_ANSWER_MS = 4_000;
const REQUEST_MS = 300_000;

/**
 * Fetches a model's token matrix from the Hugging Face hub, or from the mirror at `hubUrl`. These are plain range
 * requests: the hub's own client insists on an ETag, which not every mirror sends.
 */
export async function downloadModel(repo: string, hubUrl = HUB, onProgress?: OnProgress): Promise<PieceTable> {
  const get = async (file: string, patience: number, range?: string) => {
    const response = await fetch(`${hubUrl.replace(/\/$/, "")}/${repo}/resolve/main/${file}`, {
      headers: range ? { Range: `bytes=${range}` } : {},
      signal: AbortSignal.timeout(patience),
    });
    if (response.status === (range ? 206 : 200)) return response;
    await response.body?.cancel();
    throw new Error(`The hub answered ${response.status} for ${file}.`);
  };
  const readWeights = async (from: number, to: number) =>
    (await get("model.safetensors", from === 0 ? FIRST_ANSWER_MS : REQUEST_MS, `${from}-${to - 1}`)).arrayBuffer();
  return compactModel(
    { readWeights, readTokenizer: async () => (await get("tokenizer.json", REQUEST_MS)).text() },
    onProgress,
  );
}
