// Why a move is not allowed: as a code, and in words.

import type { BetId } from '../rules/bets.ts';
import { CEILING } from '../rules/points.ts';
import { i18n } from '../text/i18n.ts';
import { count } from '../text/numbers.ts';
import { pointsText } from '../text/points.ts';
import { betNamed, type TableValues } from './settings.ts';

export type HouseRuling =
  | { code: 'cards-out' | 'shoe-over' | 'shoe-not-over' | 'ceiling' | 'no-such-bet' | 'decimals' }
  | { code: 'no-such-seat' | 'seat-empty' | 'seat-taken' | 'not-yours'; seat: number }
  | { code: 'holds-shoe' | 'not-holder' | 'nothing-to-repeat' | 'can-still-bet'; seat: number }
  | { code: 'out-of-points'; seat: number }
  | { code: 'side-bets-off'; bet: BetId }
  | { code: 'below-minimum' | 'above-maximum'; bet: BetId; stake: number; limit: number }
  | { code: 'too-few-points'; seat: number; has: number; owed: number; needed: number };

/** Thrown by a move, and caught by `act`. */
export class Refused extends Error {
  constructor(readonly refusal: HouseRuling) {
    super(refusal.code);
  }
}

export function refusalInWords(refusal: HouseRuling, values: TableValues): string {
  const seat = 'seat' in refusal ? refusal.seat : 0;
  const bet = 'bet' in refusal ? betNamed(values, refusal.bet).name : '';
  switch (refusal.code) {
    case 'cards-out':
      return i18n._('The cards are out. Bets and seats cannot change until this coup is over.');
    case 'shoe-over':
      return i18n._('This shoe is over. Start the next one.');
    case 'shoe-not-over':
      return i18n._('This shoe still has coups to deal.');
    case 'ceiling':
      return i18n._('This table’s sums have passed {limit} points. Open a new table.', {
        limit: count(CEILING),
      });
    case 'no-such-bet':
      return i18n._('This table has no such bet.');
    case 'decimals':
      return i18n._('A stake is a number of points with at most two decimals.');
    case 'no-such-seat':
      return i18n._('This table has no seat {seat}.', { seat });
    case 'seat-empty':
      return i18n._('Nobody is in seat {seat}.', { seat });
    case 'seat-taken':
      return i18n._('Seat {seat} is taken.', { seat });
    case 'not-yours':
      return i18n._('Seat {seat} belongs to a computer player.', { seat });
    case 'holds-shoe':
      return i18n._(
        'Seat {seat} holds the shoe, so it may bet only on Banker. Pass the shoe to make other bets.',
        { seat },
      );
    case 'not-holder':
      return i18n._('Seat {seat} does not hold the shoe.', { seat });
    case 'nothing-to-repeat':
      return i18n._('Seat {seat} has not played a coup yet, so it has no bets to repeat.', {
        seat,
      });
    case 'can-still-bet':
      return i18n._('Seat {seat} can still make a bet.', { seat });
    case 'out-of-points':
      return i18n._('Seat {seat} has too few points for any bet. Buy points to play on.', { seat });
    case 'side-bets-off':
      return i18n._('{bet} is a side bet, and side bets are turned off.', { bet });
    case 'below-minimum':
    case 'above-maximum': {
      const named = { bet, stake: pointsText(refusal.stake), limit: pointsText(refusal.limit) };
      return refusal.code === 'below-minimum'
        ? i18n._('{stake} on {bet} is below the table minimum of {limit}.', named)
        : i18n._('{stake} on {bet} is above the table maximum of {limit}.', named);
    }
    case 'too-few-points': {
      const [has, owed, needed] = [refusal.has, refusal.owed, refusal.needed].map(pointsText);
      return refusal.owed > 0
        ? i18n._(
            'Seat {seat} has {has} points but owes {owed}, which it cannot stake. These bets need {needed}.',
            { seat, has, owed, needed },
          )
        : i18n._('Seat {seat} has {has} points. These bets need {needed}.', { seat, has, needed });
    }
  }
}
