import { CHANCE, once, resultsOf } from '../../experiments/game.ts';
import {
  countsAt,
  howMany,
  type RunningCounts,
  runningCounts,
  sumOf,
  typicalGap,
} from '../../experiments/running-counts.ts';
import { chanceOf } from '../../experiments/significance.ts';
import {
  A_CHANCE,
  A_COUNT,
  aNumber,
  ANY_NUMBER,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, figure, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { type Histogram, type Pile, type Spot, withLit } from '../figures.ts';
import { type Deal, defineLesson, type Point, type Prediction, type Seen } from '../lesson.ts';
import { cite, coupsText, keyShare, outOf } from '../wording.ts';

const SAMPLES = 10_000;
/** The student is asked about the dots while there are only so many. */
const DOTS = 10;
const SMALL = 10;
const LARGE = 100;
const SIZES = [5, SMALL, 25, 50, LARGE];
/** So many large samples, joined, make one with half the standard error. */
const JOINED = 4;
const HUGE = JOINED * LARGE;
const LOPSIDED = 0.6;
/** Banker's chance, for sums by hand. */
const ROUNDED = Number(CHANCE.banker.toFixed(2));

/** How many samples of each size were lopsided. */
type Found = { small: number; large: number };

const standardError = (coups: number, chance = ROUNDED): number =>
  Math.sqrt((chance * (1 - chance)) / coups);
const isLopsided = (coups: number) => (wins: number) => wins / coups >= LOPSIDED;
const exactly = (coups: number): number => chanceOf(coups, CHANCE.banker, isLopsided(coups));

function winsIn(samples: RunningCounts, coups: number): number[] {
  if (coups !== HUGE) return countsAt(samples, SIZES.indexOf(coups));
  const large = winsIn(samples, LARGE);
  return Array.from({ length: large.length / JOINED }, (_, index) =>
    sumOf(large.slice(index * JOINED, (index + 1) * JOINED)),
  );
}

const sharesIn = (samples: RunningCounts, coups: number): number[] =>
  winsIn(samples, coups).map((wins) => wins / coups);
const lopsided = (samples: RunningCounts, coups: number): number =>
  howMany(winsIn(samples, coups), isLopsided(coups));

/** The standard deviation of the shares that were dealt. */
function spreadIn(samples: RunningCounts, coups: number): number {
  const shares = sharesIn(samples, coups);
  return typicalGap(shares, sumOf(shares) / shares.length);
}

const sizes = {
  samples: count(SAMPLES),
  small: SMALL,
  large: LARGE,
  lopsided: percent(LOPSIDED, 0),
  chance: decimal(ROUNDED, 2),
  anaError: decimal(standardError(SMALL), 3),
  benError: decimal(standardError(LARGE), 3),
};

const BANKERS_SHARE = i18n._('Banker’s share');
const FORMULA = i18n._('For a chance p and n coups, it is √(p × (1 − p) ÷ n).');
const ANA = i18n._('Ana: {small} coups', sizes);
const BEN = i18n._('Ben: {large} coups', sizes);
const NAMES: Partial<Record<number, string>> = { [SMALL]: ANA, [LARGE]: BEN };

const SHARES = {
  kind: 'histogram',
  format: (share: number) => percent(share, 0),
  range: { low: 0, high: 1 },
  // Every share has a place of its own, so that none is drawn on the wrong side of a rule.
  mostBars: 1.2 * LARGE,
} as const;

function pilesOf(samples: RunningCounts, shown: number[], dealt = SAMPLES): Histogram {
  return {
    ...SHARES,
    title: i18n._('Banker’s share, sample by sample'),
    note: i18n._('Equal shares go on the same pile.'),
    quantity: BANKERS_SHARE,
    piles: shown.map((coups) => ({
      name: NAMES[coups] ?? coupsText(coups),
      colour: coups === SMALL ? 'banker' : 'other',
      values: sharesIn(samples, coups).slice(0, dealt),
      step: 1 / coups,
    })),
    rules: [{ value: LOPSIDED, label: sizes.lopsided }],
  };
}

const around = (gap: number): Spot => ({ x: { low: ROUNDED - gap, high: ROUNDED + gap } });

function withError(samples: RunningCounts, coups: number): Histogram {
  return {
    ...pilesOf(samples, [coups]),
    note: i18n._('The lit part reaches one standard error to each side of {chance}.', {
      chance: percent(ROUNDED, 0),
    }),
    spots: [around(standardError(coups))],
  };
}

function dealOf(coups: number): Deal<RunningCounts> {
  return {
    id: `samples-of-${coups}`,
    first: i18n._('Deal one sample'),
    stops: [1, DOTS, 100, SAMPLES],
    counted: (n) => i18n._('{n, plural, one {# sample} other {# samples}}', { n }),
    open: ({ result, seed }, index) => ({
      ...withLit(resultsOf(seed, index + 1, coups), 'banker'),
      text: i18n._('Banker won {wins}.', { wins: outOf(winsIn(result, coups)[index], coups, 0) }),
    }),
  };
}

const anasDeal = dealOf(SMALL);

const likelier: Prediction<Found> = {
  id: 'likelier',
  kind: 'choice',
  ask: i18n._('Where is Banker more likely to win {lopsided} or more?', sizes),
  options: {
    small: i18n._('In {coups} coups', { coups: SMALL }),
    large: i18n._('In {coups} coups', { coups: LARGE }),
    same: i18n._('About equally likely in both'),
  },
  truth: () => 'small',
  happened: ({ small, large }) =>
    i18n._('Small samples: {small}. Large samples: {large}.', {
      small: outOf(small, SAMPLES),
      large: outOf(large, SAMPLES),
    }),
};

const oneDot = (): Task => ({
  id: 'one-dot',
  ask: i18n._('What does one dot stand for?'),
  ...oneOf('sample', {
    sample: { says: i18n._('Banker’s share in {small} coups', sizes) },
    coup: {
      says: i18n._('One coup that Banker won'),
      reply: i18n._('One coup has no share of 40% or 50%. How many coups did you deal for a dot?'),
    },
    all: {
      says: i18n._('Banker’s share in all the coups so far'),
      reply: i18n._('Each dot starts again with new coups. The earlier ones do not count in it.'),
    },
  }),
  hint: i18n._('Think of the first dot. What did you deal to get it?'),
  working: [
    { says: i18n._('One dot is one whole sample of {small} coups. Now deal many more.', sizes) },
  ],
});

function extraWins(): Task {
  const both = [SMALL, LARGE];
  const needed = (coups: number): number => Math.round(LOPSIDED * coups);
  const extra = (coups: number): number => needed(coups) - ROUNDED * coups;
  return {
    id: 'extra-wins',
    ask: i18n._('Fill in Ben’s column, in the same way as Ana’s.'),
    ...fillIn({
      kind: 'table',
      head: ['', ANA, BEN],
      rows: [
        [
          i18n._('Wins needed for {lopsided}', sizes),
          count(needed(SMALL)),
          blank(A_COUNT, needed(LARGE), [
            mistake(needed(SMALL), i18n._('That is for Ana. Ben watches {large} coups.', sizes)),
          ]),
        ],
        [
          i18n._('Wins expected'),
          figure(ROUNDED * SMALL),
          blank(ANY_NUMBER, ROUNDED * LARGE, [
            mistake(LARGE / 2, i18n._('Banker wins less than half. Use {chance}.', sizes)),
          ]),
        ],
        [
          i18n._('Extra wins needed'),
          figure(extra(SMALL)),
          blank(ANY_NUMBER, extra(LARGE), [
            mistake(extra(SMALL), i18n._('That is for Ana. Ben watches {large} coups.', sizes)),
          ]),
        ],
      ],
    }),
    hint: i18n._('Ana expects {small} × {chance} wins. The last row is a subtraction.', sizes),
    working: [
      {
        says: i18n._('The extra wins are the wins needed, minus the wins expected.'),
        formula: both
          .map((coups) => `${needed(coups)} − ${coups} × ${sizes.chance} = ${figure(extra(coups))}`)
          .join('; '),
      },
    ],
  };
}

/** With no font for mathematics, a root over a fraction seems to cover only its top. So: ÷. */
const errorSum = (coups: number): string =>
  `√{${sizes.chance} × ${decimal(1 - ROUNDED, 2)} ÷ ${coups}} ≈ ${decimal(standardError(coups), 3)}`;

const bensError = (): Task => ({
  id: 'standard-error',
  story: i18n._('For Ana, p = {chance} and n = {small}. The formula gives {anaError}.', sizes),
  ask: i18n._('What is the standard error for Ben? Round to 3 decimal places.'),
  ...aNumber(A_CHANCE, standardError(LARGE), [
    mistake(standardError(LARGE) ** 2, i18n._('Now take the square root.')),
    mistake(standardError(1) / LARGE, i18n._('Divide by n first. Take the square root last.')),
    mistake(
      standardError(SMALL) / (LARGE / SMALL),
      i18n._('Ten times the coups does not make it ten times smaller. Use the formula.'),
    ),
    mistake(standardError(SMALL), i18n._('That is for Ana. Ben watches {large} coups.', sizes)),
    mistake(standardError(1), i18n._('That is for one coup. There are {coups}.', { coups: LARGE })),
  ]),
  hint: i18n._('Multiply {chance} by {rest}. Divide by {large}. Then take the square root.', {
    ...sizes,
    rest: decimal(1 - ROUNDED, 2),
  }),
  working: [
    {
      says: i18n._('Ben’s share is typically about {gap} away from the true chance.', {
        gap: sizes.benError,
      }),
      formula: `SE = ${errorSum(LARGE)}`,
    },
  ],
});

/** Solving the formula for half of the rounded standard error gives 397 or 398. */
const ABOUT_SO_MANY = { ...A_COUNT, within: 3 };

const halving = (): Task => ({
  id: 'halve',
  ask: i18n._('How many coups must Ben watch, to make his standard error half as big?'),
  ...aNumber(ABOUT_SO_MANY, HUGE, [
    mistake(
      2 * LARGE,
      i18n._('Put that in the formula. It gives {error}, which is more than half.', {
        error: decimal(standardError(2 * LARGE), 3),
      }),
    ),
    mistake(LARGE / 2, i18n._('Fewer coups make the standard error bigger.')),
  ]),
  hint: i18n._('n is under a square root. Which number has a square root of 2?'),
  working: [
    {
      says: i18n._('Four times as many coups give half the standard error.'),
      formula: `${JOINED} × ${LARGE} = ${HUGE}; ${errorSum(HUGE)}`,
    },
  ],
});

const spreadText = (samples: RunningCounts, coups: number): string =>
  i18n._('In your samples of {coups} coups, the shares have a standard deviation of {spread}.', {
    coups,
    spread: decimal(spreadIn(samples, coups), 3),
  });

const SCHOOLS_OF_A_SIZE = 40;
const TOP = 10;

/** Every student has the same chance of top marks: a Banker win stands for them. */
const schoolsOf = once((students: number): number[] =>
  Array.from({ length: SCHOOLS_OF_A_SIZE }, (_, school) => {
    const marks = resultsOf(`schools of ${students}`, school + 1, students);
    return howMany(marks, (winner) => winner === 'banker') / students;
  }),
);

function schoolsChart({ solved }: Seen<RunningCounts>): Histogram {
  const both = [SMALL, LARGE];
  const best = both
    .flatMap((students) => schoolsOf(students).map((share) => ({ students, share })))
    .sort((a, b) => b.share - a.share);
  const shown = solved ? best : best.slice(0, TOP);
  return {
    ...SHARES,
    title: solved ? i18n._('All the schools') : i18n._('The top ten schools'),
    note: i18n._('One dot is one school. This simulated country has {many} of each size.', {
      many: SCHOOLS_OF_A_SIZE,
    }),
    quantity: i18n._('Share with top marks'),
    piles: both.map((students): Pile => ({
      name: i18n._('{students} students', { students }),
      colour: students === SMALL ? 'banker' : 'other',
      values: shown.filter((school) => school.students === students).map(({ share }) => share),
      step: 1 / students,
    })),
  };
}

const schools = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'A newspaper ranks every school by the share of its students who got top marks this year. Most of the top ten are very small schools.',
  ),
  ask: i18n._(
    'If a school’s size makes no difference to its teaching, what would you expect in the bottom ten?',
  ),
  ...oneOf('small', {
    large: {
      says: i18n._('Mostly large schools'),
      reply: i18n._(
        'Large schools are like the large samples. They stay near the middle, and rarely reach either end.',
      ),
    },
    small: { says: i18n._('Mostly small schools') },
    mixed: {
      says: i18n._('Both sizes about equally'),
      reply: i18n._('That would be so if the shares of both sizes were equally spread out.'),
    },
  }),
  hint: i18n._('Think of the left-hand ends of Ana’s pile and Ben’s pile.'),
  working: [
    {
      says: i18n._(
        'A small school is a small sample, so a few students can move its share to either end. If you look only at the top, small schools seem better.',
      ),
    },
  ],
});

