import { Refusal } from '../../settings/setting.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { cellName } from '../diagram.ts';
import type { Rules } from '../question.ts';

/** Some cells of a grid, as an answer. */
export function cellsText(cells: Iterable<number>): string {
  return [...new Set(cells)].sort((a, b) => a - b).join();
}

export function cellsIn(answer: string): number[] {
  return /^\d+(,\d+)*$/.test(answer) ? answer.split(',').map(Number) : [];
}

export const cells: Rules<'cells'> = {
  read({ grid }, text) {
    const marked = cellsIn(text);
    const size = grid.rows.length * grid.columns.length;
    return marked.length > 0 && marked.every((cell) => cell < size)
      ? cellsText(marked)
      : new Refusal(i18n._('Mark at least one cell.'));
  },
  inWords: (_, answer) =>
    i18n._('{n, plural, one {# cell} other {# cells}} marked', { n: cellsIn(answer).length }),
  locks: true,
  agrees: (_, answer, key) => answer === key,
  nudge({ grid }, answer, key) {
    const marked = cellsIn(answer);
    const wanted = cellsIn(key);
    const extra = marked.filter((cell) => !wanted.includes(cell));
    const missing = wanted.some((cell) => !marked.includes(cell));
    return paragraph(
      extra.length > 0
        ? i18n._('{n, plural, one {# marked cell does} other {# marked cells do}} not belong.', {
            n: extra.length,
          })
        : i18n._('Every cell that you marked is right.'),
      extra.length > 0
        ? i18n._('Look at the box for “{name}”.', { name: cellName(grid, extra[0]) })
        : undefined,
      missing ? i18n._('There are more to find.') : undefined,
    );
  },
  cell: (question, answer) => cells.inWords(question, answer),
  spread: () => ({
    as: 'numbers',
    quantity: i18n._('Cells marked'),
    valueOf: (answer) => cellsIn(answer).length,
  }),
};
