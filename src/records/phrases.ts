// The names, lists and quotations that the other wording files use.

import { OUTCOME_NAMES } from '../rules/coup.ts';
import { i18n } from '../text/i18n.ts';
import { count } from '../text/numbers.ts';
import { quote } from '../text/quote.ts';
import { speech } from '../text/speech.ts';
import type { ColumnName } from './findings.ts';
import type { Layout, Order, Role } from './read/reading.ts';
import { type Letter, OUTCOME_OF } from './letters.ts';

const MOST_LISTED = 8;

/** "a, b and c", cut short if it is long. */
export function listOf(items: readonly string[], total = items.length): string {
  const listed = items.slice(0, MOST_LISTED);
  if (total > listed.length) listed.push(i18n._('{n, number} more', { n: total - listed.length }));
  return new Intl.ListFormat(speech.language.replace(/^en$/, 'en-GB')).format(listed);
}

/** A cell's text, on one line even where the cell wraps. */
export function quoted(text: string): string {
  return quote(text.replace(/\s*[\n\t]\s*/g, ' '));
}

export function resultName(letter: Letter): string {
  return OUTCOME_NAMES[OUTCOME_OF[letter]];
}

export function columnName({ index, name }: ColumnName): string {
  return name ? quoted(name) : i18n._('column {n}', { n: count(index + 1) });
}

export const LAYOUT_NAMES: Record<Layout, string> = {
  table: i18n._('A table, with a coup in each row'),
  rows: i18n._('A shoe in each row'),
  'one-shoe': i18n._('A wrapped shoe: along each line in turn'),
  columns: i18n._('A shoe in each column'),
  'bead-plate': i18n._('A bead plate: down each column in turn'),
  'big-road': i18n._('A Big Road: a streak in each column'),
  cards: i18n._('Cards, in the order of dealing'),
};

export const ORDER_NAMES: Record<Order, string> = {
  'oldest-first': i18n._('The oldest coup comes first'),
  'newest-first': i18n._('The newest coup comes first'),
  'by-time': i18n._('Sort the coups by their times'),
};

export const ROLE_NAMES: Record<Role, string> = {
  winner: i18n._('Winner'),
  shoe: i18n._('Shoe'),
  coup: i18n._('Coup’s number'),
  table: i18n._('Which table'),
  time: i18n._('Date or time'),
  seat: i18n._('Seat'),
  'player-cards': i18n._('Player’s cards'),
  'banker-cards': i18n._('Banker’s cards'),
  dealt: i18n._('Cards as dealt'),
  'player-total': i18n._('Player’s total'),
  'banker-total': i18n._('Banker’s total'),
  'player-mark': i18n._('Tick for Player'),
  'banker-mark': i18n._('Tick for Banker'),
  'tie-mark': i18n._('Tick for Tie'),
  unused: i18n._('Not used'),
};
