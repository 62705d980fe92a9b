// Moves change the table that they are given. `act` hands them a copy.

import { type Bet, type BetId, betsFor, MAIN_BETS } from '../rules/bets.ts';
import { fromPoints, isInHundredths, toPoints } from '../rules/points.ts';
import { pointsText } from '../text/points.ts';
import { limitsOf, type TableValues } from './settings.ts';
import { isShoeOver } from './shoe.ts';
import {
  betsBeyondBanker,
  holderOf,
  Refused,
  type Seat,
  stakeList,
  type Stakes,
  type Table,
  totalStaked,
  worthOf,
} from './state.ts';

export function isSideBet(id: string): boolean {
  return !MAIN_BETS.some((main) => main === id);
}

export function betNamed(values: TableValues, id: BetId): Bet {
  const bet = betsFor(values).find((candidate) => candidate.id === id);
  if (!bet) throw new Refused(`There is no bet called ${id}.`);
  return bet;
}

/** "50 on Banker, 100 on Tie". */
export function stakesInWords(values: TableValues, stakes: Stakes): string {
  return stakeList(stakes)
    .map(([id, stake]) => `${pointsText(stake)} on ${betNamed(values, id).name}`)
    .join(', ');
}

function checkStake({ values }: Table, id: BetId, stake: number): void {
  const { name } = betNamed(values, id);
  const { min, max } = limitsOf(values);
  const tooMuchOrLittle = (word: string, limit: number): Refused =>
    new Refused(
      `${pointsText(stake)} on ${name} is ${word} of ${pointsText(fromPoints(limit))} points.`,
    );
  if (isSideBet(id) && !values.sideBets) {
    throw new Refused(`${name} is a side bet, and side bets are turned off.`);
  }
  if (stake < fromPoints(min)) throw tooMuchOrLittle('below the table minimum', min);
  if (stake > fromPoints(max)) throw tooMuchOrLittle('above the table maximum', max);
}

export function isOutOfPoints({ values }: Table, seat: Seat): boolean {
  return worthOf(seat) < fromPoints(limitsOf(values).min);
}

function checkFunds(table: Table, seat: Seat, stakes: Stakes): void {
  if (totalStaked(stakes) <= worthOf(seat)) return;
  const has = `Seat ${seat.seat} has ${pointsText(worthOf(seat) + seat.owed)} points`;
  const owes =
    seat.owed > 0 ? ` but owes ${pointsText(seat.owed)} of them, which cannot be staked` : '';
  const need = `These bets would need ${pointsText(totalStaked(stakes))}.`;
  throw new Refused(
    `${has}${owes}. ${isOutOfPoints(table, seat) ? 'Buy points to play on.' : need}`,
  );
}

/** Moves points between the rack and the layout, so that these are the seat's bets. */
export function putDown(seat: Seat, stakes: Stakes): void {
  seat.rack += totalStaked(seat.stakes) - totalStaked(stakes);
  seat.stakes = stakes;
}

/** Replaces a seat's bets, if the rules allow the new ones. */
function placeBets(table: Table, seat: Seat, stakes: Stakes): void {
  if (isShoeOver(table)) throw new Refused('This shoe is over. Start the next one, and then bet.');
  if (holderOf(table) === seat && betsBeyondBanker(stakes)) {
    throw new Refused(
      `Seat ${seat.seat} holds the shoe, so it may bet only on Banker. Pass the shoe to bet otherwise.`,
    );
  }
  for (const [id, stake] of stakeList(stakes)) {
    if (stake !== seat.stakes[id]) checkStake(table, id, stake);
  }
  checkFunds(table, seat, stakes);
  putDown(seat, stakes);
}

/** Sets one bet to so many points. Zero takes it back. */
export function placeBet(table: Table, seat: Seat, id: BetId, points: number): void {
  const stake = fromPoints(points);
  if (points < 0 || !isInHundredths(stake) || toPoints(stake) !== points) {
    throw new Refused(`A bet is a number of points with at most two decimals, not ${points}.`);
  }
  const stakes = { ...seat.stakes, [id]: stake };
  if (stake === 0) delete stakes[id];
  placeBets(table, seat, stakes);
}

export function repeatBets(table: Table, seat: Seat): void {
  if (totalStaked(seat.lastStakes) === 0) {
    throw new Refused(`Seat ${seat.seat} has not played a coup yet, so it has no bets to repeat.`);
  }
  placeBets(table, seat, { ...seat.lastStakes });
}
