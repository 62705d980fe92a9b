import { coupsOf, FAIR, once } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { sumOf } from '../../experiments/running-counts.ts';
import type { Blank } from '../../questions/diagram.ts';
import {
  aNumber,
  ANY_NUMBER,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import { catalogueBet, USUAL_PAY } from '../../rules/bets.ts';
import { cardOf } from '../../rules/cards.ts';
import type { Samples, Sampling } from '../../samples/blocks.ts';
import { drawSamples, LISTED_SAMPLES } from '../../samples/draw.ts';
import { exactOf } from '../../samples/exact.ts';
import { momentsOf, shareWhere, tailShare } from '../../samples/shape.ts';
import { totalGainOf } from '../../samples/statistic.ts';
import { binomial } from '../../stats/binomial.ts';
import type { Weighted } from '../../stats/bins.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent, signed } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import type { Figure, Histogram, Spot } from '../figures.ts';
import { type Deal, defineLesson, type Point, type Prediction, type Seen } from '../lesson.ts';
import { cite, coupsText, inHeading, keyShare, outOf } from '../wording.ts';

/** The same bettors' totals, after each of the stays. */
type Totals = Samples[];
type Found = Record<'someUp' | 'someDown' | 'manyUp' | 'manyDown', number>;

const BETTORS = 2000;
const ONE = 1;
const FEW = 10;
const SOME = 100;
const MANY = 10_000;
/** The size that books call large enough. */
const BOOKS = 30;
const STAYS = [ONE, FEW, BOOKS, SOME, 300, 1000, MANY];
const GAIN = totalGainOf(catalogueBet('dragon-7', USUAL_PAY));
const PAYS = Math.max(...GAIN.scores.values);
/** One bet's standard deviation and mean, in the round figures that the student is given. */
const ROUND = { sd: 6, mean: -0.075 };
/** In standard deviations: how much of the normal curve is drawn. */
const CURVE_REACH = 3.5;
const SHAPES = {
  bell: i18n._('A bell, the same on both sides'),
  skewed: i18n._('A heap on the left, with a long tail to the right'),
  two: i18n._('Just two piles'),
};
const sizes = {
  bettors: count(BETTORS),
  pays: PAYS,
  few: FEW,
  some: count(SOME),
  many: count(MANY),
  sd: ROUND.sd,
};
const TOTAL = i18n._('Points won or lost');
const WHOLE = { ...ANY_NUMBER, whole: true };

const samplingOf = (size: number): Sampling => ({ game: FAIR, statistic: GAIN, size });
const exactAfter = once((coups: number) => {
  const chances = exactOf(samplingOf(coups)).chances ?? new Map<number, number>();
  return { chances, ...momentsOf(chances) };
});
const after = (totals: Totals, coups: number): Samples => totals[STAYS.indexOf(coups)];
const levelOrAhead = (results: Weighted): number => tailShare(results, { atLeast: 0 });
const roundSd = (coups: number): number => ROUND.sd * Math.sqrt(coups);
/** Two standard deviations to each side of the mean. */
const usualRange = (coups: number): { low: number; high: number } => ({
  low: ROUND.mean * coups - 2 * roundSd(coups),
  high: ROUND.mean * coups + 2 * roundSd(coups),
});

/** How far the best and the worst results lie from the average. In a bell they are about equal. */
function reachOf({ counts }: Samples): { up: number; down: number } {
  const { mean } = momentsOf(counts);
  return { up: Math.max(...counts.keys()) - mean, down: mean - Math.min(...counts.keys()) };
}

function reachText(up: number, down: number): string {
  return i18n._(
    'The best result was {up} points above the average, and the worst was {down} below it.',
    {
      up: count(up),
      down: count(down),
    },
  );
}

async function run(lab: Lab): Promise<Totals> {
  const totals: Totals = [];
  for (const coups of STAYS) totals.push(await drawSamples(lab, samplingOf(coups), BETTORS));
  return totals;
}

function aWin(): Figure {
  return {
    kind: 'hands',
    title: i18n._('A coup that wins the bet'),
    note: i18n._('Banker wins with three cards and a total of 7.'),
    coup: {
      player: [cardOf('2', 'H'), cardOf('3', 'S'), cardOf('K', 'D')],
      banker: [cardOf('A', 'C'), cardOf('2', 'D'), cardOf('4', 'S')],
    },
  };
}

function pileAfter(totals: Totals, coups: number, dealt = BETTORS): Histogram {
  const { values, counts } = after(totals, coups);
  return {
    kind: 'histogram',
    title: i18n._('Totals after {coups}', { coups: coupsText(coups) }),
    note: i18n._('Each bettor goes on the pile for their total.'),
    quantity: TOTAL,
    piles: [
      {
        name: i18n._('Bettors'),
        colour: 'banker',
        // A few piles are drawn thin, or they would hide the gaps between them.
        step: coups < SOME ? 1 : PAYS + 1,
        ...(dealt < BETTORS ? { values: values.slice(0, dealt) } : { values, counts }),
      },
    ],
    range: { low: Math.min(...counts.keys()) - 2, high: Math.max(...counts.keys()) + 2 },
  };
}

/** The curve is made from the bettors' own totals, so it gives no exact value away. */
function withCurve(totals: Totals, coups: number): Histogram {
  const figure = pileAfter(totals, coups);
  const normal = momentsOf(after(totals, coups).counts);
  const reach = CURVE_REACH * normal.sd;
  return {
    ...figure,
    piles: [{ ...figure.piles[0], normal }],
    range: { low: normal.mean - reach, high: normal.mean + reach },
  };
}

function dealOf(coups: number): Deal<Totals> {
  return {
    id: `after-${coups}`,
    first: i18n._('Follow one bettor'),
    stops: [1, 10, 100, BETTORS],
    counted: (n) => i18n._('{n, plural, one {# bettor} other {# bettors}}', { n }),
    mostOpened: LISTED_SAMPLES,
    open: ({ result, seed }, bettor) => {
      const net = after(result, coups).values[bettor];
      if (coups === ONE)
        return {
          cards: coupsOf(seed, bettor + 1).next().value,
          text:
            net > 0
              ? i18n._('This bettor wins {pays} points.', sizes)
              : i18n._('This bettor loses 1 point.'),
        };
      return {
        text: i18n._(
          'This bettor won {wins, plural, =0 {no bets} one {# bet} other {# bets}} out of {coups}, and stood at {net} points.',
          { wins: (net + coups) / (PAYS + 1), coups: count(coups), net: signed(net, 0) },
        ),
      };
    },
  };
}

const shapeAfter = (coups: number) =>
  ({
    kind: 'choice',
    ask: i18n._('What shape will the totals make after {coups} coups?', { coups: count(coups) }),
    options: SHAPES,
  }) as const;

const some: Prediction<Found> = {
  ...shapeAfter(SOME),
  id: 'some',
  truth: () => 'skewed',
  happened: ({ someUp, someDown }) =>
    paragraph(
      someUp > someDown && i18n._('The tail was longer on the right.'),
      reachText(someUp, someDown),
    ),
};

const many: Prediction<Found> = {
  ...shapeAfter(MANY),
  id: 'many',
  truth: () => 'bell',
  happened: ({ manyUp, manyDown }) =>
    paragraph(i18n._('The totals made a bell.'), reachText(manyUp, manyDown)),
};

function totalsTask(): Task {
  const totalOf = (wins: number): number => PAYS * wins - (SOME - wins);
  return {
    id: 'totals',
    ask: i18n._('Work out the total for each number of wins. A loss needs a minus sign.'),
    ...fillIn({
      kind: 'table',
      head: [i18n._('Bets won'), TOTAL],
      rows: [0, 1, 2, 6].map((wins) => [
        count(wins),
        blank(WHOLE, totalOf(wins), [
          mistake(
            PAYS * wins - SOME,
            i18n._('A bet that wins does not lose its point. Subtract only the bets that lost.'),
          ),
          mistake(PAYS * wins, i18n._('Subtract 1 point for each bet that lost.')),
          mistake(
            -totalOf(wins),
            i18n._('Check the sign. Did this bettor win more than they lost?'),
          ),
        ]),
      ]),
    }),
    hint: i18n._('With 2 wins, the other {lost} bets each lose 1 point.', { lost: SOME - 2 }),
    working: [
      {
        says: i18n._(
          'Each extra win adds {step} points. So the totals will stand in piles, {step} apart.',
          { step: PAYS + 1 },
        ),
        formula: `2 × ${PAYS} − ${SOME - 2} = ${signed(totalOf(2), 0)}`,
      },
    ],
  };
}

function spreadTask(): Task {
  const variance = ROUND.sd ** 2;
  const row = (coups: number) =>
    [
      count(coups),
      blank(WHOLE, coups * variance, [
        mistake(coups * ROUND.sd, i18n._('Square the standard deviation first.')),
        mistake(
          (coups * ROUND.sd) ** 2,
          i18n._('Standard deviations do not add. Only variances do.'),
        ),
      ]),
      coups === ONE
        ? count(ROUND.sd)
        : blank(WHOLE, roundSd(coups), [
            mistake(coups * ROUND.sd, i18n._('Standard deviations do not add. Only variances do.')),
            mistake(
              (coups * variance) / 2,
              i18n._('Take the square root. That is not the same as half.'),
            ),
          ]),
    ] as const;
  return {
    id: 'spread',
    ask: i18n._('Work out each variance, and then take its square root.'),
    ...fillIn({
      kind: 'table',
      head: [i18n._('Coups'), i18n._('Variance'), i18n._('Standard deviation')],
      rows: [ONE, SOME, MANY].map(row),
    }),
    hint: i18n._(
      'One bet has a variance of {sd} × {sd}. The total of {some} bets has {some} times that variance.',
      sizes,
    ),
    working: [SOME, MANY].map((coups) => ({
      says: coupsText(coups),
      formula: `√{${count(coups)} × ${variance}} = ${count(roundSd(coups))}`,
    })),
  };
}

function rangeTask(): Task {
  const mean = ROUND.mean * MANY;
  const sd = roundSd(MANY);
  const end = (side: number): Blank =>
    blank(WHOLE, mean + 2 * side * sd, [
      mistake(mean + side * sd, i18n._('Go two standard deviations from the mean, and not one.')),
      mistake(2 * side * sd, i18n._('Start from the mean, and not from 0.')),
    ]);
  return {
    id: 'range',
    ask: i18n._('Between which two totals should about 95% of the bettors be?'),
    ...fillIn({
      kind: 'table',
      head: ['', TOTAL],
      rows: [
        [i18n._('Lower end'), end(-1)],
        [i18n._('Upper end'), end(1)],
      ],
    }),
    hint: i18n._(
      'Double the standard deviation. Subtract that from the mean, and then add it to the mean.',
    ),
    working: [
      {
        says: i18n._('The lit part of the picture shows this range.'),
        formula: `${signed(mean, 0)} ± 2 × ${count(sd)}`,
      },
    ],
  };
}

const worstTask = (): Task => ({
  id: 'worst',
  ask: i18n._('What is the lowest total that a bettor can really have after {few} coups?', sizes),
  ...aNumber(WHOLE, -FEW, [
    mistake(
      Math.round(usualRange(FEW).low),
      i18n._('That comes from the curve. How much can one bet lose?'),
    ),
    mistake(FEW, i18n._('Check the sign. Did this bettor win more than they lost?')),
    mistake(-FEW * PAYS, i18n._('Subtract 1 point for each bet that lost.')),
  ]),
  hint: i18n._('Think of a bettor who never wins.'),
  working: [
    {
      says: i18n._(
        'Nobody can lose more than {few} points. The curve puts many bettors in the lit part, where nobody can be.',
        sizes,
      ),
    },
  ],
});

const impossibleAfter = (coups: number): Spot[] => [{ x: { low: -Infinity, high: -coups - 0.5 } }];

const FIRE = 1 / 1000;
const HOUSES = [100, 1_000_000];

function insurers({ solved }: Seen<Totals>): Figure {
  if (!solved)
    return {
      kind: 'table',
      title: i18n._('Two companies'),
      note: i18n._('Suppose that the fires are independent.'),
      head: [i18n._('Houses'), i18n._('Fires expected in a year')],
      rows: HOUSES.map((houses) => [count(houses), '?']),
    };
  const chances = binomial(HOUSES[0], FIRE).chances.slice(0, 4);
  const quantity = i18n._('Probability');
  return {
    kind: 'columns',
    title: i18n._('One year at the small company'),
    note: i18n._('One bar is the probability of that many fires.'),
    along: i18n._('Fires'),
    columns: chances.map((_, fires) => count(fires)),
    quantity,
    shares: true,
    format: (chance) => percent(chance, 2),
    series: [{ name: quantity, colour: 'amber', values: chances }],
    range: { low: 0, high: 1 },
  };
}

const transfer = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'In any year, about one house in a thousand has a serious fire. One company insures 100 houses. Another insures a million, all over the country.',
  ),
  ask: i18n._('Which can use the normal curve to plan for its total claims?'),
  ...oneOf('large', {
    both: {
      says: i18n._('Both, since each has more than 30 houses'),
      reply: i18n._(
        'The small company usually has no fire at all, and sometimes has one huge claim. That is two piles, not a bell.',
      ),
    },
    large: { says: i18n._('The large one, since it has many fires each year') },
    neither: {
      says: i18n._('Neither, since one house’s claim is so skewed'),
      reply: i18n._('So was one Dragon 7 bet. Adding up enough of them still made a bell.'),
    },
  }),
  hint: i18n._('How many fires does each company expect in a year?'),
  working: [
    {
      says: i18n._(
        'The large company expects about 1,000 fires, which is enough for a bell. The small one expects 0.1. With rare events, what matters is how many you expect.',
      ),
    },
  ],
});

