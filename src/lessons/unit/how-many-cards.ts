import { chanceThat, coupsOf, CUT } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { howMany, sumOf } from '../../experiments/running-counts.ts';
import {
  A_COUNT,
  aNumber,
  ANY_NUMBER,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import { dealShoe } from '../../reference/shoe.ts';
import { cardOf } from '../../rules/cards.ts';
import { cardsUsed, type Coup, winnerOf } from '../../rules/coup.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import type { Columns, Figure, Lines } from '../figures.ts';
import {
  type Deal,
  defineLesson,
  type Given,
  type Point,
  type Prediction,
  type Seen,
} from '../lesson.ts';
import { cite, coupsText, keyFigure } from '../wording.ts';

const COUPS = 10_000;
/** The student's first sum is about so many coups. */
const FEW = 100;
const SHOES = 100;
/** About so many of a shoe's cards are played. The rest are burnt, or lie behind the cut card. */
const CARDS_PLAYED = 400;
const LENGTHS = [4, 5, 6];

interface Dealt {
  coups: Coup[];
  /** The mean number of cards, after each coup. */
  means: number[];
  shoes: Coup[][];
}
type Found = { mean: number };

const meanOf = (chances: readonly number[]): number =>
  sumOf(LENGTHS.map((cards, index) => cards * chances[index]));
const EXACT = LENGTHS.map((cards) =>
  chanceThat(({ player, banker }) => player.cards + banker.cards === cards),
);
/** For sums by hand. They still add up to 1. */
const ROUNDED = EXACT.map((chance) => Number(chance.toFixed(2)));
const MEAN = meanOf(ROUNDED);
const sizes = { few: FEW, mean: decimal(MEAN, 2), cards: CARDS_PLAYED };

function firstCoups(seed: string, many: number): Coup[] {
  const coups = coupsOf(seed, 0);
  return Array.from({ length: many }, () => coups.next().value);
}

const tallyOf = (coups: readonly Coup[]): number[] =>
  LENGTHS.map((cards) => howMany(coups, (coup) => cardsUsed(coup) === cards));

function run({ seed, dealt }: Lab): Promise<Dealt> {
  const coups = firstCoups(seed, COUPS);
  let cards = 0;
  const means = coups.map((coup, index) => {
    cards += cardsUsed(coup);
    return cards / (index + 1);
  });
  dealt?.(COUPS);
  const shoes = Array.from({ length: SHOES }, (_, shoe) => dealShoe(CUT, seed, shoe + 1).coups);
  return Promise.resolve({ coups: coups.slice(0, FEW), means, shoes });
}

const CARDS = i18n._('Cards in the coup');
const COUPS_HEAD = i18n._('Coups');
const PROBABILITY = i18n._('Probability');
const MEAN_CARDS = i18n._('Mean number of cards');
const COLUMNS = {
  kind: 'columns',
  along: CARDS,
  columns: LENGTHS.map((cards) => count(cards)),
} as const;

function tallyChart({ result, dealt, picked }: Seen<Dealt>): Columns {
  const column =
    picked === undefined ? undefined : LENGTHS.indexOf(cardsUsed(result.coups[picked]));
  return {
    ...COLUMNS,
    title: i18n._('Your tally'),
    note: i18n._('Each coup makes one bar taller by 1.'),
    quantity: COUPS_HEAD,
    format: count,
    series: [{ name: COUPS_HEAD, colour: 'other', values: tallyOf(result.coups.slice(0, dealt)) }],
    range: { low: 0, high: Math.max(10, dealt / 2) },
    spots: column === undefined ? [] : [{ x: { low: column - 0.5, high: column + 0.5 } }],
  };
}

function chancesChart(chances: readonly number[]): Columns {
  const place = meanOf(chances) - LENGTHS[0];
  return {
    ...COLUMNS,
    title: i18n._('Where the bars balance'),
    note: i18n._('The upright line is the expected value.'),
    quantity: PROBABILITY,
    format: (chance) => decimal(chance, 2),
    series: [{ name: PROBABILITY, colour: 'other', values: chances }],
    range: { low: 0, high: 0.7 },
    marker: { value: place, label: decimal(meanOf(chances), 2) },
  };
}

/** Every one of the first coups, and then ever fewer, as the axis is logarithmic. */
const PLOTTED = Array.from({ length: COUPS }, (_, index) => index + 1).filter(
  (coups) => coups <= FEW || coups % (coups <= 1000 ? 10 : 100) === 0,
);

function meanChart({ means }: Dealt, dealt: number): Lines {
  return {
    kind: 'lines',
    title: i18n._('The mean so far'),
    note: i18n._(
      'The line is the mean of all the coups dealt up to there. Each step along the bottom is ten times as many coups.',
    ),
    along: COUPS_HEAD,
    xs: PLOTTED,
    logarithmic: true,
    milestones: [1, 10, FEW, 1000, COUPS],
    quantity: MEAN_CARDS,
    format: (mean) => decimal(mean, 2),
    range: { low: 4, high: 6 },
    colour: 'other',
    lines: [PLOTTED.filter((coups) => coups <= dealt).map((coups) => means[coups - 1])],
  };
}

function shoesChart({ result, dealt, solved }: Seen<Dealt>): Figure {
  const values = result.shoes.slice(0, dealt).map(({ length }) => length);
  return {
    kind: 'histogram',
    title: i18n._('Coups in a shoe'),
    note: i18n._('One dot is one whole shoe.'),
    quantity: COUPS_HEAD,
    format: count,
    piles: [{ name: i18n._('Shoes'), colour: 'other', values, step: 1 }],
    rules: solved ? [{ value: CARDS_PLAYED / MEAN, label: i18n._('Your estimate') }] : [],
    range: { low: 60, high: 100 },
  };
}

const coupsDeal: Deal<Dealt> = {
  id: 'coups',
  first: i18n._('Deal one coup'),
  stops: [1, 10, FEW, COUPS],
  counted: coupsText,
  mostOpened: FEW,
  open: ({ result }, index) => ({
    cards: result.coups[index],
    text: i18n._('This coup used {cards} cards.', { cards: cardsUsed(result.coups[index]) }),
  }),
};

const shoesDeal: Deal<Dealt> = {
  id: 'shoes',
  first: i18n._('Deal one shoe'),
  stops: [1, 10, SHOES],
  counted: (n) => i18n._('{n, plural, one {# shoe} other {# shoes}}', { n }),
  open: ({ result }, index) => ({
    results: result.shoes[index].map(winnerOf),
    text: i18n._('This shoe gave {coups} coups.', { coups: result.shoes[index].length }),
  }),
};

const settles: Prediction<Found> = {
  id: 'settles',
  kind: 'choice',
  ask: i18n._('You deal more and more coups. What does the mean number of cards do?'),
  options: {
    four: i18n._('It settles on 4'),
    five: i18n._('It settles on exactly 5'),
    between: i18n._('It settles on a number that is not whole'),
    moves: i18n._('It keeps moving between 4 and 6'),
  },
  truth: () => 'between',
  happened: ({ mean }) =>
    i18n._('It settled. After {coups} coups it was {mean}.', {
      coups: count(COUPS),
      mean: decimal(mean, 2),
    }),
};

const TOTAL = i18n._('In all');

function meanOfTally({ seed }: Given): Task {
  const tally = tallyOf(firstCoups(seed, FEW));
  const cards = tally.map((coups, index) => coups * LENGTHS[index]);
  const all = sumOf(cards);
  const added = i18n._('Multiply, do not add: each of these coups used that many cards.');
  return {
    id: 'mean-of-tally',
    ask: i18n._(
      'Find how many cards each kind of coup used in all. Then find the mean for one coup.',
    ),
    ...fillIn({
      kind: 'table',
      head: [CARDS, COUPS_HEAD, i18n._('Cards used')],
      rows: [
        ...LENGTHS.map(
          (length, index) =>
            [
              count(length),
              count(tally[index]),
              blank(A_COUNT, cards[index], [mistake(length + tally[index], added)]),
            ] as const,
        ),
        [TOTAL, count(FEW), blank(A_COUNT, all)],
        [
          i18n._('Mean'),
          '',
          blank(ANY_NUMBER, `${all}/${FEW}`, [
            mistake(
              all / LENGTHS.length,
              i18n._('Divide by the number of coups, not by the number of rows.'),
            ),
          ]),
        ],
      ],
    }),
    hint: i18n._(
      '{coups} coups of 4 cards used {coups} × 4 cards. Add the three rows, and divide by {few}.',
      { coups: tally[0], few: FEW },
    ),
    working: [
      {
        says: i18n._('The mean is all the cards, divided by all the coups.'),
        formula: `{${cards.join(' + ')}}/${FEW} = ${all}/${FEW} = ${decimal(all / FEW, 2)}`,
      },
    ],
  };
}

const TERMS = LENGTHS.map((cards, index) => `${cards} × ${decimal(ROUNDED[index], 2)}`).join(' + ');

const expectedValue = (): Task => ({
  id: 'expected-value',
  ask: i18n._('Multiply each number of cards by its probability. Then add.'),
  ...fillIn({
    kind: 'table',
    head: [CARDS, PROBABILITY, i18n._('Cards × probability')],
    rows: [
      ...LENGTHS.map(
        (cards, index) =>
          [
            count(cards),
            decimal(ROUNDED[index], 2),
            blank(ANY_NUMBER, cards * ROUNDED[index]),
          ] as const,
      ),
      [
        TOTAL,
        count(1),
        blank(ANY_NUMBER, MEAN, [
          mistake(
            MEAN / LENGTHS.length,
            i18n._('Do not divide this time. The probabilities have done that already.'),
          ),
          mistake(
            5,
            i18n._(
              '5 is the middle of 4, 5 and 6. But they are not equally likely, so add your three rows.',
            ),
          ),
        ]),
      ],
    ],
    total: true,
  }),
  hint: i18n._('The first row is 4 × {chance}.', { chance: decimal(ROUNDED[0], 2) }),
  working: [
    {
      says: i18n._('This total is the <dfn-expected-value>expected value</dfn-expected-value>.'),
      formula: `${TERMS} = ${sizes.mean}`,
    },
  ],
});

const coupsInShoe = (): Task => ({
  id: 'coups-in-shoe',
  ask: i18n._(
    'About {cards} cards of a shoe are played. How many coups is that, to the nearest whole number?',
    sizes,
  ),
  ...aNumber({ ...ANY_NUMBER, min: 0 }, CARDS_PLAYED / MEAN, [
    mistake(
      CARDS_PLAYED / 4,
      i18n._('That would be so if every coup used 4 cards. Use the expected value.'),
    ),
    mistake(
      CARDS_PLAYED / 5,
      i18n._('Close, but a coup uses {mean} cards on average, not 5.', sizes),
    ),
    mistake(CARDS_PLAYED * MEAN, i18n._('There must be fewer coups than cards. Divide.')),
  ]),
  hint: i18n._(
    'Each coup uses {mean} cards on average. How many times does that go into {cards}?',
    sizes,
  ),
  working: [
    {
      says: i18n._('Divide the cards by the expected value.'),
      formula: `${CARDS_PLAYED}/${sizes.mean} ≈ ${count(CARDS_PLAYED / MEAN)}`,
    },
  ],
});

/** Another game, with this chance of six cards in percent. Five cards stay as likely as they are. */
const withSixes = (share: number): number[] => [
  1 - ROUNDED[1] - share / 100,
  ROUNDED[1],
  share / 100,
];

const GOALS = [0.2, 0.4, 0.3, 0.1];
const MEAN_GOALS = sumOf(GOALS.map((chance, goals) => chance * goals));
const goals = { mean: decimal(MEAN_GOALS, 1), matches: 100, all: count(100 * MEAN_GOALS) };

const goalsChart = (): Columns => ({
  kind: 'columns',
  title: i18n._('A team’s goals in one match'),
  note: i18n._('One bar is the probability of that many goals.'),
  along: i18n._('Goals'),
  columns: GOALS.map((_, scored) => count(scored)),
  quantity: PROBABILITY,
  format: (chance) => decimal(chance, 1),
  series: [{ name: PROBABILITY, colour: 'player', values: GOALS }],
  range: { low: 0, high: 0.5 },
});

const meaning = (): Task => ({
  id: 'transfer',
  story: i18n._('The expected value of this team’s goals in a match is {mean}.', goals),
  ask: i18n._('What does that tell you?'),
  ...oneOf('long-run', {
    'long-run': { says: i18n._('In {matches} matches it will score about {all} goals', goals) },
    next: {
      says: i18n._('In its next match it will score about {mean} goals', goals),
      reply: i18n._(
        'One match can give 0 goals or 3. The expected value is about many matches together.',
      ),
    },
    wrong: {
      says: i18n._('The sum went wrong, because goals are whole numbers'),
      reply: i18n._(
        'Goals are whole numbers, but their mean need not be. No coup uses {mean} cards either.',
        sizes,
      ),
    },
  }),
  hint: i18n._(
    'Think of your line of means. Was it near the expected value after one coup, or after many?',
  ),
  working: [
    {
      says: i18n._('An expected value is the mean in the long run.'),
      formula: `${goals.matches} × ${goals.mean} = ${goals.all}`,
    },
  ],
});

function explain({ result }: Seen<Dealt>): Point[] {
  const line = {
    ...meanChart(result, COUPS),
    rules: [{ value: meanOf(EXACT), label: sizes.mean }],
  };
  return [
    {
      says: i18n._('At first, each new coup can move the mean a long way.'),
      picture: { ...line, spots: [{ x: { low: 1, high: 10 } }] },
    },
    {
      says: i18n._(
        'Later, the shares of 4, 5 and 6 are close to their probabilities. So the mean is close to the expected value, E(X). Yours ended on {mean}.',
        { mean: decimal(result.means[COUPS - 1], 2) },
      ),
      formula: `E(X) = Σ x P(X = x) = ${TERMS} = ${sizes.mean}`,
      picture: { ...line, spots: [{ x: { low: 1000, high: COUPS } }] },
    },
    {
      says: i18n._(
        'It is a little under 5, because 4 cards are more likely than 6. It is where the bars would balance, and no coup has to land there.',
      ),
      picture: chancesChart(ROUNDED),
    },
  ];
}

export const lesson = defineLesson<Dealt, Found>({
  id: 'how-many-cards',
  title: i18n._('How many cards does a coup use?'),
  topic: i18n._('Expected value'),
  minutes: 30,
  coups: COUPS,
  run,
  find: ({ result }) => ({ mean: result.means[COUPS - 1] }),
  steps: [
    {
      heading: i18n._('Four, five or six'),
      text: [
        i18n._(
          'Each <dfn-coup>coup</dfn-coup> starts with four cards. Then a hand with a low total may take a third card. So a coup uses 4, 5 or 6 cards.',
        ),
        i18n._(
          'The <dfn>mean</dfn> (average) is all the cards used, divided by the number of coups.',
        ),
      ],
      picture: () => ({
        kind: 'hands',
        title: i18n._('A coup of five cards'),
        note: i18n._('Player took a third card, and Banker did not.'),
        coup: {
          player: [cardOf('2', 'C'), cardOf('J', 'H'), cardOf('4', 'D')],
          banker: [cardOf('3', 'S'), cardOf('4', 'H')],
        },
      }),
      predict: [settles],
    },
    {
      heading: i18n._('Keep a tally'),
      text: [i18n._('Deal a coup, and count its cards.')],
      picture: tallyChart,
      deal: coupsDeal,
      until: FEW,
    },
    {
      heading: i18n._('The mean of your coups'),
      text: [i18n._('Here is your tally of {few} coups, as a table.', sizes)],
      task: meanOfTally,
    },
    {
      heading: i18n._('The same sum, with no cards'),
      text: [
        i18n._(
          'Counting every possible deal gives these <dfn-probability>probabilities</dfn-probability>, rounded. They can take the place of your tally.',
        ),
      ],
      task: expectedValue,
    },
    {
      heading: i18n._('Test it with cards'),
      text: [
        i18n._(
          'The expected value is {mean}. The line shows the mean of your own coups as they were dealt. Where does it go next?',
          sizes,
        ),
      ],
      picture: ({ result, dealt }) => ({
        ...meanChart(result, Math.max(dealt, FEW)),
        rules: [{ value: MEAN, label: sizes.mean }],
      }),
      deal: coupsDeal,
      compare: [settles],
    },
    {
      heading: i18n._('Change the game'),
      text: [
        i18n._(
          'Suppose that other rules made 6 cards more likely, or less, in place of 4. What happens to the expected value?',
        ),
      ],
      picture: ({ dial }) => chancesChart(withSixes(dial)),
      dial: {
        id: 'sixes',
        label: i18n._('Probability of 6 cards'),
        values: Array.from({ length: 71 }, (_, share) => share),
        initial: Math.round(100 * ROUNDED[2]),
        inWords: (share) => decimal(share / 100, 2),
      },
      says: ({ dial }) =>
        i18n._('The expected value is {mean}.', { mean: decimal(meanOf(withSixes(dial)), 2) }),
    },
    {
      heading: i18n._('How long is a shoe?'),
      text: [
        i18n._(
          'A real dealer does not shuffle after each coup, but deals on through the <dfn-shoe>shoe</dfn-shoe>.',
        ),
      ],
      picture: shoesChart,
      task: coupsInShoe,
      deal: shoesDeal,
      says: ({ result }) =>
        i18n._('Your shoes gave a mean of {mean} coups.', {
          mean: decimal(result.shoes.flat().length / SHOES, 1),
        }),
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => meanChart(result, COUPS),
      write: {
        id: 'never',
        kind: 'text',
        ask: i18n._('No coup ever uses {mean} cards. So what does that number tell you?', sizes),
        model: i18n._(
          'It is the mean of very many coups. It does not tell me the next coup, but it tells me about how many cards many coups will use together.',
        ),
      },
    },
    { heading: i18n._('The mean in the long run'), text: [], explain },
    { heading: i18n._('Goals'), text: [], picture: goalsChart, task: meaning },
  ],
  takeaway: i18n._(
    'An expected value is the mean in the long run. It need not be a result that can happen.',
  ),
  further: { view: 'odds', settings: { tab: 'tree', first: 'four-cards', second: 'natural' } },
  paper: {
    deck: [
      i18n._(
        'Shuffle one deck. Deal two cards to Player, and two to Banker. If either total is 8 or 9, stop.',
      ),
      i18n._(
        'Otherwise, give a third card to each hand with a total of 5 or less. (This is simpler than the real rule for Banker, so your mean will differ a little.)',
      ),
      i18n._(
        'Tally the number of cards. Do 30 coups, and shuffle when the deck runs low. Then work out your mean.',
      ),
    ],
    blanks: [
      {
        caption: i18n._('Your tally'),
        blank: {
          kind: 'table',
          head: [CARDS, i18n._('Tally'), COUPS_HEAD, i18n._('Cards used')],
          rows: [...LENGTHS.map((cards) => count(cards)), TOTAL].map((name) => [name, '', '', '']),
          total: true,
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Find a mean from a tally, and an expected value from probabilities.'),
      i18n._('Say what an expected value means, and use one to make an estimate.'),
    ],
    standards: [
      cite(
        'Common Core HSS-MD.A.2, HSS-MD.A.3',
        i18n._('Students work out an expected value from a distribution, and read it as a mean.'),
      ),
      cite(
        'GCSE P1, P5',
        i18n._('Students tally an experiment, and see it come closer to theory as it grows.'),
      ),
    ],
    misconception: i18n._(
      'That an expected value is the result to expect next time, and so must be one that can happen.',
    ),
    tips: [
      i18n._(
        'Put the two tables side by side. Dividing each count by {few} turns the first sum into the second.',
        sizes,
      ),
      i18n._(
        'Ask for a probability of 6 cards that makes the expected value exactly 5, and why that one does.',
      ),
    ],
    exact: () => [
      ...LENGTHS.map((cards, index): [string, string] => [
        i18n._('Chance of {cards} cards', { cards }),
        percent(EXACT[index]),
      ]),
      [MEAN_CARDS, decimal(meanOf(EXACT), 4)],
    ],
    key: ({ means }) =>
      [FEW, COUPS].map((coups) =>
        keyFigure(
          `Mean of ${coups}`,
          i18n._('Mean of {coups} coups', { coups: count(coups) }),
          means[coups - 1],
          decimal(means[coups - 1], 2),
        ),
      ),
  },
});
