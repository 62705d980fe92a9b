import { coupsOf, FAIR, once } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { sumOf } from '../../experiments/running-counts.ts';
import type { GridDiagram } from '../../questions/diagram.ts';
import { cellsText } from '../../questions/kinds/cells.ts';
import { A_CHANCE, A_COUNT, aNumber, mistake, oneOf, type Task } from '../../questions/task.ts';
import { type Card, cardOf, rankOf, RANKS } from '../../rules/cards.ts';
import { totalOf } from '../../rules/coup.ts';
import { dealPaths } from '../../samples/draw.ts';
import { exactPaths, TOTAL_OF_RANKS, twoCardTotals } from '../../samples/paths.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import type { Figure } from '../figures.ts';
import { type Deal, defineLesson, type Prediction, type Seen } from '../lesson.ts';
import { cite, keyShare, outOf } from '../wording.ts';

const HANDS = 100_000;
/** So many hands are dealt card by card, and can be opened. */
const FIRST_HANDS = 100;
const TOTALS = Array.from({ length: 10 }, (_, total) => total);
const CELLS = [...TOTAL_OF_RANKS.keys()];
const RANK_NAMES = RANKS.map((rank) => (rank === 'T' ? '10' : rank));
/** The place of the first rank that counts 0. */
const TEN = RANKS.indexOf('T');

interface Dealt {
  hands: Card[][];
  /** How many of all the hands had each total. */
  totals: number[];
}
type Found = { zeros: number; next: number };

const cellsOf = (total: number): number[] => CELLS.filter((cell) => TOTAL_OF_RANKS[cell] === total);
const ZEROS = cellsOf(0);
const CORNER = ZEROS.filter((cell) => cell >= TEN * RANKS.length);
const MAKING_TEN = ZEROS.filter((cell) => !CORNER.includes(cell));
const cellOf = ([first, second]: Card[]): number =>
  RANKS.indexOf(rankOf(first)) * RANKS.length + RANKS.indexOf(rankOf(second));
const waysIn = once((game: typeof FAIR) => twoCardTotals(exactPaths(game).ranks));
const exactly = (total: number): number => waysIn(FAIR)[total] / sumOf(waysIn(FAIR));

const sizes = {
  hands: count(HANDS),
  ranks: RANKS.length,
  cells: CELLS.length,
  zeros: ZEROS.length,
  corner: CORNER.length,
  tens: MAKING_TEN.length,
  others: cellsOf(1).length,
};

async function run(lab: Lab): Promise<Dealt> {
  const coups = coupsOf(lab.seed, 0);
  return {
    hands: Array.from({ length: FIRST_HANDS }, () => coups.next().value.player.slice(0, 2)),
    totals: twoCardTotals((await dealPaths(lab, FAIR, HANDS)).ranks),
  };
}

const GRID: GridDiagram = {
  kind: 'grid',
  down: i18n._('First card'),
  across: i18n._('Second card'),
  rows: RANK_NAMES,
  columns: RANK_NAMES,
};

function gridWith(parts: Partial<GridDiagram>): Figure {
  const title = i18n._('Every pair of cards');
  return { ...GRID, ...parts, title, note: i18n._('One cell is one pair of cards.') };
}

const solvedGrid = (lit: readonly number[]): Figure =>
  gridWith({ texts: TOTAL_OF_RANKS.map((total) => count(total)), lit });

/** A cell shows its total once a hand has landed in it. */
function gridOfHands({ result, dealt, picked }: Seen<Dealt>): Figure {
  const landed = result.hands.slice(0, dealt).map(cellOf);
  const counts = CELLS.map((cell) => landed.filter((each) => each === cell).length);
  const texts = CELLS.map((cell) => (counts[cell] > 0 ? count(TOTAL_OF_RANKS[cell]) : ''));
  return gridWith({ counts, texts, lit: picked === undefined ? [] : [landed[picked]] });
}

