import { beyondCards } from '../old.ts';
import { CHANCE, resultsOf } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { countsAt, howMany, runningCounts } from '../../experiments/running-counts.ts';
import { alarmChance, chanceOf, raisesAlarm } from '../../experiments/significance.ts';
import { Z95 } from '../../stats/normal.ts';
import { wilson } from '../../stats/wilson.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { commaList, paragraph } from '../../text/punctuation.ts';
import { fromTo } from '../../text/ranges.ts';
import { shareEstimate } from '../figures.ts';
import { defineLesson, type Items } from '../old.ts';
import { keyFigure, keyShare, outOf, SAMPLE, STANDARDS, verdictOn } from '../wording.ts';

const COUPS = 1000;
const FEW = 30;
const MANY = 10_000;
const FIRST_SHOWN = 50;
const MISS_CHANCE = alarmChance(COUPS, CHANCE.banker);
const sizes = { coups: count(COUPS), few: FEW, many: count(MANY) };

const misses = (wins: number): boolean => raisesAlarm(wins, COUPS, CHANCE.banker);
const missesIn = (all: number[], first: number): number => howMany(all.slice(0, first), misses);
const chanceOfMisses = (test: (missed: number) => boolean): number =>
  chanceOf(FEW, MISS_CHANCE, test);
const deal = async (lab: Lab, samples: number): Promise<number[]> =>
  countsAt(await runningCounts(lab, { outcome: 'banker', sizes: [COUPS], samples }), 0);
const missedText = (missed: number): string =>
  i18n._('{missed, plural, =0 {None} other {#}} of the {few} missed.', { ...sizes, missed });

function itemsOf(samples: number): Items<number[]> {
  return {
    name: SAMPLE,
    count: samples,
    open: ({ result, seed, theory }, index) => {
      const wins = result[index];
      const { low, high } = wilson(wins, COUPS);
      const text = paragraph(
        i18n._('Banker won {wins}.', { wins: outOf(wins, COUPS) }),
        i18n._('The interval is {interval}.', {
          interval: fromTo(percent(low, 1), percent(high, 1)),
        }),
        theory &&
          (misses(wins)
            ? i18n._('It misses the true chance.')
            : i18n._('It catches the true chance.')),
      );
      return { text, results: resultsOf(seed, index + 1, FIRST_SHOWN) };
    },
  };
}

function yourLuck(missed: number): string {
  const mean = decimal(FEW * MISS_CHANCE, 1);
  if (missed === 0)
    return i18n._(
      'That does not make the method perfect: {share} of people get no misses in {few}, but everyone gets them in {many}.',
      {
        ...sizes,
        share: percent(
          chanceOfMisses((n) => n === 0),
          0,
        ),
      },
    );
  return missed <= 3
    ? i18n._('That is ordinary: on average {mean} do.', { mean })
    : i18n._(
        'That is unlucky, since on average {mean} do. But {share} of people get at least as many, and your {many} give a fairer picture.',
        {
          ...sizes,
          mean,
          share: percent(
            chanceOfMisses((n) => n >= missed),
            1,
          ),
        },
      );
}

