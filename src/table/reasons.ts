import { type DrawingTable, STOOD } from '../rules/drawing.ts';
import type { DrawingCell, Ruling } from '../rules/explain.ts';
import { eitherOf } from '../settings/kinds.ts';

/** The places where a row of the drawing table says `draws`: "8", "6 or 7", "0 to 5". */
function where(row: readonly boolean[], draws: boolean): string {
  const places = row.flatMap((cell, place) => (cell === draws ? [place] : []));
  const [first, last] = [places[0], places[places.length - 1]];
  const unbroken = places.length > 2 && last - first === places.length - 1;
  return unbroken ? `${first} to ${last}` : eitherOf(places.map(String));
}

function ownTotalRule(row: readonly boolean[]): string {
  return `draws on ${where(row, true)} and stands on ${where(row, false)}`;
}

function ruleOf(drawing: DrawingTable, cell: DrawingCell): string {
  if (cell.hand === 'player') return `Player ${ownTotalRule(drawing.player)}`;
  if (cell.third === STOOD) {
    return `with no third card to answer, Banker ${ownTotalRule(drawing.banker.map((row) => row[STOOD]))}`;
  }
  const row = drawing.banker[cell.total].slice(0, STOOD);
  const on = `on ${cell.total}, Banker`;
  if (row.every((draws) => draws === row[0])) return `${on} always ${row[0] ? 'draws' : 'stands'}`;
  return row.filter(Boolean).length === row.length - 1
    ? `${on} draws against any card but ${where(row, false)}`
    : `${on} draws only against ${where(row, true)}`;
}

/** The rule behind a cell, read from the drawing table. */
export function ruleFor(drawing: DrawingTable, cell: DrawingCell): string {
  return `The rule: ${ruleOf(drawing, cell)}.`;
}

/** What happened, and why. */
export function reasonFor(drawing: DrawingTable, { sentence, cell }: Ruling): string {
  return cell ? `${sentence} ${ruleFor(drawing, cell)}` : sentence;
}
