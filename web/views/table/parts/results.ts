import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { OUTCOME_NAMES, totalOf, winnerOf } from '../../../../src/rules/coup.ts';
import { toPoints } from '../../../../src/rules/points.ts';
import { historyName, historyRows, isCutShort } from '../../../../src/table/history.ts';
import { HISTORY_COUPS } from '../../../../src/table/settling.ts';
import { type Account, type Round, sameOccupant } from '../../../../src/table/state.ts';
import { occupantName, stakesInWords } from '../../../../src/table/wording.ts';
import { handText } from '../../../../src/text/coup-rows.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, decimal, signed } from '../../../../src/text/numbers.ts';
import { checkBox, choicesOf, menu } from '../../../kit/controls.ts';
import { type DataTable, scrollingTable } from '../../../kit/data-table.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { rich } from '../../../kit/rich.ts';
import type { TableModel } from '../model.ts';
import { dealButtons, refusals } from './dealing.ts';

/** Until all are asked for: drawing a long list again after every coup slows the game. */
const SHOWN_COUPS = 10;

const gain = (amount: number): string => signed(toPoints(amount), 2);
const points = (amount: number): string => decimal(toPoints(amount), 2);

function accountsTable({ table, theory }: TableModel): DataTable {
  const row = (account: Account): (string | TemplateResult)[] => {
    const seat = table.seats.find((each) => sameOccupant(each, account));
    const name = occupantName(account);
    const owed = seat?.owed ?? 0;
    return [
      html`${account.seat}
        <span class="who">${seat ? name : i18n._('{name} (has left)', { name })}</span>`,
      html`<strong>${gain(account.net)}</strong>`,
      ...(theory ? [signed(theory.expected(account), 2), `±${count(theory.luck(account))}`] : []),
      count(account.coups),
      ...[account.staked, owed, account.commission - owed].map(points),
    ];
  };
  const exact = theory ? [i18n._('Expected'), i18n._('Usual luck')] : [];
  const sums = [
    i18n._('Coups with a bet'),
    i18n._('Staked'),
    i18n._('Commission owed'),
    i18n._('Commission paid'),
  ];
  return {
    head: [i18n._('Seat'), i18n._('Result'), ...exact, ...sums],
    rows: [...table.accounts].sort((a, b) => a.seat - b.seat).map(row),
  };
}

function coupsTable({ table, theory, listing }: TableModel, seat: number): DataTable {
  const row = ({ shoe, number, coup, plays }: Round): (string | TemplateResult)[] => {
    const play = plays.find((candidate) => candidate.seat === seat);
    const winner = winnerOf(coup);
    return [
      `${shoe} / ${number}`,
      html`<strong class="coloured ${winner}">${OUTCOME_NAMES[winner]}</strong>`,
      play ? gain(play.net) : '',
      ...(theory ? [play ? signed(theory.expected(play), 2) : ''] : []),
      stakesInWords(table.values, play?.stakes ?? {}),
      ...[coup.player, coup.banker].map((cards) => `${handText(cards)} → ${totalOf(cards)}`),
    ];
  };
  const exact = theory ? [i18n._('Expected')] : [];
  return {
    head: [
      i18n._('Shoe / coup'),
      i18n._('Winner'),
      i18n._('Result'),
      ...exact,
      i18n._('Bets'),
      OUTCOME_NAMES.player,
      OUTCOME_NAMES.banker,
    ],
    rows: table.history
      .slice(listing.all ? 0 : -SHOWN_COUPS)
      .reverse()
      .map(row),
  };
}

function coupList(model: TableModel): TemplateResult {
  const { table, listing, theory } = model;
  const numbers = [...new Set([...table.accounts, ...table.seats].map(({ seat }) => seat))];
  numbers.sort((a, b) => a - b);
  const seat = numbers.find((number) => number === listing.seat) ?? model.seat?.seat ?? numbers[0];
  const [{ shoe, number: coup }] = table.history;
  const choose = (text: string): void => model.list({ seat: Number(text) });
  const file = {
    label: i18n._('Every seat’s coups'),
    name: historyName(table),
    rows: () => historyRows(table, !!theory),
  };
  return html`<h2>${i18n._('Coup by coup')}</h2>
    <div class="row">
      <label for="table-listed">${i18n._('Seat')}</label>
      ${menu({ choices: choicesOf(numbers), chosen: String(seat), choose }, { id: 'table-listed' })}
      ${checkBox(i18n._('List all'), listing.all, () => model.list({ all: !listing.all }))}
      ${downloadMenu([file])}
    </div>
    ${guard([table.history, seat, !theory, listing.all], () => scrollingTable(i18n._('Coup by coup'), coupsTable(model, seat)))}
    <p class="note" ?hidden=${!isCutShort(table)}>
      ${i18n._('Only the last {n} coups are kept, so the list and the file go back to shoe {shoe}, coup {coup}. The totals above count every coup.', { n: HISTORY_COUPS, shoe, coup })}
    </p>`;
}

export function resultsTab(model: TableModel): TemplateResult {
  const { table, theory } = model;
  const luck = i18n._(
    'The <dfn-expected-value>expected</dfn-expected-value> result is what the same bets would give on average. Usual luck is one <dfn-standard-deviation>standard deviation</dfn-standard-deviation> around it. In one shoe luck is usually the larger, so a seat that is ahead has not found a better system. With more bets, the expected loss grows much faster than luck.',
  );
  return html`<div class="stack results">
    ${dealButtons(model)} ${refusals(model)}
    ${table.accounts.length > 0 ? scrollingTable(i18n._('Each seat’s result'), accountsTable(model)) : nothing}
    ${theory ? html`<p class="prose">${rich(luck)}</p>` : model.session.prompt()}
    ${table.history.length > 0 ? coupList(model) : html`<p class="note">${i18n._('Nothing has been dealt yet.')}</p>`}
  </div>`;
}
