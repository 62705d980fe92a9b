// Plays chemin de fer on an engine's cards.

import { countCoups, emptyTally } from '../rules/tally.ts';
import { type Dealer, type Engine, type ShoeRange, shoesIn } from '../simulation/engine.ts';
import { type CheminGame, GROUP, groupsOf, NO_COUP } from './shoe-loop.ts';

function countFinals(counts: Int32Array, finals: Uint16Array, from: number, to: number): void {
  if (to - from === GROUP) {
    // Nearly every group is counted whole. Taking four finals a turn saves checks of the loop's end.
    for (let at = 0; at < finals.length; at += 4) {
      counts[finals[at]]++;
      counts[finals[at + 1]]++;
      counts[finals[at + 2]]++;
      counts[finals[at + 3]]++;
    }
    return;
  }
  for (let row = 0; row < finals.length; row += GROUP) {
    for (let at = row + from; at < row + to; at++) counts[finals[at]]++;
  }
}

/** Its codes are finals alone: nobody bets on a pair here, so every pairing counts as none. */
export function cheminDealer(engine: Engine, game: CheminGame, seed: string): Dealer {
  const dealer = engine.dealer(game, seed);
  const playGroup = groupsOf(engine, game, seed);

  /**
   * Plays each group, and says which of its shoes are in the range. Groups start at
   * shoes 1, 33, 65… and are always played whole, so a shoe plays the same in any block or worker.
   */
  const eachGroup = (
    range: ShoeRange,
    visit: (finals: Uint16Array, from: number, to: number) => void,
  ): void => {
    const { firstShoe, shoes, firstTrial = 0, trials = 1 } = range;
    const end = firstShoe + shoes;
    for (let trial = firstTrial; trial < firstTrial + trials; trial++) {
      for (let first = firstShoe - ((firstShoe - 1) % GROUP); first < end; first += GROUP) {
        visit(
          playGroup(trial, first),
          Math.max(0, firstShoe - first),
          Math.min(GROUP, end - first),
        );
      }
    }
  };

  return {
    cards: (range) => dealer.cards(range),
    tally: (range) => {
      const tally = { ...emptyTally(), shoes: shoesIn(range) };
      const counts = new Int32Array(NO_COUP + 1);
      eachGroup(range, (finals, from, to) => countFinals(counts, finals, from, to));
      counts.subarray(0, NO_COUP).forEach((times, final) => countCoups(tally, final, times));
      return tally;
    },
    stream: (range) => {
      const codes: number[] = [];
      const ends: number[] = [];
      eachGroup(range, (finals, from, to) => {
        for (let shoe = from; shoe < to; shoe++) {
          for (let at = shoe; at < finals.length && finals[at] !== NO_COUP; at += GROUP) {
            codes.push(finals[at]);
          }
          ends.push(codes.length);
        }
      });
      return { codes: Uint16Array.from(codes), ends: Uint32Array.from(ends) };
    },
  };
}
