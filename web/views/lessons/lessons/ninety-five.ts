import { CHANCE, resultsOf } from '../../../../src/experiments/game.ts';
import { countsAt, howMany, takeSamples } from '../../../../src/experiments/samples.ts';
import { alarmChance, chanceOf, raisesAlarm } from '../../../../src/experiments/significance.ts';
import { wilson } from '../../../../src/stats/wilson.ts';
import { count, decimal, percent } from '../../../../src/text/numbers.ts';
import { intervalsChart } from '../../../shared/charts/intervals.ts';
import { gridChart } from '../charts/grid.ts';
import type { Dots, Lesson, Seen } from '../lesson.ts';
import { outOf, STANDARDS } from './words.ts';

const COUPS = 1000;
const FEW = 30;
const MANY = 10_000;
const FIRST_SHOWN = 50;

const misses = (wins: number): boolean => raisesAlarm(wins, COUPS, CHANCE.banker);
const missesIn = (all: number[], first: number): number => howMany(all.slice(0, first), misses);
const MISS_CHANCE = alarmChance(COUPS, CHANCE.banker);
const chanceOfMisses = (test: (missed: number) => boolean): number =>
  chanceOf(FEW, MISS_CHANCE, test);

function intervalOf(wins: number): string {
  const { low, high } = wilson(wins, COUPS);
  return `${percent(low, 1)} to ${percent(high, 1)}`;
}

function dotsOf(samples: number): Dots<number[]> {
  return {
    noun: 'sample',
    count: samples,
    open: ({ result, seed, hidden }, index) => {
      const wins = result[index];
      const verdict = hidden ? '' : `, which ${misses(wins) ? 'misses' : 'catches'} the true value`;
      return {
        text: `Banker won ${outOf(wins, COUPS)}. The interval is ${intervalOf(wins)}${verdict}. The first ${FIRST_SHOWN} coups:`,
        results: resultsOf(seed, index + 1, FIRST_SHOWN),
      };
    },
  };
}

function yourThirty({ result, answers }: Seen<number[]>): string {
  const missed = missesIn(result, FEW);
  const guess =
    Number(answers.misses) === missed
      ? 'just as you predicted'
      : `where you predicted ${answers.misses}`;
  if (missed === 0) {
    return `None of your ${FEW} intervals missed, ${guess}. That does not make the method perfect: ${percent(
      chanceOfMisses((n) => n === 0),
      0,
    )} of people get no misses in ${FEW}, but everyone gets them in ${count(MANY)}.`;
  }
  const start = `${missed} of your ${FEW} intervals missed, ${guess}.`;
  return missed <= 3
    ? `${start} That is ordinary: on average ${decimal(FEW * MISS_CHANCE, 1)} do.`
    : `${start} That is unlucky, since on average ${decimal(FEW * MISS_CHANCE, 1)} do. But ${percent(
        chanceOfMisses((n) => n >= missed),
        1,
      )} of people get at least as many, and your ${count(MANY)} give a fairer picture.`;
}