export const lesson = defineLesson({
  id: 'ninety-five',
  day: 7,
  order: 1,
  title: i18n._('What does 95% mean?'),
  topic: i18n._('Confidence intervals'),
  opening: [
    i18n._(
      'Suppose that you did not know Banker’s true chance. You could deal {coups} coups and use Banker’s share (the sample proportion) as an estimate, but it would be a little off.',
      sizes,
    ),
    i18n._(
      'So statisticians give a range instead: the estimate, give or take a <dfn>margin of error</dfn> of about 3 percentage points. A range made by their recipe is called a <dfn>95% confidence interval</dfn>.',
    ),
    i18n._(
      'Usually nobody can check one, because nobody knows the truth. Here we can. So what is it that happens 95% of the time?',
    ),
  ],
  action: i18n._('Deal the samples'),
  coups: MANY * COUPS,
  run: (lab) => deal(lab, MANY),
  find: ({ result }) => ({ missed: missesIn(result, FEW) }),
  predictions: [
    {
      id: 'misses',
      kind: 'number',
      ask: i18n._(
        '{few} people each deal their own sample, and make an interval with no mistakes. How many of the intervals will miss the true chance?',
        sizes,
      ),
      min: 0,
      max: FEW,
      whole: true,
      truth: () => FEW * MISS_CHANCE,
      ownTruth: async (lab) => missesIn(await deal(lab, FEW), FEW),
      within: 1,
      scene: 'thirty',
      needsExact: true,
      happened: ({ missed }) => missedText(missed),
    },
  ],
  scenes: [
    {
      id: 'thirty',
      heading: i18n._('{number} intervals', { number: FEW }),
      text: [
        i18n._(
          'Each sample is {coups} fresh coups from the same game. The true chance stays where it is. It is the intervals that jump about.',
          sizes,
        ),
      ],
      figure: ({ result, theory }) => ({
        kind: 'estimates',
        title: i18n._('The interval changes from sample to sample'),
        note: paragraph(
          i18n._('One dot is Banker’s share in one sample, and its line is the interval.'),
          theory
            ? i18n._('A cross marks a miss.')
            : i18n._('The true chance is hidden for now: can you tell which ones miss?'),
        ),
        along: SAMPLE,
        columns: Array.from({ length: FEW }, (_, index) => count(index + 1)),
        quantity: i18n._('Banker’s share'),
        series: [
          {
            name: i18n._('Banker’s share'),
            colour: 'banker',
            estimates: result
              .slice(0, FEW)
              .map((wins) => ({ ...shareEstimate(wins, COUPS), missed: theory && misses(wins) })),
          },
        ],
        decimals: 1,
        rule: theory && {
          value: theory.banker,
          label: i18n._('exact chance {chance}', { chance: percent(theory.banker) }),
        },
      }),
      items: itemsOf(FEW),
    },
    {
      id: 'many',
      heading: i18n._('{number} intervals', { number: sizes.many }),
      text: [
        i18n._(
          '{few} is too few to judge a recipe by. So we carry on, and shrink each interval to a dot.',
          sizes,
        ),
      ],
      needsExact: true,
      figure: ({ result }) => ({
        kind: 'grid',
        title: i18n._('About one interval in twenty misses'),
        note: i18n._(
          'One dot is one interval that caught the true chance. A cross is one that missed.',
        ),
        along: i18n._('Intervals so far'),
        colour: 'banker',
        crossed: result.map(misses),
      }),
      items: itemsOf(MANY),
      says: ({ result }) =>
        i18n._('{many} caught the true chance.', {
          many: outOf(MANY - missesIn(result, MANY), MANY),
        }),
    },
  ],
  observations: [
    {
      id: 'tell',
      kind: 'text',
      ask: i18n._(
        'If you had only one sample, and did not know the true chance, could you tell whether your interval had missed? Why?',
      ),
      model: i18n._(
        'No. An interval that misses is made in the same way and is about as wide as the rest. It shows up only beside the true value, which in real life is unknown.',
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('The 95% belongs to the method'),
      text: ({ result, answers }) => [
        paragraph(
          missedText(missesIn(result, FEW)),
          yourLuck(missesIn(result, FEW)),
          verdictOn(answers.misses, missesIn(result, FEW), 1),
        ),
        i18n._(
          'Think of throwing hoops at a peg. The peg is the true chance, and it never moves. Each sample throws one hoop. Once a hoop has landed, it is either over the peg or it is not.',
        ),
        i18n._(
          'The 95%, or <dfn>confidence level</dfn>, describes the thrower: this method rings the peg about 95 times in 100. In your {many} throws it managed {share}. The misses were nobody’s mistake. They were honest samples that happened to be unusual.',
          { ...sizes, share: percent(1 - missesIn(result, MANY) / MANY, 1) },
        ),
        i18n._(
          'A bigger sample makes a smaller hoop, which tells you more. It still misses about one time in twenty.',
        ),
      ],
      formulas: () => [
        [
          i18n._('The textbook interval around a share s from n coups:'),
          `s ± z √{{s(1 − s)}/n};  z = ${decimal(Z95, 2)}`,
        ],
        [
          i18n._(
            'These charts use Wilson’s interval, which is almost the same here, and better for rare events.',
          ),
          '{s + z^2/{2n} ± z √{{s(1 − s)}/n + z^2/{4n^2}}}/{1 + z^2/n}',
        ],
        [
          i18n._(
            'Counts are whole numbers, so the exact chance that the interval from L to U holds p is not quite 95%.',
          ),
          `P(L ≤ p ≤ U) = ${decimal(1 - MISS_CHANCE, 4)}`,
        ],
      ],
    },
  ],
  takeaway: i18n._(
    '95% is how often the method works. You cannot tell whether it has worked this time.',
  ),
  transfer: beyondCards({
    heading: i18n._('Twenty opinion polls'),
    story: i18n._(
      'Twenty companies each poll a random sample of voters, just before an election, and publish a 95% interval for one party’s vote. Nineteen of the intervals turn out to contain the result. One does not.',
    ),
    ask: i18n._('What does this tell you about the twentieth company?'),
    right: 'little',
    options: {
      careless: [
        i18n._('It must have made a mistake'),
        i18n._(
          'It may have, but a miss is poor evidence. Your own samples had no mistakes, and hundreds of them missed.',
        ),
      ],
      little: [
        i18n._('Very little: about one miss was to be expected'),
        i18n._(
          'Even twenty perfect polls would average one miss. You would start to worry if the same company missed again and again.',
        ),
      ],
      small: [
        i18n._('Its sample must have been too small'),
        i18n._(
          'A small sample gives a wider interval, so it misses no more often than a large one.',
        ),
      ],
    },
  }),
  workbench: { of: 'banker-share', size: COUPS, samples: MANY, tab: 'intervals' },
  teacher: {
    aims: [
      i18n._('Interpret a confidence level as the long-run success rate of a method.'),
      i18n._('Say what varies from sample to sample, and what does not.'),
    ],
    minutes: [4, 6, 7, 3],
    standards: [
      STANDARDS.margin,
      i18n._(
        'AP Statistics: confidence intervals for a proportion, and the meaning of the confidence level.',
      ),
    ],
    misconception: i18n._(
      'That the true value moves about inside one fixed interval, or that an interval which misses must have been worked out wrongly.',
    ),
    tips: [
      i18n._(
        'Tally the number of misses on the board. Some students will have none, and a few will have four or more.',
      ),
      i18n._(
        'Ask each student to open sample 1, and to stand if it missed. Could they have known without the true value?',
      ),
    ],
    exact: () => [
      [i18n._('Banker’s chance'), percent(CHANCE.banker)],
      [i18n._('Coverage of the method'), percent(1 - MISS_CHANCE)],
      [i18n._('Expected misses in {few}', sizes), decimal(FEW * MISS_CHANCE, 1)],
      [
        i18n._('Chance of no miss in {few}', sizes),
        percent(
          chanceOfMisses((n) => n === 0),
          1,
        ),
      ],
    ],
    key: (all) => {
      const which = all.slice(0, FEW).flatMap((wins, index) => (misses(wins) ? index + 1 : []));
      return [
        keyFigure(
          `Misses in ${FEW}`,
          i18n._('Misses in {few}', sizes),
          which.length,
          count(which.length),
        ),
        keyFigure(
          'Which samples',
          i18n._('Which samples'),
          which.join(' and ') || 'none',
          commaList(which) || '–',
        ),
        keyShare('Caught', i18n._('Caught'), MANY - missesIn(all, MANY), MANY),
      ];
    },
  },
});
