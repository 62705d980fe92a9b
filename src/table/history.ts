import { toPoints } from '../rules/points.ts';
import { COUP_COLUMNS, coupRow } from '../text/coup-rows.ts';
import type { Cell } from '../text/csv.ts';
import { type Play, stakeList, type Table, totalStaked } from './state.ts';

const SEAT_COLUMNS = ['who', 'bets', 'staked', 'result', 'commission', 'expected'];

function playCells({ system, stakes, net, commission, expected }: Play): Cell[] {
  return [
    system ? `${system.side} ${system.staking}` : 'you',
    stakeList(stakes)
      .map(([id, stake]) => `${id}=${toPoints(stake)}`)
      .join(' '),
    ...[totalStaked(stakes), net, commission, expected].map(toPoints),
  ];
}

/** Whether the earliest coups have been dropped from the history. */
export function isCutShort({ history: [first], values }: Table): boolean {
  return first !== undefined && (first.shoe !== values.shoe || first.number > 1);
}

/** A file that lacks the earliest coups says so in its name. A line inside would break the CSV. */
export function historyName(table: Table): string {
  return isCutShort(table) ? `last-${table.history.length}-coups` : 'coups';
}

/** The history for a CSV file: a row for each coup, with columns for each seat that has played. */
export function historyRows({ history, values }: Table, withExpected: boolean): Cell[][] {
  const columns = withExpected ? SEAT_COLUMNS : SEAT_COLUMNS.slice(0, -1);
  const played = new Set(history.flatMap(({ plays }) => plays.map(({ seat }) => seat)));
  const seats = [...played].sort((a, b) => a - b);
  const head = seats.flatMap((seat) => columns.map((column) => `seat_${seat}_${column}`));
  const rows = history.map(({ shoe, number, coup, plays }) => [
    ...coupRow(shoe, number, coup),
    values.seed,
    ...seats.flatMap((seat) => {
      const play = plays.find((candidate) => candidate.seat === seat);
      const cells = play ? playCells(play) : [];
      return columns.map((_, index) => cells[index] ?? null);
    }),
  ]);
  return [[...COUP_COLUMNS, 'seed', ...head], ...rows];
}
