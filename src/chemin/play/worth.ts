// What drawing and standing were each worth, by counting every way that the coup could have gone.

import { valueOf } from '../../rules/cards.ts';
import { isNatural } from '../../rules/coup.ts';
import { STOOD } from '../../rules/drawing.ts';
import {
  firstSituation,
  type Move,
  playerChance,
  type Strategies,
  totalOfPair,
  VALUES,
} from '../choices.ts';
import { gainsOf } from '../results.ts';
import { type Endings, noEndings, Unseen } from '../unseen.ts';
import { forcedMove, type Side, type Sight, sightOf } from './sight.ts';
import { coupIsOver, FULL_SHOE, handsOf, hasNatural, shoeOf, type CheminTable } from './table.ts';

/** The expected gain of each move, on one point staked. */
type Worth = Record<Move, number>;

/** Banker has no natural, or there would have been no move to make. */
function playersEndings(shoe: Unseen, total: number, draws: boolean, other: Strategies): Endings {
  const endings = noEndings();
  shoe.eachPair((pair, ways) => {
    const banker = totalOfPair(pair);
    if (isNatural(banker)) return;
    const first = firstSituation(other.sees, pair);
    const finish = (third: number, player: number, times: number): void => {
      const chance = other.banker[first + third];
      shoe.addEndings(endings, player, banker, true, times * chance);
      shoe.addEndings(endings, player, banker, false, times * (1 - chance));
    };
    if (draws) shoe.eachCard((third, copies) => finish(third, (total + third) % 10, ways * copies));
    else finish(STOOD, total, ways);
  });
  return endings;
}

/** Each hand of Player's counts as often as it would have made the move that Banker saw. */
function bankersEndings(shoe: Unseen, sight: Sight, draws: boolean, other: Strategies): Endings {
  const endings = noEndings();
  const stood = sight.third === STOOD;
  shoe.eachPair((pair, ways) => {
    const total = totalOfPair(pair);
    if (isNatural(total)) return;
    const chance = playerChance(total, other.player);
    const player = stood ? total : (total + sight.third) % 10;
    shoe.addEndings(endings, player, sight.total, draws, ways * (stood ? 1 - chance : chance));
  });
  return endings;
}

/**
 * `values` are those of the cards before the coup was dealt, and `other` is how the other side is
 * taken to play. There is no answer if no hand left in the shoe would have played as Player did.
 */
export function worthOf(
  sight: Sight,
  values: readonly number[],
  other: Strategies,
  commission: number,
): Worth | undefined {
  const counts = VALUES.map((value) => values.filter((each) => each === value).length);
  for (const value of [...sight.values, sight.third]) if (value !== STOOD) counts[value]--;
  const shoe = new Unseen(counts);
  const gains = gainsOf(commission)[sight.side === 'player' ? 'player' : 'bankerAfterCut'];
  const [draw, stand] = [true, false].map((draws) => {
    const { player, banker, tie } =
      sight.side === 'player'
        ? playersEndings(shoe, sight.total, draws, other)
        : bankersEndings(shoe, sight, draws, other);
    return (player * gains.player + banker * gains.banker) / (player + banker + tie);
  });
  return Number.isNaN(draw) ? undefined : { draw, stand };
}

export interface Choice {
  seat: number;
  sight: Sight;
  made: Move;
  /** How often Player is taken to draw on 5. */
  playerDraws: number;
  /** From the cards that were left in this shoe, and as if the shoe had been full. */
  thisShoe?: Worth;
  fullShoe?: Worth;
}

/** The choices in a coup. They would give Player's total away, so there are none until it is over. */
export function choicesIn(table: CheminTable, sound: Strategies): Choice[] {
  if (!coupIsOver(table) || hasNatural(table)) return [];
  const hands = handsOf(table);
  const sides: Side[] = ['player', 'banker'];
  const { playRules, commission } = table.setup;
  return sides
    .map((side) => sightOf(table, side))
    .filter((sight) => !forcedMove(playRules, sight))
    .map((sight) => {
      const from = (cards: readonly number[]): Worth | undefined =>
        worthOf(sight, cards.map(valueOf), sound, commission);
      return {
        seat: sight.side === 'player' ? table.holder : table.banker,
        sight,
        made: hands[sight.side].length > 2 ? 'draw' : 'stand',
        playerDraws: sound.player,
        thisShoe: from(shoeOf(table).slice(table.dealt)),
        fullShoe: from(FULL_SHOE),
      };
    });
}
