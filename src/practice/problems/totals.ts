// Sample spaces.

import { cellsText } from '../../questions/kinds/cells.ts';
import { mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { commaList } from '../../text/punctuation.ts';
import { calculation, trialOf } from '../asking.ts';
import { line, maths } from '../figures.ts';
import { bag } from '../forms/draws.ts';
import { chanceOf } from '../forms/form.ts';
import { type Pair, type Spinners, spinners } from '../forms/spinners.ts';
import { numbersFrom } from '../picker.ts';
import type { ProblemKind } from '../problem.ts';
import { BLUE, GREEN, RED, REPLIES, STEPS } from '../wording.ts';

const total = ([first, second]: Pair): number => first + second;
const DRAW_A_GRID = i18n._(
  'Draw a grid, with a row for each first number and a column for each second number. Count cells.',
);
const FIRST = i18n._('First spinner');
const SECOND = i18n._('Second spinner');

function twoSpinners(rows: number, columns: number): { form: Spinners; story: string } {
  return {
    form: spinners(
      { name: FIRST, faces: numbersFrom(1, rows) },
      { name: SECOND, faces: numbersFrom(1, columns) },
      total,
    ),
    story: i18n._(
      'One fair spinner has the numbers 1 to {rows}. Another has the numbers 1 to {columns}. You spin both, and add the two numbers.',
      { rows, columns },
    ),
  };
}

const cellsWanted = (wanted: number, all: number): string =>
  i18n._('The grid has {all} equally likely cells. The event has {wanted} of them.', {
    wanted,
    all,
  });

export const kinds: ProblemKind[] = [
  {
    id: 'bag',
    title: i18n._('Count the outcomes'),
    make(pick) {
      const red = pick.whole(2, 9);
      const blue = pick.whole(2, 9);
      const green = pick.whole(2, 6);
      return calculation({
        story: i18n._(
          'A bag has {red} red balls, {blue} blue balls and {green} green balls. You take one without looking.',
          { red, blue, green },
        ),
        ask: i18n._('What is the probability that it is red?'),
        answer: chanceOf(
          bag({ [RED]: red, [BLUE]: blue, [GREEN]: green }),
          ([ball]) => ball === RED,
        ),
        hint: i18n._('Each ball is equally likely. How many are red? How many are there in all?'),
        mistakes: [
          mistake(
            1 / 3,
            i18n._(
              'There are three colours, but they are not equally likely. Count balls, not colours.',
            ),
          ),
          mistake(red / (blue + green), REPLIES.byTheRest),
        ],
        working: [
          line(
            STEPS.share,
            maths`${red}/{${red} + ${blue} + ${green}} = ${red}/${red + blue + green}`,
          ),
        ],
      });
    },
  },
  {
    id: 'grid',
    title: i18n._('Mark an event in a grid'),
    make(pick) {
      const rows = pick.whole(4, 5);
      const { form, story } = twoSpinners(rows, pick.whole(5, 6));
      const wanted = pick.whole(4, rows + 3);
      const isWanted = (pair: Pair): boolean => total(pair) === wanted;
      const cells = form.cellsWhere(isWanted);
      const pairs = form
        .outcomes()
        .flatMap(({ outcome }) => (isWanted(outcome) ? outcome.join(' + ') : []));
      const oneOrder = i18n._(
        'Those are right. But the same two numbers can also come in the other order.',
      );
      return {
        story,
        ask: i18n._('Mark every cell that gives a total of {total}.', { total: wanted }),
        kind: 'cells',
        grid: form.grid,
        key: cellsText(cells),
        hint: i18n._('Take one row at a time. Which second number makes the total?'),
        mistakes: [
          mistake(
            cellsText(form.cellsWhere((pair) => isWanted(pair) && pair[0] <= pair[1])),
            oneOrder,
          ),
          mistake(
            cellsText(form.cellsWhere((pair) => isWanted(pair) && pair[0] >= pair[1])),
            oneOrder,
          ),
        ],
        working: [
          line(i18n._('These pairs make the total.'), maths`${pairs.join(' = ')} = ${wanted}`),
        ],
        trials: trialOf(chanceOf(form, isWanted), i18n._('A total of {total}', { total: wanted })),
      };
    },
  },
  {
    id: 'sum',
    title: i18n._('A probability from a grid'),
    make(pick) {
      const rows = pick.whole(3, 5);
      const columns = pick.whole(4, 6);
      const { form, story } = twoSpinners(rows, columns);
      const short = pick.whole(1, 3);
      const least = rows + columns - short;
      const cells = (event: (sum: number) => boolean): number =>
        form.cellsWhere((pair) => event(total(pair))).length;
      const wanted = cells((sum) => sum >= least);
      const all = rows * columns;
      return calculation({
        story,
        ask: i18n._('What is the probability that the total is {least} or more?', { least }),
        answer: chanceOf(form, (pair) => total(pair) >= least),
        hint: DRAW_A_GRID,
        mistakes: [
          mistake(
            (short + 1) / (rows + columns - 1),
            i18n._('The totals are not equally likely. Count cells, not totals.'),
          ),
          mistake(cells((sum) => sum === least) / all, REPLIES.onlyExactly),
          mistake(cells((sum) => sum > least) / all, REPLIES.leftOutBoundary),
        ],
        working: [line(cellsWanted(wanted, all), maths`${wanted}/${all}`)],
      });
    },
  },
  {
    id: 'dice',
    title: i18n._('Compare two events'),
    make(pick) {
      const faces = numbersFrom(1, 6);
      const form = spinners(
        { name: i18n._('First die'), faces },
        { name: i18n._('Second die'), faces },
        total,
      );
      const low = pick.whole(3, 6);
      const high = pick.whole(8, 11);
      const ways = [low, high].map((sum) => form.cellsWhere((pair) => total(pair) === sum).length);
      const nameOf = (sum: number): string => i18n._('A total of {total}', { total: sum });
      const reply = i18n._(
        'Count the ways to make each total. A 1 then a 2 is not the same outcome as a 2 then a 1.',
      );
      const unequal = ways[0] > ways[1] ? 'low' : 'high';
      return {
        story: i18n._('You roll two fair dice, and add the two numbers.'),
        ask: i18n._('Which is more likely: a total of {low}, or a total of {high}?', { low, high }),
        ...oneOf(
          ways[0] === ways[1] ? 'same' : unequal,
          {
            low: { says: nameOf(low), reply },
            high: { says: nameOf(high), reply },
            same: { says: i18n._('They are equally likely'), reply },
          },
          'as-given',
        ),
        hint: DRAW_A_GRID,
        working: [
          line(
            i18n._('Count the cells of each total.'),
            maths`P(${low}) = ${ways[0]}/36; P(${high}) = ${ways[1]}/36`,
          ),
        ],
        picture: () => form.picture?.((pair) => [low, high].includes(total(pair))),
        trials: [low, high].flatMap((sum) =>
          trialOf(
            chanceOf(form, (pair) => total(pair) === sum),
            nameOf(sum),
          ),
        ),
      };
    },
  },
  {
    id: 'game',
    title: i18n._('Build your own sample space'),
    make(pick) {
      const first = pick.different(4, 9);
      const second = pick.different(4, 9);
      const form = spinners({ name: FIRST, faces: first }, { name: SECOND, faces: second });
      const wins = form.cellsWhere(([a, b]) => a > b).length;
      const level = form.cellsWhere(([a, b]) => a === b).length;
      const all = first.length * second.length;
      if (wins < 3) return undefined;
      return calculation({
        story: i18n._(
          'The first of two fair spinners has the numbers {first}. The second has the numbers {second}. You spin each of them once.',
          { first: commaList(first), second: commaList(second) },
        ),
        ask: i18n._(
          'What is the probability that the first spinner shows a larger number than the second?',
        ),
        answer: chanceOf(form, ([a, b]) => a > b),
        hint: DRAW_A_GRID,
        mistakes: [
          mistake(
            (wins + level) / all,
            i18n._('Do not count the cells where the two numbers are equal.'),
          ),
          mistake(
            1 / 2,
            i18n._('There are two spinners, but they have different numbers. Count cells.'),
          ),
        ],
        working: [line(cellsWanted(wins, all), maths`${wins}/${all}`)],
      });
    },
  },
];
