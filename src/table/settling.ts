import { type Bet, payOn } from '../rules/bets.ts';
import { type Coup, winnerOf } from '../rules/coup.ts';
import { codeOf, FINALS, PAIRINGS } from '../rules/finals.ts';
import { toPoints } from '../rules/points.ts';
import type { Counts } from '../rules/tally.ts';
import { distributionOf } from '../stats/distribution.ts';
import { weightsAt } from './chances.ts';
import { learnResult } from './computers.ts';
import { betNamed } from './settings.ts';
import {
  accountOf,
  type Play,
  type Seat,
  stakeList,
  type Stakes,
  type Table,
  totalStaked,
} from './state.ts';

/** The history keeps this many coups. The accounts count them all. */
export const HISTORY_COUPS = 500;

/**
 * The mean and variance of a seat's result. Bets on the final are taken together, since they hedge
 * or double each other, and so are bets on pairs. The two groups count as independent.
 */
function outlook(bets: [Bet, number][], weights: Counts): { mean: number; variance: number } {
  const onFinals = FINALS.map((final) =>
    bets.reduce((sum, [bet, stake]) => sum + (bet.on === 'finals' ? stake * bet.pay(final) : 0), 0),
  );
  const onPairs = PAIRINGS.map((pairs) =>
    bets.reduce((sum, [bet, stake]) => sum + (bet.on === 'finals' ? 0 : stake * bet.pay(pairs)), 0),
  );
  const finals = distributionOf(onFinals, [...weights.finals]);
  const pairs = distributionOf(onPairs, [...weights.pairings]);
  return {
    mean: finals.mean + pairs.mean,
    variance: toPoints(finals.sd) ** 2 + toPoints(pairs.sd) ** 2,
  };
}

/** Pays and takes a seat's bets. A bet that is returned stays on the layout. */
function pay(table: Table, seat: Seat, coup: Coup): { net: number; commission: number } {
  const left: Stakes = {};
  let net = 0;
  let commission = 0;
  for (const [id, stake] of stakeList(seat.stakes)) {
    const gain = Math.round(stake * payOn(betNamed(table.values, id), codeOf(coup)));
    // Banker is paid at even money, and the difference is marked in the box.
    const paid = id === 'banker' && winnerOf(coup) === 'banker' ? stake : gain;
    if (paid === 0) left[id] = stake;
    else seat.rack += stake + paid;
    net += gain;
    commission += paid - gain;
    if (seat.system) continue;
    table.calls.push({
      kind: 'settled',
      seat: seat.seat,
      bet: id,
      stake,
      paid,
      commission: paid - gain,
    });
  }
  seat.stakes = left;
  seat.owed += commission;
  table.house -= net + commission;
  return { net, commission };
}

function book(table: Table, play: Play, variance: number): void {
  let account = accountOf(table, play);
  if (!account) {
    const sums = { coups: 0, staked: 0, net: 0, commission: 0, expected: 0, variance: 0 };
    account = { seat: play.seat, system: play.system, ...sums };
    table.accounts.push(account);
  }
  account.coups++;
  account.staked += totalStaked(play.stakes);
  account.net += play.net;
  account.commission += play.commission;
  account.expected += play.expected;
  account.variance += variance;
}

/** Settles the coup that has just been dealt, and enters it in the history. */
export function settleCoup(table: Table, coup: Coup): void {
  const plays: Play[] = [];
  let weights: Counts | undefined;
  // Several seats often have the same bets down.
  const outlooks = new Map<string, ReturnType<typeof outlook>>();
  for (const seat of table.seats) {
    learnResult(table, seat, winnerOf(coup));
    const { stakes, system } = seat;
    if (totalStaked(stakes) === 0) continue;
    const bets = stakeList(stakes).map(([id, stake]): [Bet, number] => [
      betNamed(table.values, id),
      stake,
    ]);
    const key = stakeList(stakes).join();
    weights ??= weightsAt(table);
    const { mean, variance } = outlooks.get(key) ?? outlook(bets, weights);
    outlooks.set(key, { mean, variance });
    const result = pay(table, seat, coup);
    const play = { seat: seat.seat, system, stakes, ...result, expected: Math.round(mean) + 0 };
    seat.lastStakes = stakes;
    plays.push(play);
    book(table, play, variance);
  }
  const round = { shoe: table.shoe, number: table.dealt + 1, coup, plays };
  table.history = [...table.history.slice(1 - HISTORY_COUPS), round];
}
