// What the drawn table is made of, and what each part says when it is asked.

import { html, type TemplateResult } from 'lit';
import { TABLES } from '../../../../src/table/settings.ts';
import type { Table } from '../../../../src/table/state.ts';
import { handlerName } from '../../../../src/table/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { exactPercent } from '../../../../src/text/numbers.ts';
import { pointsText } from '../../../../src/text/points.ts';
import { scrollingTable } from '../../../kit/data-table.ts';

const FIXTURES = {
  caller: handlerName('caller'),
  'left-dealer': i18n._('The left dealer'),
  'right-dealer': i18n._('The right dealer'),
  boxes: i18n._('The commission boxes'),
  tray: i18n._('The discard tray'),
  drop: i18n._('The drop box'),
  tips: i18n._('The tip box'),
  shoe: i18n._('The shoe'),
};
export type Fixture = keyof typeof FIXTURES;

/** A fixture, or a seat by its number. */
export type Part = Fixture | number;

export function partName(table: Table, part: Part): string {
  if (typeof part === 'number') return handlerName(part);
  return part === 'caller' && table.values.table === 'mini'
    ? handlerName('dealer')
    : FIXTURES[part];
}

/** The seats of each dealer. */
export function halvesOf({ values }: Table): number[][] {
  const { seats } = TABLES[values.table];
  const half = seats.length / 2;
  return values.table === 'mini' ? [seats] : [seats.slice(0, half), seats.slice(half)];
}

function purposeOf(table: Table, fixture: Fixture): string {
  const mini = table.values.table === 'mini';
  switch (fixture) {
    case 'caller':
      return mini
        ? i18n._(
            'At mini-baccarat one dealer, or croupier, does everything: deals and turns the cards, calls the totals, and settles the bets. The rules are the same, but the game is quicker and the stakes are lower.',
          )
        : i18n._(
            'The caller, or croupier, runs the game: passes Player’s hand to the seat with the largest stake on Player, announces the totals, says who must draw, and names the winner. If nobody bets on Player, the caller turns that hand over.',
          );
    case 'left-dealer':
    case 'right-dealer': {
      const seats = halvesOf(table)[fixture === 'left-dealer' ? 0 : 1];
      return i18n._(
        'Two dealers each serve half of the table. This one serves seats {first} to {last}: paying the bets that win, taking those that lose, and marking the commission that each seat owes.',
        { first: seats[0], last: seats[seats.length - 1] },
      );
    }
    case 'boxes':
      return i18n._(
        'A Banker win is paid 1 to 1, but the house is owed {rate} of it: the commission, or vigorish. To keep the game moving, it is marked in the seat’s numbered box, and collected when the shoe ends or the seat leaves. What is owed cannot be staked. So far {amount} points have been collected.',
        { rate: exactPercent(table.values.commission), amount: pointsText(table.collected) },
      );
    case 'shoe':
      return mini
        ? i18n._(
            'The shoe is the box that holds the shuffled cards. At mini-baccarat it stays with the dealer.',
          )
        : i18n._(
            'The shoe, also called the bank, is the box that holds the shuffled cards. It goes round the table to the right. Its holder deals, turns Banker’s hand and may bet only on Banker. The holder keeps it until Player wins, but may pass it on.',
          );
    case 'tray':
      return i18n._(
        'Used cards go here after each coup, with those that were burned at the start of the shoe. They stay out of play until the next shuffle, which is why the chances move a little from coup to coup.',
      );
    case 'drop':
      return i18n._(
        'In a casino, the money that buys chips is pushed through a slot into this locked box. The “drop” is what was brought to the table, not what was lost there. So far the seats have bought {amount} points.',
        { amount: pointsText(table.drop) },
      );
    case 'tips':
      return i18n._(
        'Tips for the caller and the dealers go here. They are a gift and no part of the game, so nobody tips at this table and no figure includes them.',
      );
  }
}

export function explanation(table: Table, fixture: Fixture): TemplateResult {
  const text = html`<p>${purposeOf(table, fixture)}</p>`;
  if (fixture !== 'boxes') return text;
  const head = [i18n._('Seat'), i18n._('Commission owed')];
  const rows = table.seats.map(({ seat, owed }) => [String(seat), pointsText(owed)]);
  return html`${text} ${scrollingTable(head[1], { head, rows })}`;
}
