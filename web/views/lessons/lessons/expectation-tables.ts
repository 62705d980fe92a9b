import { html, type TemplateResult } from 'lit';
import { expectationOf } from '../../../../src/experiments/expectation.ts';
import { type Outcome, OUTCOME_NAMES, OUTCOMES } from '../../../../src/rules/coup.ts';
import type { Chances } from '../../../../src/systems/chances.ts';
import { decimal, signed } from '../../../../src/text/numbers.ts';
import { type DataTable, dataTable } from '../../../kit/data-table.ts';

/** The tables are for this many coups, at one point each, which keeps their numbers friendly. */
export const TABLE_COUPS = 100;
const DECIMALS = 3;

export const inPoints = (perCoup: number): string => signed(TABLE_COUPS * perCoup, DECIMALS);
const resultName = (result: Outcome): string =>
  result === 'tie' ? 'Tie' : `${OUTCOME_NAMES[result]} wins`;

function panel(title: string, note: string, table: DataTable): TemplateResult {
  return html`<div class="panel stack lesson-table">
    <h3>${title}</h3>
    <p class="note">${note}</p>
    ${dataTable(title, table)}
  </div>`;
}

/** The Banker bet, with its total left for the student. */
export function bankerTable(chances: Chances, source: string): TemplateResult {
  const rows = expectationOf('banker', chances).rows.map(({ result, chance, pay, part }) => [
    resultName(result),
    decimal(TABLE_COUPS * chance, DECIMALS),
    `× ${signed(pay, 2)}`,
    `= ${inPoints(part)}`,
  ]);
  return panel(`One point on Banker, ${TABLE_COUPS} times`, source, {
    head: ['Result', 'Times, on average', 'Points each time', 'Points in all'],
    rows: [...rows, ['Total', '', '', '?']],
  });
}

export function threeTables(chances: Chances, source: string): TemplateResult {
  const bets = OUTCOMES.map((bet) => expectationOf(bet, chances));
  const rows = OUTCOMES.map((result, row) => [
    html`${resultName(result)}
      <small>${decimal(TABLE_COUPS * chances[result], DECIMALS)} times</small>`,
    ...bets.map(
      ({ rows: each }) =>
        html`<small>× ${signed(each[row].pay, 2)}</small> ${inPoints(each[row].part)}`,
    ),
  ]);
  return panel(`Points gained in ${TABLE_COUPS} coups, on average`, source, {
    head: ['Result', ...OUTCOMES.map((bet) => `Bet on ${OUTCOME_NAMES[bet]}`)],
    rows: [...rows, ['Total', ...bets.map(({ total }) => inPoints(total))]],
  });
}
