/** Connected components of the numbers below `size`, by union-find. A component is known by its lowest member. */
export class Components {
  private readonly parents: Uint32Array;

  constructor(size: number) {
    this.parents = new Uint32Array(size).map((_, member) => member);
  }

  root(member: number): number {
    const { parents } = this;
    let at = member;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  join(a: number, b: number) {
    const [first, second] = [this.root(a), this.root(b)];
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }
}
