import { CHANCE, resultsOf } from '../../../../src/experiments/game.ts';
import {
  countsAt,
  howMany,
  type Samples,
  takeSamples,
} from '../../../../src/experiments/samples.ts';
import { chanceOf } from '../../../../src/experiments/significance.ts';
import { binomial } from '../../../../src/stats/binomial.ts';
import { shareDistribution } from '../../../../src/stats/distribution.ts';
import { count, decimal, percent } from '../../../../src/text/numbers.ts';
import type { HistogramSeries } from '../../../shared/charts/histogram.ts';
import type { ChartSpec } from '../../../shared/charts/lab-chart.ts';
import { frequencies, openableHistogram } from '../charts/picking.ts';
import type { Dots, Lesson, Picker, Seen } from '../lesson.ts';
import { outOf, STANDARDS } from './words.ts';

const SAMPLES = 10_000;
const [SMALL, LARGE] = [10, 100];
const SIZES = [SMALL, LARGE];
/** In percent, as are the values on the charts. */
const LOPSIDED = 60;

const isLopsided = (coups: number) => (wins: number) => 100 * wins >= LOPSIDED * coups;
const winsIn = (samples: Samples, coups: number): number[] =>
  countsAt(samples, SIZES.indexOf(coups));
const lopsided = (samples: Samples, coups: number): number =>
  howMany(winsIn(samples, coups), isLopsided(coups));
const exactly = (coups: number): number => chanceOf(coups, CHANCE.banker, isLopsided(coups));
const sdOf = (coups: number): number => shareDistribution(CHANCE.banker).sd / Math.sqrt(coups);
const sharesIn = (samples: Samples, coups: number): number[] =>
  winsIn(samples, coups).map((wins) => (100 * wins) / coups);

function seriesOf(samples: Samples, coups: number, withTheory: boolean): HistogramSeries {
  const step = 100 / coups;
  const { first, chances } = binomial(coups, CHANCE.banker);
  const theory = {
    exact: chances.map((chance, index) => [(first + index) * step, chance] as const),
    normal: { mean: 100 * CHANCE.banker, sd: 100 * sdOf(coups) },
  };
  const counts = frequencies(sharesIn(samples, coups));
  return { name: `${coups} coups`, colour: 'banker', counts, step, ...(withTheory && theory) };
}

function chartOf(
  samples: Samples,
  picker: Picker,
  title: string,
  sizes: number[],
  withTheory = false,
): ChartSpec {
  return openableHistogram(
    {
      title,
      subtitle: `Each bar is a pile of samples with the same share. There are ${count(SAMPLES)} of each size.`,
      quantity: 'Banker’s share of the sample',
      noun: 'samples',
      series: sizes.map((coups) => seriesOf(samples, coups, withTheory)),
      markers: [{ value: LOPSIDED, label: `${LOPSIDED}%` }],
      range: { low: 0, high: 100 },
      // No bar may hold shares from both sides of the marker.
      mostBins: LARGE,
      format: (share) => percent(share / 100, 0),
    },
    sizes.map((coups) => sharesIn(samples, coups)),
    'Sample',
    picker,
  );
}

function dotsOf(sizes: number[]): Dots<Samples> {
  return {
    noun: 'sample',
    count: SAMPLES,
    open: ({ result, seed }, index) => ({
      text: `In this sample Banker won ${sizes.map((coups) => outOf(winsIn(result, coups)[index], coups, 0)).join(', and went on to ')}.`,
      results: resultsOf(seed, index + 1, Math.max(...sizes)),
    }),
  };
}

function reply({ answers }: Seen<Samples>): string {
  if (answers.likelier === 'small') return 'You picked the small sample, and you were right.';
  return answers.likelier === 'same'
    ? `You said that they were about equally likely. That is the most popular answer, since ${LOPSIDED}% is ${LOPSIDED}%. But the size of the sample matters enormously.`
    : 'You picked the large sample. It does have more room for extra wins, but it needs many more of them.';
}