export const ninetyFive: Lesson<number[]> = {
  id: 'ninety-five',
  title: 'What does 95% mean?',
  topic: 'Confidence intervals',
  opening: [
    `Suppose that you did not know Banker’s true chance. You could deal ${count(COUPS)} coups and use Banker’s share as an estimate, but it would be a little off.`,
    'So statisticians give a range instead: the estimate, give or take about 3 percentage points. A range made by their recipe is called a *95% confidence interval*.',
    'Usually nobody can check one, because nobody knows the truth. Here we can. So what is it that happens 95% of the time?',
  ],
  predictions: [
    {
      id: 'misses',
      kind: 'number',
      ask: `${FEW} people each deal their own sample, and make an interval with no mistakes. How many of the intervals will miss the true chance?`,
      min: 0,
      max: FEW,
      whole: true,
      unit: `of ${FEW}`,
      scene: 'thirty',
      happened: ({ result }) => `${missesIn(result, FEW) || 'None'} of the ${FEW} missed.`,
    },
  ],
  action: 'Deal the samples',
  coups: MANY * COUPS,
  run: async (lab) =>
    countsAt(await takeSamples(lab, { outcome: 'banker', sizes: [COUPS], samples: MANY }), 0),
  scenes: [
    {
      id: 'thirty',
      heading: `${FEW} intervals`,
      text: [
        `Each sample is ${count(COUPS)} fresh coups from the same game. The true chance stays where it is. It is the intervals that jump about.`,
      ],
      chart: ({ result, hidden }, picker) =>
        intervalsChart({
          title: 'The interval changes from sample to sample',
          subtitle: `One dot is Banker’s share in one sample, and its line is the interval. ${hidden ? 'The true chance is hidden for now: can you tell which ones miss?' : 'A cross marks a miss.'}`,
          quantity: 'Banker’s share',
          rowName: 'Sample',
          rows: result.slice(0, FEW).map((wins, index) => ({
            label: String(index + 1),
            value: wins / COUPS,
            interval: wilson(wins, COUPS),
          })),
          exact: hidden ? undefined : CHANCE.banker,
          colour: 'banker',
          ...picker,
        }),
      dots: dotsOf(FEW),
    },
    {
      id: 'many',
      heading: `${count(MANY)} intervals`,
      text: [
        `${FEW} is too few to judge a recipe by. So we carry on, and shrink each interval to a dot.`,
      ],
      chart: ({ result }, picker) =>
        gridChart({
          title: 'About one interval in twenty misses',
          subtitle:
            'One dot is one interval that caught the true chance. A cross is one that missed.',
          summary: `${outOf(missesIn(result, MANY), MANY)} intervals missed.`,
          quantity: 'Intervals so far',
          crossed: result.map(misses),
          colour: 'banker',
          picker,
          table: () => ({
            head: ['Intervals so far', 'Missed', 'Caught'],
            rows: [FEW, 100, 1000, MANY].map((first) => [
              count(first),
              count(missesIn(result, first)),
              percent(1 - missesIn(result, first) / first, 1),
            ]),
          }),
        }),
      dots: dotsOf(MANY),
      says: ({ result }) => `${outOf(MANY - missesIn(result, MANY), MANY)} caught the true chance.`,
    },
  ],
  observations: [
    {
      id: 'tell',
      kind: 'text',
      ask: 'If you had only one sample, and did not know the true chance, could you tell whether your interval had missed? Why?',
      model:
        'No. An interval that misses is made in the same way and is about as wide as the rest. It shows up only beside the true value, which in real life is unknown.',
    },
  ],
  explanations: [
    {
      heading: 'The 95% belongs to the method',
      text: (seen) => [
        yourThirty(seen),
        'Think of throwing hoops at a peg. The peg is the true chance, and it never moves. Each sample throws one hoop. Once a hoop has landed, it is either over the peg or it is not.',
        `“95%” describes the thrower: this method rings the peg about 95 times in 100. In your ${count(MANY)} throws it managed ${percent(1 - missesIn(seen.result, MANY) / MANY, 1)}. The misses were nobody’s mistake. They were honest samples that happened to be unusual.`,
        'A bigger sample makes a smaller hoop, which tells you more. It still misses about one time in twenty.',
      ],
      formulas: () => [
        [
          'The textbook interval around a share s from n coups:',
          's ± z √(s(1 − s)/n), with z = 1.96',
        ],
        [
          'These charts use Wilson’s interval, which is almost the same here, and better for rare events.',
          '(s + z²/2n ± z √(s(1 − s)/n + z²/4n²)) / (1 + z²/n)',
        ],
        [
          'Counts are whole numbers, so the exact coverage is not quite 95%.',
          `P(the interval covers p) = ${percent(1 - MISS_CHANCE)} for n = ${count(COUPS)}`,
        ],
      ],
    },
  ],
  takeaway: '95% is how often the method works. You cannot tell whether it has worked this time.',
  transfer: {
    heading: 'Twenty opinion polls',
    story:
      'Twenty companies each poll a random sample of voters, just before an election, and publish a 95% interval for one party’s vote. Nineteen of the intervals turn out to contain the result. One does not.',
    question: {
      id: 'transfer',
      kind: 'choice',
      ask: 'What does this tell you about the twentieth company?',
      options: {
        careless: 'It must have made a mistake',
        little: 'Very little: about one miss was to be expected',
        small: 'Its sample must have been too small',
      },
    },
    right: 'little',
    replies: {
      careless:
        'It may have, but a miss is poor evidence. Your own samples were flawless, and hundreds of them missed.',
      little:
        'Even twenty perfect polls would average one miss. You would start to worry if the same company missed again and again.',
      small: 'A small sample gives a wider interval, so it misses no more often than a large one.',
    },
  },
  teacher: {
    aims: [
      'Interpret a confidence level as the long-run success rate of a method.',
      'Say what varies from sample to sample, and what does not.',
    ],
    minutes: [4, 6, 7, 3],
    standards: [
      STANDARDS.margin,
      'AP Statistics: confidence intervals for a proportion, and the meaning of the confidence level.',
    ],
    misconception:
      'That the true value moves about inside one fixed interval, or that an interval which misses must have been worked out wrongly.',
    tips: [
      'Tally the number of misses on the board. Some students will have none, and a few will have four or more.',
      'Ask each student to open sample 1, and to stand if it missed. Could they have known without the true value?',
    ],
    exact: () => [
      ['Banker’s true chance', percent(CHANCE.banker)],
      ['Coverage of the method', percent(1 - MISS_CHANCE)],
      [`Expected misses in ${FEW}`, decimal(FEW * MISS_CHANCE, 1)],
      [
        `Chance of no miss in ${FEW}`,
        percent(
          chanceOfMisses((n) => n === 0),
          1,
        ),
      ],
    ],
    key: (all) => [
      [`Misses in ${FEW}`, String(missesIn(all, FEW))],
      [
        'Which samples',
        all
          .slice(0, FEW)
          .flatMap((wins, index) => (misses(wins) ? index + 1 : []))
          .join(', ') || 'none',
      ],
      ['Caught', outOf(MANY - missesIn(all, MANY), MANY)],
    ],
  },
};
