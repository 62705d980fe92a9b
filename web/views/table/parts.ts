// What the drawn table is made of, and what each part says when it is asked.

import { html, type TemplateResult } from 'lit';
import { pointsText } from '../../../src/systems/points.ts';
import { TABLES } from '../../../src/table/settings.ts';
import type { Table } from '../../../src/table/state.ts';
import { scrollingTable } from '../../kit/data-table.ts';

const FIXTURES = {
  caller: 'The caller',
  'left-dealer': 'The left dealer',
  'right-dealer': 'The right dealer',
  boxes: 'The commission boxes',
  tray: 'The discard tray',
  drop: 'The drop box',
  tips: 'The tip box',
  shoe: 'The shoe',
};
export type Fixture = keyof typeof FIXTURES;

/** A fixture, or a seat by its number. */
export type Part = Fixture | number;

export function partName(table: Table, part: Part): string {
  if (typeof part === 'number') return `Seat ${part}`;
  return part === 'caller' && table.values.table === 'mini' ? 'The dealer' : FIXTURES[part];
}

/** The seats of each dealer. */
export function halvesOf({ values }: Table): number[][] {
  const { seats } = TABLES[values.table];
  const half = seats.length / 2;
  return values.table === 'mini' ? [seats] : [seats.slice(0, half), seats.slice(half)];
}

function dealer(seats: readonly number[]): TemplateResult {
  return html`<p>
    Two dealers each serve half of the table. This one serves seats ${seats[0]} to ${seats.at(-1)}:
    paying the bets that win, taking those that lose, and marking the commission that each seat
    owes.
  </p>`;
}

function caller({ values }: Table): TemplateResult {
  return values.table === 'mini'
    ? html`<p>
        At mini-baccarat one dealer, or <dfn>croupier</dfn>, does everything: deals and turns all of
        the cards, calls the totals, and settles the bets. The rules are the same, but the game is
        quicker and the stakes are lower.
      </p>`
    : html`<p>
        The caller, or <dfn>croupier</dfn>, runs the game: passes the Player hand to the largest
        Player bettor, announces the totals, says who must draw, and names the winner. If nobody
        backs Player, the caller turns that hand over.
      </p>`;
}

function boxes({ values, seats, collected }: Table): TemplateResult {
  const rows = seats.map(({ seat, owed }) => [`Seat ${seat}`, pointsText(owed)]);
  return html`<p>
      A Banker win is paid at even money, but the house is owed ${values.commission}% of it: the
      commission, or <dfn>vigorish</dfn>. To keep the game moving, it is marked in the seat’s
      numbered box, and collected when the shoe ends or the seat leaves. What is owed cannot be
      staked. So far ${pointsText(collected)} points have been collected.
    </p>
    ${scrollingTable('Commission owed', { head: ['Box', 'Points owed'], rows })}`;
}

function shoe({ values }: Table): TemplateResult {
  return html`<p>
    The shoe, also called the <dfn>bank</dfn>, is the box that holds the shuffled cards.
    ${
      values.table === 'mini'
        ? 'At mini-baccarat it stays with the dealer.'
        : html`It goes round the table, each time to the right. Its holder deals, turns Banker’s
          hand and may bet only on Banker. The holder keeps it until Player wins, but may pass it
          on.`
    }
  </p>`;
}

const EXPLANATIONS: Record<Fixture, (table: Table) => TemplateResult> = {
  caller,
  'left-dealer': (table) => dealer(halvesOf(table)[0]),
  'right-dealer': (table) => dealer(halvesOf(table)[1]),
  boxes,
  shoe,
  tray: () =>
    html`<p>
      Used cards go here after each coup, with those that were burned at the start of the shoe. They
      stay out of play until the next shuffle, which is why the chances drift a little from coup to
      coup.
    </p>`,
  drop: ({ drop }) =>
    html`<p>
      In a casino, the money that buys chips is pushed through a slot into this locked box. The
      “drop” is what was brought to the table, not what was lost there. So far the seats have bought
      ${pointsText(drop)} points.
    </p>`,
  tips: () =>
    html`<p>
      Tips for the caller and the dealers go here. They are a gift and no part of the game, so
      nobody tips at this table and no figure includes them.
    </p>`,
};

export function explanation(table: Table, fixture: Fixture): TemplateResult {
  return EXPLANATIONS[fixture](table);
}
