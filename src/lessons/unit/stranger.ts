import { beyondCards } from '../old.ts';
import { CHANCE, resultsOf } from '../../experiments/game.ts';
import {
  countsAt,
  howMany,
  type RunningCounts,
  runningCounts,
} from '../../experiments/running-counts.ts';
import { chanceOf } from '../../experiments/significance.ts';
import { binomial } from '../../stats/binomial.ts';
import { shareDistribution } from '../../stats/distribution.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import type { Histogram, Pile } from '../figures.ts';
import { defineLesson, type Items } from '../old.ts';
import { coupsText, keyShare, outOf, SAMPLE, STANDARDS } from '../wording.ts';

const SAMPLES = 10_000;
const SMALL = 10;
const LARGE = 100;
const SIZES = [SMALL, LARGE];
const LOPSIDED = 0.6;
const sizes = {
  samples: count(SAMPLES),
  small: SMALL,
  large: LARGE,
  lopsided: percent(LOPSIDED, 0),
  ana: LOPSIDED * SMALL,
  ben: LOPSIDED * LARGE,
};

const isLopsided = (coups: number) => (wins: number) => wins / coups >= LOPSIDED;
const winsIn = (samples: RunningCounts, coups: number): number[] =>
  countsAt(samples, SIZES.indexOf(coups));
const lopsided = (samples: RunningCounts, coups: number): number =>
  howMany(winsIn(samples, coups), isLopsided(coups));
const exactly = (coups: number): number => chanceOf(coups, CHANCE.banker, isLopsided(coups));
const sdOf = (coups: number): number => shareDistribution(CHANCE.banker).sd / Math.sqrt(coups);

function curvesFor(coups: number, mean: number): Partial<Pile> {
  const { first, chances } = binomial(coups, mean);
  return {
    exact: chances.map((chance, index) => [(first + index) / coups, chance] as const),
    normal: { mean, sd: sdOf(coups) },
  };
}

function pilesOf(
  samples: RunningCounts,
  title: string,
  shown: number[],
  chance?: number,
): Histogram {
  return {
    kind: 'histogram',
    title,
    note: i18n._(
      'Each bar is a pile of samples with the same share. There are {samples} of each size.',
      sizes,
    ),
    quantity: i18n._('Banker’s share'),
    format: (share) => percent(share, 0),
    piles: shown.map((coups) => ({
      name: coupsText(coups),
      colour: coups === SMALL ? 'banker' : 'other',
      values: winsIn(samples, coups).map((wins) => wins / coups),
      step: 1 / coups,
      ...(chance !== undefined && curvesFor(coups, chance)),
    })),
    rules: [{ value: LOPSIDED, label: sizes.lopsided }],
    range: { low: 0, high: 1 },
    // No bar may hold shares from both sides of the rule.
    mostBars: LARGE,
  };
}

function itemsOf(shown: number[]): Items<RunningCounts> {
  return {
    name: SAMPLE,
    count: SAMPLES,
    open: ({ result, seed }, index) => ({
      text: paragraph(
        ...shown.map((coups) =>
          i18n._('Banker won {wins}.', { wins: outOf(winsIn(result, coups)[index], coups, 0) }),
        ),
      ),
      results: resultsOf(seed, index + 1, Math.max(...shown)),
    }),
  };
}

function reply(answer?: string): string {
  if (answer === 'small') return i18n._('You picked the small sample, and you were right.');
  return answer === 'same'
    ? i18n._(
        'You said that they were about equally likely. That is the most popular answer, since {lopsided} is {lopsided}. But the size of the sample matters a great deal.',
        sizes,
      )
    : i18n._(
        'You picked the large sample. It does have more room for extra wins, but it needs many more of them.',
      );
}