function explain({ result }: Seen<RunningCounts>): Point[] {
  const reach = (coups: number): Pick<Point, 'formula' | 'picture'> => ({
    formula: `{${decimal(LOPSIDED, 2)} − ${sizes.chance}}/${decimal(standardError(coups), 3)} ≈ ${decimal((LOPSIDED - ROUNDED) / standardError(coups), 1)}`,
    picture: withError(result, coups),
  });
  return [
    {
      says: i18n._(
        'Both sampling distributions have the same centre: the true chance. A small sample does not help Banker.',
      ),
      picture: { ...pilesOf(result, [SMALL, LARGE]), spots: [around(1 / LARGE)] },
    },
    {
      says: i18n._(
        'For Ana, {lopsided} is less than one standard error above the centre. She gets that or more with a chance of {exact}.',
        { ...sizes, exact: percent(exactly(SMALL), 0) },
      ),
      ...reach(SMALL),
    },
    {
      says: i18n._(
        'For Ben, the same {lopsided} is nearly three standard errors above the centre. His chance is only {exact}.',
        { ...sizes, exact: percent(exactly(LARGE), 1) },
      ),
      ...reach(LARGE),
    },
    {
      says: i18n._('Small samples give very low shares more often, too.'),
      formula: 'SE = √{p(1 − p) ÷ n}',
      picture: {
        ...pilesOf(result, [SMALL, LARGE]),
        spots: [{ x: { low: -Infinity, high: 2 * ROUNDED - LOPSIDED } }],
      },
    },
  ];
}

