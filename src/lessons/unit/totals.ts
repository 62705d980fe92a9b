import { FAIR, once } from '../../experiments/game.ts';
import { howMany, sumOf } from '../../experiments/running-counts.ts';
import { RANKS } from '../../rules/cards.ts';
import { dealPaths } from '../../samples/draw.ts';
import { exactPaths, TOTAL_OF_RANKS, twoCardTotals } from '../../samples/paths.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { shareEstimate } from '../figures.ts';
import { defineLesson } from '../lesson.ts';
import { beyondCards, keyShare, outOf, rightOrNot, STANDARDS } from '../wording.ts';

const HANDS = 100_000;
const CELLS = TOTAL_OF_RANKS.length;
const TOTALS = Array.from({ length: 10 }, (_, total) => total);
const RANK_NAMES = RANKS.map((rank) => (rank === 'T' ? '10' : rank));
const GRID = RANKS.map((_, row) =>
  TOTAL_OF_RANKS.slice(row * RANKS.length, (row + 1) * RANKS.length),
);
const TOTAL = i18n._('Total');

const cellsOf = (total: number): number => howMany(TOTAL_OF_RANKS, (each) => each === total);
const waysIn = once((game: typeof FAIR) => twoCardTotals(exactPaths(game).ranks));
const exactly = (total: number): number => waysIn(FAIR)[total] / sumOf(waysIn(FAIR));
const sizes = {
  hands: count(HANDS),
  ranks: RANKS.length,
  cells: CELLS,
  zeros: cellsOf(0),
  others: cellsOf(1),
};