export const stranger: Lesson<Samples> = {
  id: 'stranger',
  title: 'Which sample is stranger?',
  topic: 'Sampling distributions',
  opening: [
    'Counting ties as coups, Banker wins a little under half the time. Two friends each watch a few coups: a *sample* of all the coups that could be dealt.',
    `Ana watches ${SMALL} coups, and Ben watches ${LARGE}. Each will be impressed if Banker wins ${LOPSIDED}% or more: at least 6 for Ana, and at least 60 for Ben.`,
    'Who is more likely to be impressed?',
  ],
  predictions: [
    {
      id: 'likelier',
      kind: 'choice',
      ask: `Where is Banker more likely to win ${LOPSIDED}% or more?`,
      options: {
        small: `In ${SMALL} coups`,
        large: `In ${LARGE} coups`,
        same: 'About equally likely in both',
      },
      scene: 'large',
      happened: ({ result }) =>
        `It happened in ${count(lopsided(result, SMALL))} of the small samples, and in just ${count(lopsided(result, LARGE))} of the large ones.`,
    },
  ],
  action: `Deal ${count(SAMPLES)} samples`,
  coups: SAMPLES * LARGE,
  run: (lab) => takeSamples(lab, { outcome: 'banker', sizes: SIZES, samples: SAMPLES }),
  scenes: [
    {
      id: 'small',
      heading: `Samples of ${SMALL}`,
      text: [
        `We do what Ana did, ${count(SAMPLES)} times, and sort the samples into piles by Banker’s share. The picture that this makes is called a *sampling distribution*.`,
      ],
      chart: ({ result }, picker) =>
        chartOf(result, picker, 'Small samples land all over the place', [SMALL]),
      dots: dotsOf([SMALL]),
      says: ({ result }) =>
        `${outOf(lopsided(result, SMALL), SAMPLES)} reached ${LOPSIDED}% or more.`,
    },
    {
      id: 'large',
      heading: `Samples of ${LARGE}`,
      text: [
        `Now we let every sample run on to ${LARGE} coups, as Ben did, and draw both sizes on the same axis. Look at how much lies at ${LOPSIDED}% or beyond.`,
      ],
      chart: ({ result }, picker) =>
        chartOf(result, picker, 'Large samples huddle together', SIZES),
      dots: dotsOf(SIZES),
    },
    {
      id: 'theory',
      heading: 'The shape can be predicted',
      text: [
        'Nobody can predict one sample, but we can predict the piles. The *binomial distribution* gives the exact chance of each pile. The *normal curve* is a smooth shortcut, which gets better as samples grow.',
      ],
      chart: ({ result, hidden }, picker) =>
        chartOf(result, picker, 'The piles make a bell shape', SIZES, !hidden),
      dots: dotsOf(SIZES),
      says: ({ hidden }) =>
        hidden
          ? 'Both are hidden until your teacher announces the word. Sketch the curve that you expect.'
          : 'The solid line is the binomial, and the dashed one is the normal curve. Both were worked out without dealing a single card.',
    },
  ],
  observations: [
    {
      id: 'compare',
      kind: 'text',
      ask: 'What is the same about the two distributions, and what is different?',
      model:
        'Both are bell-shaped, with the same centre. The samples of 100 are only about a third as spread out, so very few of them reach 60%.',
    },
  ],
  explanations: [
    {
      heading: 'Small samples swing further',
      text: (seen) => [
        reply(seen),
        `In ${SMALL} coups you expect about ${decimal(SMALL * CHANCE.banker, 1)} Banker wins, so a lucky coup or two gets you to 6. In ${LARGE} you expect about ${count(LARGE * CHANCE.banker)}, and reaching 60 takes ${count(LOPSIDED - LARGE * CHANCE.banker)} extra wins. The luck has to keep coming, and it seldom does.`,
        `The exact chances are ${percent(exactly(SMALL), 1)} and ${percent(exactly(LARGE))}, so Ana is impressed about ${count(exactly(SMALL) / exactly(LARGE))} times as often as Ben. Your samples gave ${percent(lopsided(seen.result, SMALL) / SAMPLES, 1)} and ${percent(lopsided(seen.result, LARGE) / SAMPLES)}. From Ben, ${LOPSIDED}% would be much stranger.`,
      ],
      formulas: () => [
        [
          'The binomial chance of k wins in n coups, each won with chance p:',
          `P(X = k) = C(n, k) pᵏ (1 − p)ⁿ⁻ᵏ, with p = ${decimal(CHANCE.banker, 4)}`,
        ],
        [
          'The normal curve has mean p, and a spread that falls with the root of n.',
          `SD(X/n) = √(p(1 − p)/n) = ${percent(sdOf(SMALL), 1)} for n = ${SMALL}, and ${percent(sdOf(LARGE), 1)} for n = ${LARGE}`,
        ],
      ],
    },
  ],
  takeaway: 'Before you are surprised by a percentage, ask how many it is out of.',
  transfer: {
    heading: 'The best schools in the country',
    story:
      'A newspaper ranks every school by the share of its students who got top marks this year. Most of the top ten are very small schools.',
    question: {
      id: 'transfer',
      kind: 'choice',
      ask: 'If a school’s size makes no difference to its teaching, what would you expect in the bottom ten?',
      options: {
        large: 'Mostly large schools',
        small: 'Mostly small schools',
        mixed: 'The same mix as in the whole country',
      },
    },
    right: 'small',
    replies: {
      large:
        'Large schools are like the samples of 100. They huddle in the middle, and rarely reach either end.',
      small:
        'A small school is a small sample, so a few students can swing it to either end. Look only at the top, and you would wrongly decide that small is better.',
      mixed: 'That would be so if all schools varied equally, but small ones vary much more.',
    },
  },
  teacher: {
    aims: [
      'Read a sampling distribution, and say what one item in it is.',
      'Explain why small samples give extreme shares more often.',
      'Compare the binomial distribution with its normal approximation.',
    ],
    minutes: [3, 7, 6, 4],
    standards: [
      STANDARDS.model,
      'AP Statistics: sampling distributions for a proportion.',
      'A-level Mathematics: the binomial distribution and its normal approximation.',
    ],
    misconception:
      'Neglect of sample size: that a share of 60% is equally likely, and equally convincing, however many coups it comes from.',
    tips: [
      'Ask what one item in a bar is. Students often say a coup; it is a whole sample. Opening one settles it.',
      'Ask older students why the normal curve needs a continuity correction to give the chance of 6 or more in 10.',
    ],
    exact: () =>
      SIZES.flatMap((coups): [string, string][] => [
        [`Chance of ${LOPSIDED}% or more in ${coups} coups`, percent(exactly(coups))],
        [`Standard deviation of the share in ${coups} coups`, percent(sdOf(coups), 1)],
      ]),
    key: (samples) =>
      SIZES.map((coups) => [
        `${LOPSIDED}% or more in ${coups}`,
        outOf(lopsided(samples, coups), SAMPLES, 2),
      ]),
  },
};