export const lesson = defineLesson<RunningCounts, Found>({
  id: 'stranger',
  title: i18n._('Which sample is stranger?'),
  topic: i18n._('Sampling distributions'),
  minutes: 35,
  coups: SAMPLES * LARGE,
  run: (lab) => runningCounts(lab, { outcome: 'banker', sizes: SIZES, samples: SAMPLES }),
  find: ({ result }) => ({ small: lopsided(result, SMALL), large: lopsided(result, LARGE) }),
  steps: [
    {
      heading: i18n._('Two friends'),
      text: [
        i18n._(
          'Banker wins a little under half of all <dfn-coup>coups</dfn-coup>. Ana watches a <dfn-sample>sample</dfn-sample> of {small} coups, and Ben watches {large}.',
          sizes,
        ),
        i18n._(
          'Each will be surprised if Banker’s <dfn-share>share</dfn-share> (proportion) of the coups is {lopsided} or more.',
          sizes,
        ),
      ],
      picture: () => ({
        kind: 'beads',
        title: i18n._('Two samples'),
        note: i18n._('Each empty place is a coup that is not dealt yet.'),
        rows: [
          { name: ANA, results: [], room: SMALL },
          { name: BEN, results: [], room: LARGE },
        ],
      }),
      predict: [likelier],
    },
    {
      heading: i18n._('Do what Ana does'),
      text: [i18n._('Deal {small} coups, and see where their dot lands. Then do it again.', sizes)],
      picture: ({ result, dealt }) => pilesOf(result, [SMALL], dealt),
      deal: anasDeal,
      until: DOTS,
    },
    {
      heading: i18n._('Read the picture'),
      text: [],
      picture: ({ result, dealt }) => ({
        ...pilesOf(result, [SMALL], Math.max(dealt, DOTS)),
        spots: dealt === SAMPLES ? [{ x: { low: LOPSIDED - 0.5 / SMALL, high: Infinity } }] : [],
      }),
      task: oneDot,
      deal: anasDeal,
      says: ({ result }) =>
        paragraph(
          i18n._(
            'This picture is the <dfn-sampling-distribution>sampling distribution</dfn-sampling-distribution> of Ana’s share.',
          ),
          i18n._('{many} reached {lopsided} or more.', {
            ...sizes,
            many: outOf(lopsided(result, SMALL), SAMPLES),
          }),
        ),
    },
    {
      heading: i18n._('How much luck is needed?'),
      text: [i18n._('Banker wins a coup with a probability of about {chance}.', sizes)],
      task: extraWins,
    },
    {
      heading: i18n._('Do what Ben does'),
      text: [i18n._('Each of Ana’s samples now goes on to {large} coups.', sizes)],
      picture: ({ result, dealt }) => pilesOf(result, [SMALL, LARGE], dealt),
      deal: dealOf(LARGE),
      compare: [likelier],
    },
    {
      heading: i18n._('Measure the width'),
      text: [
        i18n._(
          'The typical gap between a sample’s share and the true chance is the <dfn-standard-error>standard error</dfn-standard-error>. It is the <dfn-standard-deviation>standard deviation</dfn-standard-deviation> of the pile.',
        ),
        FORMULA,
      ],
      picture: ({ result, solved }) => withError(result, solved ? LARGE : SMALL),
      task: bensError,
      says: ({ result }) => spreadText(result, LARGE),
    },
    {
      heading: i18n._('Change the size'),
      text: [i18n._('Watch the centre of the pile, and its width. Compare 25 coups with 100.')],
      picture: ({ result, dial }) => withError(result, dial),
      dial: {
        id: 'size',
        label: i18n._('Coups in a sample'),
        values: SIZES,
        initial: SMALL,
        inWords: coupsText,
      },
      says: ({ result, dial }) =>
        paragraph(
          i18n._('The formula gives {error}.', { error: decimal(standardError(dial), 3) }),
          spreadText(result, dial),
        ),
    },
    {
      heading: i18n._('Half as wide'),
      text: [i18n._('With {large} coups, Ben’s standard error is {benError}.', sizes), FORMULA],
      picture: ({ result, solved }) => ({
        ...pilesOf(result, solved ? [LARGE, HUGE] : [LARGE]),
        ...(solved && { note: i18n._('Four of Ben’s samples are joined to make each new one.') }),
      }),
      task: halving,
      says: ({ result }) => spreadText(result, HUGE),
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => pilesOf(result, [SMALL, LARGE]),
      write: {
        id: 'compare',
        kind: 'text',
        ask: i18n._('What is the same about the two distributions, and what is different?'),
        model: i18n._(
          'Both have the shape of a bell, and the same centre. The shares of the large samples are only about a third as spread out, so very few of them reach {lopsided}.',
          sizes,
        ),
      },
    },
    { heading: i18n._('The shares of small samples vary more'), text: [], explain },
    {
      heading: i18n._('The best schools in the country'),
      text: [],
      picture: schoolsChart,
      task: schools,
    },
  ],
  takeaway: i18n._('Before you are surprised by a percentage, ask how many it is out of.'),
  further: {
    view: 'samples',
    settings: { of: 'banker-share', size: SMALL, samples: SAMPLES, 'at-least': LOPSIDED },
  },
  paper: {
    deck: [
      i18n._(
        'Shuffle one deck. Cut it, note whether the card is red, and put the deck together again. Do this 20 times.',
      ),
      i18n._('Work out the share of red cards in your first 5 cuts, and then in all 20.'),
      i18n._('Mark a dot for each student’s share on each picture. Which pile is wider?'),
    ],
    blanks: [5, 20].map((cards) => ({
      caption: i18n._('Samples of {coups}', { coups: cards }),
      blank: {
        kind: 'axes',
        x: {
          title: i18n._('Share of red cards'),
          ticks: Array.from({ length: 11 }, (_, tenths) => percent(tenths / 10, 0)),
        },
        y: { title: i18n._('How many'), ticks: [0, 3, 6, 9, 12].map((many) => count(many)) },
      },
    })),
  },
  teacher: {
    aims: [
      i18n._('Read a sampling distribution, and say what one item in it is.'),
      i18n._('Work out the standard error of a share, and check it by simulation.'),
      i18n._('Explain why small samples give extreme shares more often.'),
    ],
    standards: [
      cite(
        'Common Core 7.SP.A.2',
        i18n._('Students make many samples of one size, to see how much an estimate varies.'),
      ),
      cite(
        'GCSE P5',
        i18n._('Students see the shares of larger samples stay closer to the probability.'),
      ),
      i18n._('AP Statistics: sampling distributions for a proportion.'),
    ],
    misconception: i18n._(
      'Neglect of sample size: that a share of {lopsided} is equally likely, and equally convincing, however many coups it comes from.',
      sizes,
    ),
    tips: [
      i18n._(
        'Ask what one item in a bar is. Students often say a coup; it is a whole sample. Opening one settles it.',
      ),
      i18n._(
        'Some courses say “standard deviation of the sample proportion” when p is known, and keep “standard error” for its estimate. The formula is the same.',
      ),
    ],
    exact: () =>
      [SMALL, LARGE].flatMap((coups): [string, string][] => [
        [
          i18n._('Chance of {lopsided} or more in {coups} coups', { ...sizes, coups }),
          percent(exactly(coups)),
        ],
        [
          i18n._('Standard error of the share in {coups} coups', { coups }),
          decimal(standardError(coups, CHANCE.banker), 4),
        ],
      ]),
    key: (samples) =>
      [SMALL, LARGE].map((coups) =>
        keyShare(
          `${100 * LOPSIDED}% or more in ${coups}`,
          i18n._('{lopsided} or more in {coups}', { ...sizes, coups }),
          lopsided(samples, coups),
          SAMPLES,
          2,
        ),
      ),
  },
});
