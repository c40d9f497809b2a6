import { createHash } from "node:crypto";
import { existsSync, openAsBlob, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { InputError } from "@etymon/engine/input-error";
import type { Resources, WordVectors } from "@etymon/engine/meaning/resources";
import { centreVectors } from "@etymon/engine/meaning/vectors";
import { type Config, readConfig } from "../config";
import type { OnProgress } from "./compact-model";
import { DIMENSIONS, loadPieceTable, lookUpPieces, type PieceTable, savePieceTable } from "./piece-table";
import { readVectorFile } from "./vector-file";
import { lookUpWordNet } from "./wordnet";

export interface ResourceOptions {
  /** A model's folder, a file of vectors, or "none". Left out, ETYMON_VECTORS, or else a model from the hub. */
  vectors?: string;
  /** Whether to do without a model that has not been downloaded yet. */
  cachedOnly?: boolean;
  /** Called while a model is downloaded, which happens once. */
  onProgress?: OnProgress;
}

const ENGLISH_MODEL = "sentence-transformers/all-MiniLM-L6-v2";
const MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
const TABLE_ENDING = ".vectors";

/** Nothing is read until a method asks for it. */
export function openResources(options: ResourceOptions = {}, config: Config = readConfig()): Resources {
  const named = options.vectors ?? config.vectors;
  const cacheFile = (name: string) => join(config.home, "vectors", name + TABLE_ENDING);

  async function fromHub(tokens: readonly string[], language: string | null) {
    const repo = language === "en" ? ENGLISH_MODEL : MULTILINGUAL_MODEL;
    const table = await cached(cacheFile(basename(repo)), async () => {
      if (options.cachedOnly) return null;
      const { downloadModel } = await import("./download-model");
      // Whatever keeps the model away, the run goes on, and its record says that it had no vectors.
      return downloadModel(repo, config.hubUrl, options.onProgress).catch(() => null);
    });
    return table && fromTable(basename(repo), table, tokens);
  }

  async function fromPath(tokens: readonly string[], path: string) {
    const name = basename(path, TABLE_ENDING);
    if (!existsSync(path)) throw new InputError(`There are no word vectors at ${path}.`);
    if (path.endsWith(TABLE_ENDING)) return fromTable(name, await loadPieceTable(path), tokens);
    if (!statSync(path).isDirectory()) return { name, ...(await readVectorFile(path, tokens)) };

    const [tokenizer, weights] = ["tokenizer.json", "model.safetensors"].map((file) => join(path, file));
    if (![tokenizer, weights].every(existsSync))
      throw new InputError(`A model's folder holds tokenizer.json and model.safetensors, and ${path} does not.`);
    const { size, mtimeMs } = statSync(weights);
    const version = createHash("sha256").update(`${path} ${size} ${mtimeMs}`).digest("hex").slice(0, 12);
    const table = await cached(cacheFile(`${name}-${version}`), async () => {
      const { compactModel } = await import("./compact-model");
      const blob = await openAsBlob(weights);
      return compactModel({
        readWeights: (from, to) => blob.slice(from, to).arrayBuffer(),
        readTokenizer: () => readFile(tokenizer, "utf8"),
      });
    });
    return fromTable(name, table, tokens);
  }

  return {
    wordNet: lookUpWordNet,
    async vectors(tokens, language) {
      if (named === "none") return null;
      const vectors = await (named ? fromPath(tokens, resolve(named)).catch(blame(named)) : fromHub(tokens, language));
      return vectors && centreVectors(vectors);
    },
  };
}

const blame = (path: string) => (error: Error) => {
  throw error instanceof InputError
    ? error
    : new InputError(`The word vectors at ${path} cannot be read: ${error.message}`);
};

async function cached<T extends PieceTable | null>(file: string, make: () => Promise<T>): Promise<PieceTable | T> {
  if (existsSync(file)) return loadPieceTable(file);
  const table = await make();
  if (table) await savePieceTable(file, table);
  return table;
}

function fromTable(name: string, table: PieceTable, tokens: readonly string[]): WordVectors {
  return { name, dimensions: DIMENSIONS, values: lookUpPieces(table, tokens) };
}
