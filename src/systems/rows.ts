// Rows for a spreadsheet.

import type { Outcome } from '../rules/coup.ts';
import type { Cell } from '../text/csv.ts';
import { type Contest, plansOf, stopsOf } from './contest.ts';
import type { Crowd } from './crowd.ts';
import { type Fan, FAN_SHARES, FAN_STOPS, percentilesAt } from './fan.ts';
import type { ShownContest, ShownStreaks } from './observed.ts';
import type { System } from './plan.ts';
import type { PlayReport } from './reports.ts';

/** Records as a heading and rows. Keys become snake_case, and those with no value are left out. */
function rowsOf(records: readonly Record<string, Cell | boolean | undefined>[]): Cell[][] {
  const keys = Object.keys(records[0]).filter((key) => records[0][key] !== undefined);
  const head = keys.map((key) => key.replace(/[A-Z]/g, '_$&').toLowerCase());
  const cellOf = (value: Cell | boolean = null): Cell =>
    typeof value === 'boolean' ? Number(value) : value;
  return [head, ...records.map((record) => keys.map((key) => cellOf(record[key])))];
}

/** A row for each system. */
export function summaryRows({ systems, settings, seed }: ShownContest): Cell[][] {
  const { unit, bankroll, tableMax, target, coups, betSet, ...others } = settings;
  return rowsOf(
    systems.map(
      ({
        interval,
        expectedLossPerHour,
        exact,
        martingale,
        stoppedLoss,
        stoppedLadder,
        ...figures
      }) => ({
        ...figures,
        intervalLow: interval?.low ?? null,
        intervalHigh: interval?.high ?? null,
        expectedLossPerHourBigTable: expectedLossPerHour?.bigTable,
        expectedLossPerHourMini: expectedLossPerHour?.mini,
        exactAhead: exact && exact.ahead,
        exactRuined: exact && exact.ruined,
        breakingRun: martingale?.breakingRun ?? null,
        beaten: martingale?.beaten ?? null,
        exactBeaten: exact === undefined ? undefined : (martingale?.exactBeaten ?? null),
        ...{ unit, bankroll, tableMax, target, coups, seed, stoppedLoss, stoppedLadder },
        ...others,
        betSet: String(new URLSearchParams(betSet)),
      }),
    ),
  );
}

/** A row for each system and each final result. */
export function finalsRows({ systems }: Contest, crowds: readonly Crowd[]): Cell[][] {
  return rowsOf(
    crowds.flatMap(({ finals }, index) =>
      [...finals]
        .sort(([a], [b]) => a - b)
        .map(([net, bettors]) => ({ ...systems[index], net, bettors })),
    ),
  );
}

/** A row for each system and each stop. */
export function fanRows(contest: Contest, fans: readonly Fan[]): Cell[][] {
  const head = [
    'side',
    'staking',
    'coups',
    'ruined',
    ...FAN_SHARES.map((share) => `p${Math.round(100 * share)}`),
  ];
  const rows = plansOf(contest).flatMap((plan, index) => {
    const { side, staking } = contest.systems[index];
    const fan = fans[index];
    return stopsOf(contest.coups, FAN_STOPS).map((coups, stop) => [
      side,
      staking,
      coups,
      fan.ruined[stop],
      ...percentilesAt(fan, plan, stop),
    ]);
  });
  return [head, ...rows];
}

/** A row for each typed result, with a bet, a stake and a result so far for each system. */
export function playRows(results: readonly Outcome[], systems: readonly PlayReport[]): Cell[][] {
  const named = systemColumns(systems);
  return [
    ['coup', 'winner', ...stepColumns(systems.length), ...Object.keys(named)],
    ...results.map((winner, coup) => [
      coup + 1,
      winner,
      ...systems.flatMap(({ bets, stakes, nets }) => [bets[coup], stakes[coup], nets[coup]]),
      ...Object.values(named),
    ]),
  ];
}

export function stepColumns(systems: number): string[] {
  return Array.from({ length: systems }, (_, index) =>
    ['bet', 'stake', 'net'].map((column) => `${column}_${index + 1}`),
  ).flat();
}

/** Says which system each number of `stepColumns` stands for. */
export function systemColumns(systems: readonly System[]): Record<string, string> {
  return Object.fromEntries(
    systems.flatMap(({ side, staking }, index) => [
      [`side_${index + 1}`, side],
      [`staking_${index + 1}`, staking],
    ]),
  );
}

export function streakRows({ streaks, exactBankerShare, shoes, seed }: ShownStreaks): Cell[][] {
  return rowsOf(
    streaks.map(({ hand, length, orMore, next, bankerShare, interval }) => ({
      hand,
      length,
      orMore: Number(orMore),
      nextBanker: next.banker,
      nextPlayer: next.player,
      nextTie: next.tie,
      bankerShare,
      intervalLow: interval?.low ?? null,
      intervalHigh: interval?.high ?? null,
      ...{ exactBankerShare, shoes, seed },
    })),
  );
}
