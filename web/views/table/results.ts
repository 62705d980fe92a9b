import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { OUTCOME_NAMES, totalOf, winnerOf } from '../../../src/rules/coup.ts';
import { stakesInWords } from '../../../src/table/betting.ts';
import { historyName, historyRows, isCutShort } from '../../../src/table/history.ts';
import { gainText, pointsText, toPoints } from '../../../src/systems/points.ts';
import { HISTORY_COUPS } from '../../../src/table/settling.ts';
import { type Account, nameOf, type Round, seatAt, type Table } from '../../../src/table/state.ts';
import { handText } from '../../../src/text/coup-rows.ts';
import { count, signed } from '../../../src/text/numbers.ts';
import { type DataTable, scrollingTable } from '../../kit/data-table.ts';
import { downloadCsv } from '../../kit/download.ts';
import type { Sitting } from './sitting.ts';

/** Until all are asked for: drawing a long list again after every coup slows the game. */
const SHOWN_COUPS = 10;

const expectedText = (amount: number): string => signed(toPoints(amount), 2);

function accountsTable(table: Table, exact: boolean): DataTable {
  const row = (account: Account): (string | TemplateResult)[] => {
    const seat = seatAt(table, account.seat);
    const here = seat && nameOf(seat) === nameOf(account) ? seat : undefined;
    const owed = here?.owed ?? 0;
    return [
      html`${account.seat} <span class="who">${nameOf(account)}${here ? '' : ' (left)'}</span>`,
      html`<strong>${gainText(account.net)}</strong>`,
      ...(exact ? [expectedText(account.expected), `±${count(Math.sqrt(account.variance))}`] : []),
      count(account.coups),
      pointsText(account.staked),
      pointsText(owed),
      pointsText(account.commission - owed),
    ];
  };
  const theory = exact ? ['Expected', 'Usual luck'] : [];
  return {
    head: [
      'Seat',
      'Result',
      ...theory,
      'Coups bet',
      'Staked',
      'Commission owed',
      'Commission paid',
    ],
    rows: [...table.accounts].sort((a, b) => a.seat - b.seat).map(row),
  };
}

function coupsTable(table: Table, seat: number, exact: boolean, all: boolean): DataTable {
  const row = ({ shoe, number, coup, plays }: Round): (string | TemplateResult)[] => {
    const play = plays.find((candidate) => candidate.seat === seat);
    const winner = winnerOf(coup);
    return [
      `${shoe} / ${number}`,
      html`<strong class="coloured ${winner}">${OUTCOME_NAMES[winner]}</strong>`,
      play ? gainText(play.net) : '',
      ...(exact ? [play ? expectedText(play.expected) : ''] : []),
      play ? stakesInWords(table.values, play.stakes) : 'sat out',
      ...[coup.player, coup.banker].map((cards) => `${handText(cards)} = ${totalOf(cards)}`),
    ];
  };
  return {
    head: [
      'Shoe / coup',
      'Winner',
      'Result',
      ...(exact ? ['Expected'] : []),
      'Bets',
      'Player',
      'Banker',
    ],
    rows: table.history
      .slice(all ? 0 : -SHOWN_COUPS)
      .reverse()
      .map(row),
  };
}

function extent(table: Table): string {
  if (!isCutShort(table))
    return `The list and the file hold the last ${HISTORY_COUPS} coups at most.`;
  const [{ shoe, number }] = table.history;
  return (
    `Only the last ${HISTORY_COUPS} coups are kept, so the list and the file go back to shoe ` +
    `${shoe}, coup ${number}. The totals above count every coup.`
  );
}

/** Which seat's coups are listed, and whether all of them are. */
export interface Listing {
  seat?: number;
  all: boolean;
}
type Relist = (listing: Listing) => void;

function coupList(
  sitting: Sitting,
  exact: boolean,
  listing: Listing,
  relist: Relist,
): TemplateResult {
  const { table } = sitting;
  const numbers = [...new Set([...table.accounts, ...table.seats].map(({ seat }) => seat))];
  numbers.sort((a, b) => a - b);
  const seat =
    numbers.find((number) => number === listing.seat) ?? sitting.seat?.seat ?? numbers[0];
  const { all } = listing;
  const save = (): void => downloadCsv(historyName(table), historyRows(table, exact));
  return html`<div class="row">
      <label for="table-listed">Coup by coup, for seat</label>
      <select
        id="table-listed"
        @change=${({ target }: { target: HTMLSelectElement }) => relist({ ...listing, seat: Number(target.value) })}
      >
        ${numbers.map((number) => html`<option .selected=${number === seat}>${number}</option>`)}
      </select>
      <label class="check"
        ><input
          type="checkbox"
          .checked=${all}
          @change=${() => relist({ ...listing, all: !all })}
        />
        List all</label
      >
      <button class="no-print" @click=${save}>Download CSV</button>
      <span class="note">The file has every seat. ${extent(table)}</span>
    </div>
    ${guard([table.history, seat, exact, all], () =>
      scrollingTable('History', coupsTable(table, seat, exact, all)),
    )}`;
}

export function resultsSection(sitting: Sitting, listing: Listing, relist: Relist): TemplateResult {
  const { table } = sitting;
  const exact = !sitting.classSession.exactHidden;
  return html`<section class="section stack results">
    <h2 id="table-to-results" tabindex="-1">What happened, and what was expected</h2>
    <p class="note prose">
      Results are in points, after commission.
      ${
        exact
          ? html`The <dfn>expected</dfn> result is what the same bets would give on average, from
              the cards that were unseen. <dfn>Usual luck</dfn> is one standard deviation about
              that. In one shoe luck is usually the larger, so a seat that is ahead has not found a
              better system. The expected result grows with every bet, and luck far more slowly.`
          : 'Expected results are hidden until your teacher announces a word.'
      }
    </p>
    ${table.accounts.length > 0 ? scrollingTable('Each seat’s result', accountsTable(table, exact)) : nothing}
    ${table.history.length > 0 ? coupList(sitting, exact, listing, relist) : html`<p>No coup has been dealt yet.</p>`}
  </section>`;
}
