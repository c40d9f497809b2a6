import { rowCount } from "../../basics/rows";
import type { Runs } from "./runs";

/** A run of sounds that more pieces have is taken for an affix. This also bounds the work for a word. */
const MOST_HOLDERS = 100;
const MOST_CANDIDATES = 6;

/** The runs that the piece in focus shares with each earlier one. */
export class SharedRuns {
  readonly cosine: Float32Array;
  /** Of the most telling run: its evidence, and its holding in the focus and in the other piece. */
  readonly evidence: Float32Array;
  readonly mine: Uint32Array;
  readonly theirs: Uint32Array;
  private readonly touched: number[] = [];

  constructor(private readonly runs: Runs) {
    const count = rowCount(runs.ofPiece);
    [this.cosine, this.evidence] = [new Float32Array(count), new Float32Array(count)];
    [this.mine, this.theirs] = [new Uint32Array(count), new Uint32Array(count)];
  }

  /** Returns the pieces that share most with it. */
  focus(a: number): number[] {
    const { cosine, evidence, touched } = this;
    const { ofPiece, holdings, surprisal, rarity, piece, share, weight } = this.runs;
    for (const b of touched) cosine[b] = evidence[b] = 0;
    touched.length = 0;
    for (let mine = ofPiece.offsets[a]; mine < ofPiece.offsets[a + 1]; mine++) {
      const run = ofPiece.values[mine];
      if (holdings.offsets[run + 1] - holdings.offsets[run] > MOST_HOLDERS) continue;
      for (let k = holdings.offsets[run]; holdings.values[k] < mine; k++) {
        const theirs = holdings.values[k];
        const b = piece[theirs];
        if (cosine[b] === 0) touched.push(b);
        cosine[b] += weight[mine] * weight[theirs];
        const telling = Math.sqrt(share[mine] * share[theirs]) * (surprisal[run] + rarity[run]);
        if (telling <= evidence[b]) continue;
        evidence[b] = telling;
        this.mine[b] = mine;
        this.theirs[b] = theirs;
      }
    }
    const best: number[] = [];
    for (const b of touched) {
      let place = best.length;
      while (place > 0 && cosine[best[place - 1]] < cosine[b]) place--;
      if (place === MOST_CANDIDATES) continue;
      best.splice(place, 0, b);
      if (best.length > MOST_CANDIDATES) best.pop();
    }
    return best;
  }
}
