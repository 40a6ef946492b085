/** From the loosest to the tightest. An operator ends the chains of all that bind tighter than it does. */
export const ranks = { statement: 0, assignment: 1, logical: 2, binary: 3, prefix: 4 } as const;
export type Rank = (typeof ranks)[keyof typeof ranks];

/** How tall the syntax tree is between one pair of brackets, as far as it has been read. */
export class SyntaxHeight {
  /** For each rank, the length of its chain, and the tallest thing that has ended in that chain. */
  readonly #links = [0, 0, 0, 0, 0];
  readonly #ended = [0, 0, 0, 0, 0];
  #operand = 0;
  #earlierStatements = 0;

  /** The operators that stand over whatever is read next. */
  get above(): number {
    return this.#links.reduce((sum, links) => sum + links);
  }

  get height(): number {
    return Math.max(this.#earlierStatements, this.#from(ranks.statement));
  }

  /** Ends what binds tighter than `rank`, and adds `links` operators to its chain. */
  chain(rank: Rank, links = 1): void {
    this.#ended[rank] = Math.max(this.#ended[rank] ?? 0, this.#from(rank + 1));
    this.#links[rank] = (this.#links[rank] ?? 0) + links;
    this.#clear(rank + 1);
  }

  /** A member or a call stands over the operand before it. */
  suffix(): void {
    this.#operand += 1;
  }

  holds(inner: SyntaxHeight): void {
    this.#operand = Math.max(this.#operand, inner.height + 1);
  }

  endStatement(): void {
    this.#earlierStatements = this.height;
    this.#clear(ranks.statement);
  }

  #from(loosest: number): number {
    let height = this.#operand;
    for (let rank: number = ranks.prefix; rank >= loosest; rank--)
      height = (this.#links[rank] ?? 0) + Math.max(this.#ended[rank] ?? 0, height);
    return height;
  }

  #clear(loosest: number): void {
    for (let rank = loosest; rank <= ranks.prefix; rank++) this.#links[rank] = this.#ended[rank] = 0;
    this.#operand = 0;
  }
}