function sharesOf({ hands, totals }: Dealt, dealt: number): Figure {
  const few = hands.slice(0, dealt).map(totalOf);
  const timesOf = (total: number): number =>
    dealt === HANDS ? totals[total] : few.filter((each) => each === total).length;
  const quantity = i18n._('Share of hands');
  return {
    kind: 'columns',
    title: i18n._('The totals of {n, plural, one {# hand} other {# hands}}', { n: dealt }),
    note: i18n._('One bar is the share of hands with that total.'),
    along: i18n._('Total'),
    columns: TOTALS.map((total) => count(total)),
    quantity,
    shares: true,
    format: (share) => percent(share, dealt === HANDS ? 1 : 0),
    series: [
      { name: quantity, colour: 'player', values: TOTALS.map((total) => timesOf(total) / dealt) },
    ],
    worked: {
      name: i18n._('from counting cells'),
      values: TOTALS.map((total) => cellsOf(total).length / CELLS.length),
    },
    range: { low: 0, high: 0.2 },
  };
}

const deal: Deal<Dealt> = {
  id: 'hands',
  first: i18n._('Deal one hand'),
  stops: [1, 10, FIRST_HANDS, HANDS],
  counted: (n) => i18n._('{n, plural, one {# hand} other {# hands}}', { n }),
  mostOpened: FIRST_HANDS,
  open: ({ result }, index) => {
    const hand = result.hands[index];
    const [first, second] = hand.map((card) => RANK_NAMES[RANKS.indexOf(rankOf(card))]);
    return {
      cards: { player: hand },
      text: i18n._('It lands in row {first}, column {second}. Its total is {total}.', {
        first,
        second,
        total: totalOf(hand),
      }),
    };
  },
};

const commonest: Prediction<Found> = {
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
  happened: ({ zeros, next }) =>
    i18n._(
      'A total of 0 came up in {zeros} hands. The next most common total came up in {next} of them.',
      {
        zeros: outOf(zeros, HANDS),
        next: percent(next / HANDS, 1),
      },
    ),
};

const markZeros = (): Task => ({
  id: 'mark-zeros',
  ask: i18n._('Mark every cell that gives a total of 0.'),
  kind: 'cells',
  grid: GRID,
  key: cellsText(ZEROS),
  hint: i18n._(
    'There are two ways to get 0. The cards can add up to 10, as 3 and 7 do. Or both cards can count 0.',
  ),
  mistakes: [
    mistake(cellsText(CORNER), i18n._('Those are all right. But 3 + 7 = 10 also ends in 0.')),
    mistake(
      cellsText(MAKING_TEN),
      i18n._('Those are all right. But what is the total of a king and a queen?'),
    ),
  ],
  working: [
    {
      says: i18n._('{tens} cells add up to 10. In {corner} more, both cards count 0.', sizes),
      formula: `${sizes.tens} + 4 × 4 = ${sizes.zeros}`,
    },
  ],
});

const chanceOfZero = (): Task => ({
  id: 'chance-of-zero',
  ask: i18n._('What is the probability of a total of 0?'),
  ...aNumber(A_CHANCE, `${sizes.zeros}/${sizes.cells}`, [
    mistake(
      1 / TOTALS.length,
      i18n._(
        'There are ten totals, but they do not have the same number of cells. Count cells, not totals.',
      ),
    ),
    mistake(
      sizes.zeros / (sizes.cells - sizes.zeros),
      i18n._('You divided by the cells that are not marked. Divide by all the cells.'),
    ),
    mistake(
      sizes.zeros / 52,
      i18n._('A deck has 52 cards, but here we count pairs. How many cells does the grid have?'),
    ),
    mistake(
      sizes.zeros / 100,
      i18n._('The grid does not have 100 cells. Count its rows and its columns.'),
    ),
  ]),
  hint: i18n._(
    '{zeros} cells are marked. The grid has {ranks} rows of {ranks} cells. Write your answer as marked/all.',
    sizes,
  ),
  working: [
    {
      says: i18n._('Divide the marked cells by all the cells.'),
      formula: `${sizes.zeros}/{${sizes.ranks} × ${sizes.ranks}} = ${sizes.zeros}/${sizes.cells} ≈ ${decimal(sizes.zeros / sizes.cells, 3)}`,
    },
  ],
});

const FACES = [1, 2, 3, 4, 5, 6];
const DICE_SUMS = FACES.flatMap((first) => FACES.map((second) => first + second));

