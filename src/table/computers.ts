import type { Outcome } from '../rules/coup.ts';
import { MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import { afterResult, type Bettor, newBettor, nextWager } from '../systems/bettor.ts';
import { type Plan, planOf, type System } from '../systems/plan.ts';
import { putDown } from './betting.ts';
import { limitsOf, TABLES, type TableValues } from './settings.ts';
import { isShoeOver } from './shoe.ts';
import { type Seat, seatAt, type Table, fundsOf } from './state.ts';

/** Every side and every staking comes up, with the best known first. */
const ROSTER: readonly System[] = [
  { side: 'banker-trend', staking: 'half-unit' },
  { side: 'player', staking: 'martingale' },
  { side: 'banker', staking: 'flat' },
  { side: 'follow-last', staking: 'paroli' },
  { side: 'tie', staking: 'flat' },
  { side: 'player', staking: 'flat' },
  { side: 'against-last', staking: 'dalembert' },
  { side: 'banker', staking: 'fibonacci' },
  { side: 'player-trend', staking: '1-3-2-6' },
  { side: 'banker', staking: 'labouchere' },
  { side: 'player', staking: 'oscars-grind' },
  { side: 'banker', staking: 'martingale' },
  { side: 'follow-last', staking: 'flat' },
  { side: 'banker', staking: 'paroli' },
];

/** It shares no factor with 7, 12 or 14, so it reaches every seat and spreads the players out. */
const STRIDE = 5;

/** The empty seats in the order in which they are filled, each with a system for it. */
export function vacancies(table: Table): { seat: number; system: System }[] {
  const { seats } = TABLES[table.values.table];
  return seats
    .map((_, turn) => ({ seat: seats[(turn * STRIDE) % seats.length], system: ROSTER[turn] }))
    .filter(({ seat }) => !seatAt(table, seat));
}

/** Plans are kept, because one takes longer to make than a coup takes to play. */
const plans = new WeakMap<TableValues, Map<string, Plan>>();

/** Its unit is the table minimum. */
function planAt(values: TableValues, system: System): Plan {
  const { min, max } = limitsOf(values);
  const known = plans.get(values) ?? new Map<string, Plan>();
  const key = `${system.side} ${system.staking}`;
  const plan = known.get(key) ?? planOf(system, { unit: min, tableMax: max }, values);
  plans.set(values, known.set(key, plan));
  return plan;
}

/** Its bankroll is whatever the seat may stake just now. */
function bettorAt({ values }: Table, seat: Seat, system: System): [Plan, Bettor] {
  const plan = { ...planAt(values, system), bankroll: fundsOf(seat) };
  return [plan, { ...newBettor(plan), ...seat.memory }];
}

export function placeComputerBets(table: Table): void {
  for (const seat of table.seats) {
    if (!seat.system) continue;
    const wager = isShoeOver(table) ? null : nextWager(...bettorAt(table, seat, seat.system));
    putDown(seat, wager ? { [wager.on]: wager.stake * MILLIONTHS_PER_HUNDREDTH } : {});
  }
}

/** Steps a computer player's system on. Call it before the seat's bets are settled. */
export function learnResult(table: Table, seat: Seat, result: Outcome): void {
  if (!seat.system) return;
  const { units, step, line, last } = afterResult(...bettorAt(table, seat, seat.system), result);
  seat.memory = { units, step, line, last };
}
