import { SIDES } from '../audit.ts';
import type { Column } from './columns.ts';
import type { Layout } from './layout.ts';
import { KEYS_ROW, listOf } from './source.ts';

function labels(columns: readonly Column[]): string {
  return listOf(columns.map(({ label }) => label));
}

function winnerNote({ winners, cards, ticks }: Layout): string {
  if (winners.length > 0) return `The winner is read from ${labels(winners)}.`;
  if (ticks) return `The winner is the one marked of ${labels(ticks.map(([, each]) => each))}.`;
  return `No column gives the winner, so it is worked out from the ${cards ? 'cards' : 'totals'}.`;
}

/** How a table was understood, with what became of every column. */
export function describeLayout(
  layout: Layout,
  shoe: Column | undefined,
  shoeToARow: boolean,
): string[] {
  const { header, columns, winners, cards, totals, ticks = [] } = layout;
  const used = [
    shoe,
    ...winners,
    ...SIDES.flatMap((side) => [...(cards?.[side] ?? []), totals?.[side]]),
    ...(winners.length > 0 ? [] : ticks.map(([, column]) => column)),
  ];
  const isJson = header?.number === KEYS_ROW;
  const unused = columns.filter(
    (column) => !used.includes(column) && (column.name !== '' || column.values.length > 0),
  );
  const oneShoe = shoeToARow ? 'Each row is a shoe.' : 'There is no shoe column.';
  return [
    !isJson && (header ? `The header is row ${header.number}.` : 'There is no header.'),
    winnerNote(layout),
    cards && `Player’s cards are in ${labels(cards.player)}; Banker’s in ${labels(cards.banker)}.`,
    cards?.style.values && 'Each digit of a hand is the value of one card.',
    cards?.style.numbered && 'Cards 11, 12 and 13 are the jack, queen and king.',
    cards?.zeroForNone &&
      'No third card is left blank, so a 0 there is taken as no card wherever the rules say stand.',
    totals && `The totals are in ${labels([totals.player, totals.banker])}.`,
    shoe ? `A new shoe starts wherever ${shoe.label} changes.` : oneShoe,
    unused.length > 0 && `Not used: ${labels(unused)}.`,
  ].filter((note) => typeof note === 'string');
}