function diceGrid({ solved }: Seen<Dealt>): Figure {
  const faces = FACES.map((face) => count(face));
  return {
    kind: 'grid',
    title: i18n._('Every roll of two dice'),
    note: i18n._('One cell is one roll.'),
    down: i18n._('First die'),
    across: i18n._('Second die'),
    rows: faces,
    columns: faces,
    ...(solved && {
      texts: DICE_SUMS.map((sum) => count(sum)),
      lit: [...DICE_SUMS.keys()].filter((cell) => DICE_SUMS[cell] >= 11),
    }),
  };
}

const twoDice = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'In a board game you roll two fair dice and add them. You need an 11 to win, and your friend needs a 12.',
  ),
  ask: i18n._('Who is more likely to get their number?'),
  ...oneOf('eleven', {
    eleven: { says: i18n._('You, with 11') },
    twelve: {
      says: i18n._('Your friend, with 12'),
      reply: i18n._('The largest number is the hardest to get: both dice must show 6.'),
    },
    same: {
      says: i18n._('They are equally likely'),
      reply: i18n._('It looks like one way for each. But is 5 then 6 the same cell as 6 then 5?'),
    },
  }),
  hint: i18n._('Find the cells of the grid that make 11, and those that make 12.'),
  working: [
    {
      says: i18n._('Two cells make 11: a 5 then a 6, and a 6 then a 5. Only one makes 12.'),
      formula: 'P(11) = 2/36; P(12) = 1/36',
    },
  ],
});

