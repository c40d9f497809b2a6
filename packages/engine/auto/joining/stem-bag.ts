import { type Rows, rowCount } from "../../basics/rows";
import type { Terms } from "../../meaning/terms";

/** The definitions of the piece in focus, as one bag of stems. */
export class StemBag {
  private readonly bag: Float32Array;
  private readonly lengths: Float32Array;
  private piece = 0;

  constructor(
    private readonly terms: Terms,
    private readonly pieces: Rows,
  ) {
    this.bag = new Float32Array(terms.stems.length);
    this.lengths = new Float32Array(rowCount(pieces)).map((_, piece) => {
      this.focus(piece);
      return Math.sqrt(this.dot(piece));
    });
  }

  private forEachStem(piece: number, visit: (stem: number, weight: number) => void) {
    const { ofWord, stems, weights } = this.terms;
    const { offsets, values: words } = this.pieces;
    for (let k = offsets[piece]; k < offsets[piece + 1]; k++)
      for (let at = ofWord.offsets[words[k]]; at < ofWord.offsets[words[k] + 1]; at++)
        visit(stems[ofWord.values[at]], weights[at]);
  }

  focus(piece: number) {
    this.forEachStem(this.piece, (stem) => {
      this.bag[stem] = 0;
    });
    this.piece = piece;
    this.forEachStem(piece, (stem, weight) => {
      this.bag[stem] += weight;
    });
  }

  private dot(other: number): number {
    let sum = 0;
    this.forEachStem(other, (stem, weight) => {
      sum += weight * this.bag[stem];
    });
    return sum;
  }

  cosine(other: number): number {
    return this.dot(other) / (this.lengths[this.piece] * this.lengths[other] || 1);
  }
}