export const lesson = defineLesson({
  id: 'totals',
  day: 1,
  order: 1,
  title: i18n._('Is every total equally likely?'),
  topic: i18n._('Sample spaces'),
  opening: [
    i18n._(
      'Each hand starts with two cards. Add them and keep only the last digit. So 7 and 8 make 15, which is a <dfn>total</dfn> of 5. A king counts 0, so a king and a 4 make 4.',
    ),
    i18n._(
      'The total is always a digit from 0 to 9. The cards are well shuffled, and the shoe holds the same number of each kind.',
    ),
    i18n._('Does that give every total the same chance?'),
  ],
  action: i18n._('Deal {hands} hands', sizes),
  coups: HANDS,
  run: async (lab) => twoCardTotals((await dealPaths(lab, FAIR, HANDS)).ranks),
  find: ({ result }) => ({ zeros: result[0], next: Math.max(...result.slice(1)) }),
  predictions: [
    {
      id: 'commonest',
      kind: 'choice',
      ask: i18n._('Which two-card total is the most common?'),
      options: {
        zero: count(0),
        middle: i18n._('One in the middle, such as 5'),
        nine: count(9),
        equal: i18n._('They are equally likely'),
      },
      truth: () => 'zero',
      scene: 'dealt',
      happened: ({ zeros, next }) =>
        i18n._(
          'A total of 0 came up in {zeros} hands. No other total came up in more than {next}.',
          { zeros: outOf(zeros, HANDS), next: percent(next / HANDS, 1) },
        ),
    },
  ],
  scenes: [
    {
      id: 'grid',
      heading: i18n._('List everything that can happen'),
      text: [
        i18n._(
          'The first card is one of {ranks} kinds, and so is the second. This grid shows all {cells} pairs, each with its total. A list of everything that can happen is called a <dfn>sample space</dfn>.',
          sizes,
        ),
      ],
      figure: () => ({
        kind: 'table',
        title: i18n._('Every pair of cards, and its total'),
        note: i18n._(
          'One cell is one pair: the first card down the side, and the second along the top.',
        ),
        head: ['+', ...RANK_NAMES],
        rows: GRID.map((row, rank) => [RANK_NAMES[rank], ...row.map((total) => count(total))]),
        items: GRID,
      }),
      items: {
        name: TOTAL,
        count: TOTALS.length,
        first: 0,
        open: (_, total) => ({
          text: i18n._('The marked cells give a total of {total}. Count them.', { total }),
        }),
      },
      question: {
        id: 'cells',
        kind: 'number',
        ask: i18n._('How many cells give a total of 0?'),
        min: 0,
        max: CELLS,
        whole: true,
        truth: () => cellsOf(0),
      },
    },
    {
      id: 'dealt',
      heading: i18n._('Now deal the cards'),
      text: [
        i18n._(
          'Does counting cells tell us what real cards will do? We deal {hands} coups, and note the total of Player’s first two cards in each.',
          sizes,
        ),
      ],
      figure: ({ result, theory }) => ({
        kind: 'estimates',
        title: i18n._('One total stands out, and the rest are level'),
        note: i18n._(
          'One dot is the share of hands with that total. Its line is the 95% interval.',
        ),
        along: TOTAL,
        columns: TOTALS.map((total) => count(total)),
        quantity: i18n._('Share of hands'),
        series: [
          {
            name: i18n._('Share of hands'),
            colour: 'player',
            estimates: TOTALS.map((total) =>
              shareEstimate(result[total], HANDS, theory && exactly(total)),
            ),
          },
        ],
        decimals: 2,
        rule: { value: 1 / TOTALS.length, label: i18n._('if all were equally likely') },
        range: { low: 0, high: 0.16 },
      }),
      items: {
        name: TOTAL,
        count: TOTALS.length,
        first: 0,
        open: ({ result }, total) => ({
          text: i18n._('This total fills {cells} cells, and came up in {hands} hands.', {
            cells: outOf(cellsOf(total), CELLS),
            hands: outOf(result[total], HANDS),
          }),
        }),
      },
      says: ({ answers }) =>
        i18n._('You counted {given} cells with a total of 0. There are {cells}.', {
          given: count(Number(answers.cells)),
          cells: outOf(cellsOf(0), CELLS),
        }),
    },
  ],
  observations: [
    {
      id: 'corner',
      kind: 'text',
      ask: i18n._('Look at the grid again. Where do the extra zeros come from?'),
      model: i18n._(
        'Four kinds of card count 0: the 10, jack, queen and king. Any two of them make 0, which fills a whole corner of the grid.',
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('Count the ways, not the results'),
      text: ({ answers }) => [
        paragraph(
          i18n._(
            'Zero is the most common total, because the 10, jack, queen and king all count 0.',
          ),
          rightOrNot(answers.commonest === 'zero'),
        ),
        i18n._(
          'The cells are the <dfn>outcomes</dfn>, and they are almost equally likely. A total is an <dfn>event</dfn>: a group of outcomes. Its chance (<dfn>probability</dfn>) is its share of the cells.',
        ),
        i18n._(
          'Zero has {zeros} of the {cells} cells, which is {zero}. Every other total has {others}, which is {other}.',
          { ...sizes, zero: percent(cellsOf(0) / CELLS, 1), other: percent(cellsOf(1) / CELLS, 1) },
        ),
        i18n._(
          'Why “almost”? Once a king is dealt, the shoe has one king fewer, so two cards of the same kind are a little less likely. The exact chance of 0 is {exact}.',
          { exact: percent(exactly(0)) },
        ),
      ],
      formulas: () => [
        [
          i18n._(
            'When all the outcomes in the sample space S are equally likely, count those in the event A.',
          ),
          'P(A) = {n(A)}/{n(S)}',
        ],
        [
          i18n._('For a total of 0:'),
          `P(A) ≈ ${cellsOf(0)}/{${RANKS.length} × ${RANKS.length}} = ${decimal(cellsOf(0) / CELLS, 3)}`,
        ],
      ],
    },
  ],
  takeaway: i18n._(
    'Different results need not be equally likely. Count the ways in which each can happen.',
  ),
  transfer: beyondCards({
    heading: i18n._('Two dice'),
    story: i18n._(
      'In a board game you roll two fair dice and add them. You need an 11 to win, and your friend needs a 12.',
    ),
    ask: i18n._('Who is more likely to get their number?'),
    right: 'eleven',
    options: {
      eleven: [
        i18n._('You, with 11'),
        i18n._(
          'There are 36 outcomes. Two of them make 11: a 5 then a 6, and a 6 then a 5. Only one makes 12. So your chance is twice as large.',
        ),
      ],
      twelve: [
        i18n._('Your friend, with 12'),
        i18n._('The largest number is the hardest to get: both dice must show 6.'),
      ],
      same: [
        i18n._('They are equally likely'),
        i18n._(
          'It looks like one way for each. But draw the grid: 5 and 6 fills two cells, and 6 and 6 only one.',
        ),
      ],
    },
  }),
  workbench: { first: 'player-even', second: 'player-pair' },
  onTree: true,
  teacher: {
    aims: [
      i18n._('List a sample space as a grid.'),
      i18n._('Find a probability by counting equally likely outcomes, and check it by experiment.'),
    ],
    minutes: [4, 8, 5, 3],
    standards: [STANDARDS.compound, STANDARDS.longRun],
    misconception: i18n._(
      'That all the results which can be named are equally likely, because the process is random.',
    ),
    tips: [
      i18n._(
        'Give each row of the room a different total to count. All but one row will get the same number.',
      ),
      i18n._(
        'Ask what the grid would look like without the jacks, queens and kings. Every total would then be equally likely.',
      ),
    ],
    exact: () => [
      [i18n._('Cells with a total of 0'), outOf(cellsOf(0), CELLS)],
      [i18n._('Cells with any one other total'), outOf(cellsOf(1), CELLS)],
      ...[0, 1, 2].map((total): [string, string] => [
        i18n._('Chance of a total of {total}', { total }),
        percent(exactly(total)),
      ]),
    ],
    key: (totals) =>
      [0, 9].map((total) =>
        keyShare(`Total of ${total}`, i18n._('Total of {total}', { total }), totals[total], HANDS),
      ),
  },
});