function explain({ result }: Seen<Totals>): Point[] {
  const { mean, sd } = exactAfter(MANY);
  const early = exactAfter(SOME);
  const belowMean = shareWhere(early.chances, (net) => net < early.mean);
  const lastBelow = Math.max(...[...early.chances.keys()].filter((net) => net < early.mean));
  return [
    {
      says: i18n._(
        'Add up enough independent results like these, and the totals make a bell. This is the <dfn>central limit theorem</dfn>. There are many ways to get a total near the middle, and few ways to get an extreme one.',
      ),
      picture: {
        ...withCurve(result, MANY),
        spots: [{ x: { low: mean - sd / 2, high: mean + sd / 2 } }],
      },
    },
    {
      says: i18n._(
        'Good and bad luck partly cancel, so standard deviations do not add. One bet has σ = {one}. The total of {many} bets has a standard deviation of {sd}.',
        { ...sizes, one: decimal(exactAfter(ONE).sd, 2), sd: count(sd) },
      ),
      formula: 'SD = √{nσ^2} = σ√n',
      picture: { ...withCurve(result, MANY), spots: [{ x: { low: mean, high: mean + sd } }] },
    },
    {
      says: i18n._(
        'Books often say that 30 results are enough. For a bet as skewed as this, they are not. After 30 coups, the curve still expects losses that cannot happen.',
      ),
      picture: { ...withCurve(result, BOOKS), spots: impossibleAfter(BOOKS) },
    },
    {
      says: i18n._(
        'In a bell, half of the totals are below the mean. After {some} coups, the exact probability of that is still {below}.',
        { ...sizes, below: percent(belowMean, 0) },
      ),
      picture: {
        ...withCurve(result, SOME),
        spots: [{ x: { low: -Infinity, high: lastBelow + (PAYS + 1) / 2 } }],
      },
    },
  ];
}

