// Moves change the table that they are given. `act` hands them a copy.

import { BET_IDS, type BetId } from '../rules/bets.ts';
import { fromPoints, isInHundredths, toPoints } from '../rules/points.ts';
import { Refused } from './refusals.ts';
import { isSideBet, limitsOf } from './settings.ts';
import { isShoeOver } from './shoe.ts';
import {
  betsBeyondBanker,
  holderOf,
  type Seat,
  stakeList,
  type Stakes,
  type Table,
  totalStaked,
  fundsOf,
} from './state.ts';

function checkStake({ values }: Table, bet: BetId, stake: number): void {
  const limits = limitsOf(values);
  const [min, max] = [limits.min, limits.max].map(fromPoints);
  if (isSideBet(bet) && !values.sideBets) throw new Refused({ code: 'side-bets-off', bet });
  if (stake < min) throw new Refused({ code: 'below-minimum', bet, stake, limit: min });
  if (stake > max) throw new Refused({ code: 'above-maximum', bet, stake, limit: max });
}

export function isOutOfPoints({ values }: Table, seat: Seat): boolean {
  return fundsOf(seat) < fromPoints(limitsOf(values).min);
}

function checkFunds(table: Table, seat: Seat, stakes: Stakes): void {
  const needed = totalStaked(stakes);
  const funds = fundsOf(seat);
  const { owed } = seat;
  if (needed <= funds) return;
  if (isOutOfPoints(table, seat)) throw new Refused({ code: 'out-of-points', seat: seat.seat });
  throw new Refused({ code: 'too-few-points', seat: seat.seat, has: funds + owed, owed, needed });
}

/** Moves points between the rack and the layout, so that these are the seat's bets. */
export function putDown(seat: Seat, stakes: Stakes): void {
  seat.rack += totalStaked(seat.stakes) - totalStaked(stakes);
  seat.stakes = stakes;
}

/** Replaces a seat's bets, if the rules allow the new ones. */
function placeBets(table: Table, seat: Seat, stakes: Stakes): void {
  if (isShoeOver(table)) throw new Refused({ code: 'shoe-over' });
  if (holderOf(table) === seat && betsBeyondBanker(stakes)) {
    throw new Refused({ code: 'holds-shoe', seat: seat.seat });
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
  if (!BET_IDS.includes(id)) throw new Refused({ code: 'no-such-bet' });
  if (points < 0 || !isInHundredths(stake) || toPoints(stake) !== points) {
    throw new Refused({ code: 'decimals' });
  }
  const stakes = { ...seat.stakes, [id]: stake };
  if (stake === 0) delete stakes[id];
  placeBets(table, seat, stakes);
}

/** A bet in points, raised or lowered by one table minimum. Below that, it is taken back. */
export function nudgedStake({ values }: Table, seat: Seat, bet: BetId, by: 1 | -1): number {
  const least = fromPoints(limitsOf(values).min);
  const stake = (seat.stakes[bet] ?? 0) + by * least;
  return stake < least ? 0 : toPoints(stake);
}

/** The seat's latest bets, less any side bets that have been turned off since. */
export function betsToRepeat({ values }: Table, { lastStakes }: Seat): Stakes {
  const offered = stakeList(lastStakes).filter(([id]) => values.sideBets || !isSideBet(id));
  return offered.length > 0 ? Object.fromEntries(offered) : lastStakes;
}

export function repeatBets(table: Table, seat: Seat): void {
  const stakes = betsToRepeat(table, seat);
  if (totalStaked(stakes) === 0) throw new Refused({ code: 'nothing-to-repeat', seat: seat.seat });
  placeBets(table, seat, stakes);
}