export const lesson = defineLesson<Dealt, Found>({
  id: 'totals',
  title: i18n._('Is every total equally likely?'),
  topic: i18n._('Sample spaces'),
  minutes: 25,
  coups: HANDS,
  run,
  find: ({ result: { totals } }) => ({ zeros: totals[0], next: Math.max(...totals.slice(1)) }),
  steps: [
    {
      heading: i18n._('Two cards make a total'),
      text: [
        i18n._(
          'Add two cards, and keep only the last digit. That digit is the <dfn-total>total</dfn-total>. An ace (A) counts 1. A 10, jack (J), queen (Q) or king (K) counts 0.',
        ),
        i18n._('The cards are well shuffled, and there are equally many of each kind.'),
      ],
      picture: () => ({
        kind: 'hands',
        title: i18n._('Two examples'),
        note: i18n._('A total is always a digit from 0 to 9.'),
        coup: {
          player: [cardOf('7', 'H'), cardOf('8', 'S')],
          banker: [cardOf('K', 'C'), cardOf('4', 'D')],
        },
      }),
      predict: [commonest],
    },
    {
      heading: i18n._('A place for every hand'),
      text: [
        i18n._(
          'This grid has a row for the first card, and a column for the second. Deal a hand, and find where it lands.',
        ),
      ],
      picture: gridOfHands,
      deal,
      until: FIRST_HANDS,
      says: () =>
        i18n._(
          'Every hand lands in one cell. A list of everything that can happen, like this grid, is called a <dfn-sample-space>sample space</dfn-sample-space>.',
        ),
    },
    {
      heading: i18n._('Find the zeros'),
      text: [
        i18n._('You do not need cards to fill in the grid. Start with a total of 0.'),
        i18n._(
          'Remember: A counts 1, and 10, J, Q and K count 0. Keep only the last digit of the sum.',
        ),
      ],
      task: markZeros,
    },
    {
      heading: i18n._('From cells to a probability'),
      text: [
        i18n._(
          'Every cell is about equally likely. So the <dfn-probability>probability</dfn-probability> of a total is the fraction of all the cells that give it.',
        ),
      ],
      picture: () => gridWith({ lit: ZEROS }),
      task: chanceOfZero,
    },
    {
      heading: i18n._('The other totals'),
      text: [i18n._('Move the slider to see the cells of each total.')],
      picture: ({ dial }) => solvedGrid(cellsOf(dial)),
      dial: { id: 'total', label: i18n._('Total'), values: TOTALS, initial: 1, inWords: count },
      says: ({ dial }) =>
        i18n._('A total of {total} has {part} of the {cells} cells.', {
          total: dial,
          part: cellsOf(dial).length,
          cells: sizes.cells,
        }),
    },
    {
      heading: i18n._('Test it with cards'),
      text: [
        i18n._(
          'The bars show the hands that you dealt. The lines show what you get by counting cells. Do they agree? Deal many more hands to find out.',
        ),
      ],
      picture: ({ result, dealt }) => sharesOf(result, Math.max(dealt, FIRST_HANDS)),
      deal,
      compare: [commonest],
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: () => solvedGrid(ZEROS),
      write: {
        id: 'corner',
        kind: 'text',
        ask: i18n._('Look at the grid again. Where do the extra zeros come from?'),
        model: i18n._(
          'Four kinds of card count 0: the 10, jack, queen and king. Any two of them make 0, which fills a whole corner of the grid.',
        ),
      },
    },
    {
      heading: i18n._('Count the ways, not the results'),
      text: [],
      explain: ({ result }) => [
        {
          says: i18n._(
            'Each cell is one <dfn-outcome>outcome</dfn-outcome>. A total is an <dfn-event>event</dfn-event>: a group of outcomes. A total of 9 has {others} of them, like every total but 0.',
            sizes,
          ),
          picture: solvedGrid(cellsOf(9)),
        },
        {
          says: i18n._(
            'Four kinds of card count 0, so this whole corner gives 0. That is why 0 has {zeros} outcomes.',
            sizes,
          ),
          picture: solvedGrid(CORNER),
        },
        {
          says: i18n._(
            'When outcomes are equally likely, divide the number in the event A by the number in the sample space S. Your hands gave {share}.',
            { share: percent(result.totals[0] / HANDS, 1) },
          ),
          formula: `P(A) = {n(A)}/{n(S)} = ${sizes.zeros}/${sizes.cells} ≈ ${percent(sizes.zeros / sizes.cells, 1)}`,
          picture: { ...sharesOf(result, HANDS), spots: [{ x: { low: -0.5, high: 0.5 } }] },
        },
        {
          says: i18n._(
            'These cells are a little less likely than the rest. Once a king is dealt, there is one king fewer. So the exact probability of 0 is {exact}.',
            { exact: percent(exactly(0)) },
          ),
          picture: solvedGrid(RANKS.map((_, rank) => rank * RANKS.length + rank)),
        },
      ],
    },
    { heading: i18n._('Two dice'), text: [], picture: diceGrid, task: twoDice },
  ],
  retired: [
    {
      id: 'cells',
      kind: 'number',
      ask: i18n._('How many cells give a total of 0?'),
      ...A_COUNT,
      max: CELLS.length,
    },
  ],
  takeaway: i18n._(
    'Different results need not be equally likely. Count the ways in which each can happen.',
  ),
  further: { view: 'odds', settings: { tab: 'tree', first: 'player-even', second: 'player-pair' } },
  paper: {
    deck: [
      i18n._('Shuffle one deck. Deal two cards, and put a dot in their cell of the grid.'),
      i18n._('Work out their total, and make a tally mark under it in the table.'),
      i18n._(
        'Deal the whole deck in pairs. Shuffle, and do it once more. Then add your tallies to the rest of the class’s.',
      ),
    ],
    blanks: [
      { caption: i18n._('Every pair of cards'), blank: GRID },
      {
        caption: i18n._('How many hands had each total?'),
        blank: {
          kind: 'table',
          head: [i18n._('Total'), ...TOTALS.map((total) => count(total))],
          rows: [i18n._('Yours'), i18n._('The class')].map((name) => [
            name,
            ...TOTALS.map(() => ''),
          ]),
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('List a sample space as a grid.'),
      i18n._('Find a probability by counting equally likely outcomes, and check it by experiment.'),
    ],
    standards: [
      cite(
        'Common Core 7.SP.C.8',
        i18n._(
          'Students mark an event in a sample space, and find its probability as a fraction of the outcomes.',
        ),
      ),
      cite(
        'Common Core 7.SP.C.7; GCSE P7',
        i18n._(
          'Students compare probabilities from a sample space with the shares that they deal.',
        ),
      ),
    ],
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
      [i18n._('Cells with a total of 0'), outOf(sizes.zeros, sizes.cells)],
      [i18n._('Cells with any one other total'), outOf(sizes.others, sizes.cells)],
      ...[0, 1, 2].map((total): [string, string] => [
        i18n._('Chance of a total of {total}', { total }),
        percent(exactly(total)),
      ]),
    ],
    key: ({ totals }) =>
      [0, 9].map((total) =>
        keyShare(`Total of ${total}`, i18n._('Total of {total}', { total }), totals[total], HANDS),
      ),
  },
});