function sdText(totals: Totals, coups: number): string {
  return i18n._('After {coups}, your bettors’ totals had a standard deviation of {sd} points.', {
    coups: coupsText(coups),
    sd: decimal(momentsOf(after(totals, coups).counts).sd, 1),
  });
}

export const lesson = defineLesson<Totals, Found>({
  id: 'bell',
  title: i18n._('What shape do totals make?'),
  topic: i18n._('Variance and the central limit theorem'),
  minutes: 35,
  aboutBets: true,
  coups: BETTORS * sumOf(STAYS),
  run,
  find: ({ result }) => {
    const early = reachOf(after(result, SOME));
    const late = reachOf(after(result, MANY));
    return { someUp: early.up, someDown: early.down, manyUp: late.up, manyDown: late.down };
  },
  steps: [
    {
      heading: i18n._('A bet that seldom wins'),
      text: [
        i18n._(
          'The <dfn>Dragon 7</dfn> bet wins {pays} points when Banker wins a <dfn-coup>coup</dfn-coup> with a three-card 7, about 2 times in 100. Otherwise it loses 1 point. {bettors} people each make that bet again and again, and add up their points.',
          sizes,
        ),
      ],
      picture: aWin,
      predict: [some, many],
    },
    {
      heading: i18n._('One bet each'),
      text: [
        i18n._(
          'Every bettor gets a coup of their own. Did Banker win it with three cards and a total of 7?',
        ),
      ],
      picture: ({ result, dealt }) => pileAfter(result, ONE, dealt),
      deal: dealOf(ONE),
      says: ({ result }) =>
        i18n._('{many} bettors won.', {
          many: outOf(after(result, ONE).counts.get(PAYS) ?? 0, BETTORS),
        }),
    },
    {
      heading: i18n._('Which totals are possible?'),
      text: [
        i18n._(
          'Now each bettor makes {some} bets. A win adds {pays} points, and a loss takes away 1.',
          sizes,
        ),
      ],
      task: totalsTask,
    },
    {
      heading: coupsText(SOME),
      text: [
        i18n._(
          'Look for your totals among the piles. If one tail of a shape is longer than the other, the shape is <dfn>skewed</dfn>.',
        ),
      ],
      picture: ({ result, dealt }) => pileAfter(result, SOME, dealt),
      deal: dealOf(SOME),
      compare: [some],
    },
    {
      heading: i18n._('How wide will the pile be?'),
      text: [
        i18n._(
          'One bet has a <dfn-standard-deviation>standard deviation</dfn-standard-deviation> of about {sd} points. Its square is called the <dfn>variance</dfn>. When you add <dfn-independent>independent</dfn-independent> results, their variances add.',
          sizes,
        ),
      ],
      task: spreadTask,
      says: ({ result }) => sdText(result, SOME),
    },
    {
      heading: coupsText(MANY),
      text: [
        i18n._(
          'It is the same bet as before. All that has changed is how many results were added up.',
        ),
      ],
      picture: ({ result, dealt }) => pileAfter(result, MANY, dealt),
      deal: dealOf(MANY),
      says: ({ result }) => sdText(result, MANY),
      compare: [many],
    },
    {
      heading: i18n._('Use the curve'),
      text: [
        i18n._(
          'The dashed line is the <dfn>normal curve</dfn>. About 95% of it lies within two standard deviations of the mean. Here the mean is about {mean}, and the standard deviation is about {sd}.',
          { mean: signed(ROUND.mean * MANY, 0), sd: count(roundSd(MANY)) },
        ),
      ],
      picture: ({ result, solved }) => ({
        ...withCurve(result, MANY),
        spots: solved ? [{ x: usualRange(MANY) }] : [],
      }),
      task: rangeTask,
      says: ({ result }) => {
        const { low, high } = usualRange(MANY);
        const inside = shareWhere(after(result, MANY).counts, (net) => net >= low && net <= high);
        return i18n._('{many} bettors were in that range.', {
          many: outOf(Math.round(BETTORS * inside), BETTORS),
        });
      },
    },
    {
      heading: i18n._('Does the curve always work?'),
      text: [
        i18n._('After {few} coups, the same rule gives a range from {low} to {high}.', {
          few: FEW,
          low: signed(usualRange(FEW).low, 0),
          high: signed(usualRange(FEW).high, 0),
        }),
      ],
      picture: ({ result, solved }) =>
        solved
          ? { ...withCurve(result, FEW), spots: impossibleAfter(FEW) }
          : {
              ...pileAfter(result, FEW, 0),
              range: withCurve(result, FEW).range,
              spots: [{ x: usualRange(FEW) }],
            },
      task: worstTask,
    },
    {
      heading: i18n._('In your own words'),
      text: [i18n._('Move through the numbers of coups. From where would you trust the curve?')],
      picture: ({ result, dial }) => withCurve(result, dial),
      dial: {
        id: 'coups',
        label: i18n._('Coups'),
        values: STAYS,
        initial: ONE,
        inWords: coupsText,
      },
      says: ({ result, dial }) => sdText(result, dial),
      write: {
        id: 'change',
        kind: 'text',
        ask: i18n._(
          'How did the shape change as the coups grew? From {some} coups to {many}, how many times larger did the standard deviation get?',
          sizes,
        ),
        model: i18n._(
          'It went from two piles, to a skewed heap, to a bell. With a hundred times as many coups, the standard deviation grew only about ten times.',
        ),
      },
    },
    { heading: i18n._('Adding makes the bell'), text: [], explain },
    { heading: i18n._('A small insurer'), text: [], picture: insurers, task: transfer },
  ],
  takeaway: i18n._(
    'Totals of many independent results make a bell. The more skewed one result is, the more of them it takes.',
  ),
  further: { view: 'samples', settings: { of: 'dragon-7', size: SOME, samples: BETTORS } },
  paper: {
    deck: [
      i18n._(
        'Shuffle one deck, and turn one card. A jack, queen or king scores 1, and any other card scores 0. Put it back, and shuffle.',
      ),
      i18n._('Note your total after 4 cards, and again after 40.'),
      i18n._('Mark a dot for each student’s total on each chart. Which shape is closer to a bell?'),
    ],
    blanks: [4, 40].map((cards) => ({
      caption: i18n._('Totals after {cards} cards', { cards }),
      blank: {
        kind: 'axes',
        x: {
          title: i18n._('In all'),
          ticks: Array.from({ length: Math.min(cards, 18) + 1 }, (_, total) => count(total)),
        },
        y: { title: i18n._('How many'), ticks: [0, 4, 8, 12, 16].map((dots) => count(dots)) },
      },
    })),
  },
  teacher: {
    aims: [
      i18n._('Add the variances of independent results.'),
      i18n._('State the central limit theorem, and judge when a sample is large enough for it.'),
    ],
    standards: [
      cite(
        'Common Core HSS-ID.A.4',
        i18n._(
          'Students use a mean and a standard deviation with the normal curve, and find data for which it fails.',
        ),
      ),
      cite(
        'A-level Mathematics N3',
        i18n._('Students judge when a normal model is not appropriate.'),
      ),
    ],
    misconception: i18n._(
      'That any sample of 30 or more gives a normal curve, and that standard deviations add.',
    ),
    tips: [
      i18n._('Have students sketch the shape before each screen.'),
      i18n._(
        'Write the standard deviations on the board, and then their squares. The squares grow in step with the coups.',
      ),
    ],
    exact: () =>
      [ONE, FEW, SOME, MANY].flatMap((coups): [string, string][] => [
        [
          i18n._('Standard deviation after {coups}', { coups: coupsText(coups) }),
          decimal(exactAfter(coups).sd, 2),
        ],
        [
          i18n._('Level or ahead after {coups}', { coups: coupsText(coups) }),
          percent(levelOrAhead(exactAfter(coups).chances)),
        ],
      ]),
    key: (totals) =>
      [FEW, SOME, MANY].map((coups) =>
        keyShare(
          `Level or ahead after ${inHeading(coups)}`,
          i18n._('Level or ahead after {coups}', { coups: coupsText(coups) }),
          Math.round(BETTORS * levelOrAhead(after(totals, coups).counts)),
          BETTORS,
        ),
      ),
  },
});
