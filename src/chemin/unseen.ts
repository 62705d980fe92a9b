import { type Outcome, outcomeOf } from '../rules/coup.ts';
import { type Pair, PAIRS, VALUES } from './choices.ts';

/** The cards that may still come, by value. It counts the ordered ways in which they can. */
export class Unseen {
  private readonly counts: number[];
  /** What taking a card does to its count: nothing, in an infinite shoe. */
  private readonly step: number;
  size: number;

  constructor(counts: readonly number[], infinite = false) {
    this.counts = [...counts];
    this.step = infinite ? 0 : 1;
    this.size = counts.reduce((a, b) => a + b);
  }

  /** The ways to deal so many more cards, whatever they are. */
  waysToDeal(cards: number): number {
    let ways = 1;
    for (let taken = 0; taken < cards; taken++) ways *= this.size - taken * this.step;
    return ways;
  }

  /** Visits with one card of this value taken out, if there is one. */
  private without(value: number, visit: (ways: number) => void): void {
    const ways = this.counts[value];
    if (ways === 0) return;
    this.counts[value] -= this.step;
    this.size -= this.step;
    visit(ways);
    this.counts[value] += this.step;
    this.size += this.step;
  }

  eachCard(visit: (value: number, ways: number) => void): void {
    for (const value of VALUES) this.without(value, (ways) => visit(value, ways));
  }

  eachPair(visit: (pair: Pair, ways: number) => void): void {
    for (const pair of PAIRS) {
      const orders = pair[0] === pair[1] ? 1 : 2;
      this.without(pair[0], (first) =>
        this.without(pair[1], (second) => visit(pair, orders * first * second)),
      );
    }
  }

  /**
   * Adds to `into` the ways in which a coup ends once only Banker is left to move, each `times`
   * over. The next card is counted whether or not Banker takes it, so that the two moves compare.
   */
  addEndings(into: Endings, player: number, banker: number, draws: boolean, times: number): void {
    if (!draws) return addEnding(into, outcomeOf(player, banker), times * this.size);
    for (let value = 0; value < VALUES.length; value++) {
      addEnding(into, outcomeOf(player, (banker + value) % 10), times * this.counts[value]);
    }
  }
}

export type Endings<Ways = number> = Record<Outcome, Ways>;

export function noEndings(): Endings {
  return { banker: 0, player: 0, tie: 0 };
}

/** Named fields, since `into[outcome]` is several times slower in the innermost loop. */
function addEnding(into: Endings, outcome: Outcome, ways: number): void {
  if (outcome === 'banker') into.banker += ways;
  else if (outcome === 'player') into.player += ways;
  else into.tie += ways;
}