export const lesson = defineLesson({
  id: 'stranger',
  day: 6,
  order: 1,
  title: i18n._('Which sample is stranger?'),
  topic: i18n._('Sampling distributions'),
  opening: [
    i18n._(
      'Counting ties as coups, Banker wins a little under half the time. Two friends each watch a few coups: a <dfn>sample</dfn> of all the coups that could be dealt.',
    ),
    i18n._(
      'Ana watches {small} coups, and Ben watches {large}. Each will be impressed if Banker’s <dfn>share</dfn> (the sample proportion) is {lopsided} or more: at least {ana} wins for Ana, and at least {ben} for Ben.',
      sizes,
    ),
    i18n._('Who is more likely to be impressed?'),
  ],
  action: i18n._('Deal {samples} samples', sizes),
  coups: SAMPLES * LARGE,
  run: (lab) => runningCounts(lab, { outcome: 'banker', sizes: SIZES, samples: SAMPLES }),
  find: ({ result }) => ({ small: lopsided(result, SMALL), large: lopsided(result, LARGE) }),
  predictions: [
    {
      id: 'likelier',
      kind: 'choice',
      ask: i18n._('Where is Banker more likely to win {lopsided} or more?', sizes),
      options: {
        small: i18n._('In {coups} coups', { coups: SMALL }),
        large: i18n._('In {coups} coups', { coups: LARGE }),
        same: i18n._('About equally likely in both'),
      },
      truth: () => 'small',
      scene: 'large',
      happened: ({ small, large }) =>
        i18n._(
          'It happened in {small} of the small samples, and in just {large} of the large ones.',
          { small: count(small), large: count(large) },
        ),
    },
  ],
  scenes: [
    {
      id: 'small',
      heading: i18n._('Samples of {coups}', { coups: SMALL }),
      text: [
        i18n._(
          'We do what Ana did, {samples} times, and sort the samples into piles by Banker’s share. The picture that this makes is called a <dfn>sampling distribution</dfn>.',
          sizes,
        ),
      ],
      figure: ({ result }) =>
        pilesOf(result, i18n._('Small samples land all over the place'), [SMALL]),
      items: itemsOf([SMALL]),
      says: ({ result }) =>
        i18n._('{many} reached {lopsided} or more.', {
          ...sizes,
          many: outOf(lopsided(result, SMALL), SAMPLES),
        }),
    },
    {
      id: 'large',
      heading: i18n._('Samples of {coups}', { coups: LARGE }),
      text: [
        i18n._(
          'Now we let every sample go on to {large} coups, as Ben did, and draw both sizes on the same axis. Look at how much lies at {lopsided} or beyond.',
          sizes,
        ),
      ],
      figure: ({ result }) => pilesOf(result, i18n._('Large samples stay close together'), SIZES),
      items: itemsOf(SIZES),
    },
    {
      id: 'theory',
      heading: i18n._('The shape can be predicted'),
      text: [
        i18n._(
          'Nobody can predict one sample, but we can predict the piles. The <dfn>binomial distribution</dfn> gives the exact chance of each pile. The <dfn>normal curve</dfn> is a smooth shortcut, which gets better as samples grow.',
        ),
      ],
      figure: ({ result, theory }) =>
        pilesOf(result, i18n._('The piles make a bell shape'), SIZES, theory?.banker),
      items: itemsOf(SIZES),
      says: ({ theory }) =>
        theory
          ? i18n._(
              'The solid line is the binomial, and the dashed one is the normal curve. Both were worked out without dealing a single card.',
            )
          : i18n._(
              'Both are hidden until your teacher announces the word. Sketch the curve that you expect.',
            ),
    },
  ],
  observations: [
    {
      id: 'compare',
      kind: 'text',
      ask: i18n._('What is the same about the two distributions, and what is different?'),
      model: i18n._(
        'Both are bell-shaped, with the same centre. The samples of {large} are only about a third as spread out, so very few of them reach {lopsided}.',
        sizes,
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('Small samples swing further'),
      text: ({ result, answers }) => [
        reply(answers.likelier),
        i18n._(
          'In {small} coups you expect about {few} Banker wins, so a lucky coup or two gets you to {ana}. In {large} you expect about {many}, and reaching {ben} takes {extra} extra wins. The luck has to keep coming, and it seldom does.',
          {
            ...sizes,
            few: decimal(SMALL * CHANCE.banker, 1),
            many: count(LARGE * CHANCE.banker),
            extra: count((LOPSIDED - CHANCE.banker) * LARGE),
          },
        ),
        i18n._(
          'The exact chances are {ana} and {ben}, so Ana is impressed about {times} times as often as Ben. Your samples gave {small} and {large}.',
          {
            ana: percent(exactly(SMALL), 1),
            ben: percent(exactly(LARGE)),
            times: count(exactly(SMALL) / exactly(LARGE)),
            small: percent(lopsided(result, SMALL) / SAMPLES, 1),
            large: percent(lopsided(result, LARGE) / SAMPLES),
          },
        ),
        i18n._(
          'How far a sample’s share typically lands from the true chance is its <dfn>standard error</dfn>. It is {ana} for Ana, and {ben} for Ben.',
          { ana: percent(sdOf(SMALL), 1), ben: percent(sdOf(LARGE), 1) },
        ),
      ],
      formulas: () => [
        [
          i18n._('The binomial chance of k wins in n coups, each won with chance p:'),
          'P(X = k) = {n!}/{k!(n − k)!} p^k (1 − p)^{n − k}',
        ],
        [
          i18n._('The share’s standard deviation is the gap’s, divided by n.'),
          'SD(X/n) = √{{p(1 − p)}/n}',
        ],
      ],
    },
  ],
  takeaway: i18n._('Before you are surprised by a percentage, ask how many it is out of.'),
  transfer: beyondCards({
    heading: i18n._('The best schools in the country'),
    story: i18n._(
      'A newspaper ranks every school by the share of its students who got top marks this year. Most of the top ten are very small schools.',
    ),
    ask: i18n._(
      'If a school’s size makes no difference to its teaching, what would you expect in the bottom ten?',
    ),
    right: 'small',
    options: {
      large: [
        i18n._('Mostly large schools'),
        i18n._(
          'Large schools are like the large samples. They stay near the middle, and rarely reach either end.',
        ),
      ],
      small: [
        i18n._('Mostly small schools'),
        i18n._(
          'A small school is a small sample, so a few students can swing it to either end. Look only at the top, and you would wrongly decide that small is better.',
        ),
      ],
      mixed: [
        i18n._('The same mix as in the whole country'),
        i18n._('That would be so if all schools varied equally, but small ones vary much more.'),
      ],
    },
  }),
  workbench: { of: 'banker-share', size: SMALL, samples: SAMPLES, 'at-least': LOPSIDED },
  teacher: {
    aims: [
      i18n._('Read a sampling distribution, and say what one item in it is.'),
      i18n._('Explain why small samples give extreme shares more often.'),
      i18n._('Compare the binomial distribution with its normal approximation.'),
    ],
    minutes: [3, 7, 6, 4],
    standards: [
      STANDARDS.model,
      i18n._('AP Statistics: sampling distributions for a proportion.'),
      i18n._('A-level Mathematics: the binomial distribution and its normal approximation.'),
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
        'Ask older students why the normal curve needs a continuity correction to give the chance of {ana} or more in {small}.',
        sizes,
      ),
    ],
    exact: () =>
      SIZES.flatMap((coups): [string, string][] => [
        [
          i18n._('Chance of {lopsided} or more in {coups} coups', { ...sizes, coups }),
          percent(exactly(coups)),
        ],
        [
          i18n._('Standard error of the share in {coups} coups', { coups }),
          percent(sdOf(coups), 1),
        ],
      ]),
    key: (samples) =>
      SIZES.map((coups) =>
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
