import { CHANCE } from '../../../../src/experiments/game.ts';
import { howMany, type Samples, takeSamples } from '../../../../src/experiments/samples.ts';
import {
  alarmChance,
  firstAlarm,
  peekingChances,
  raisesAlarm,
  scoreOf,
} from '../../../../src/experiments/significance.ts';
import { Z95 } from '../../../../src/stats/normal.ts';
import { count, counted, decimal, percent, signed } from '../../../../src/text/numbers.ts';
import { dotsChart, shareDot } from '../charts/dots.ts';
import { pathsChart } from '../charts/paths.ts';
import { frequencies, openableHistogram } from '../charts/picking.ts';
import type { Lesson } from '../lesson.ts';
import { outOf, STANDARDS, verdictOn } from './words.ts';

const SHOES = 2000;
const DRAWN = 30;
const EVERY = 100;
const LOOKS = 100;
const COUPS = EVERY * LOOKS;
const SIZES = Array.from({ length: LOOKS }, (_, look) => EVERY * (look + 1));
const LOOKS_CHARTED = [1, 2, 5, 10, 20, 50, LOOKS];

const scoreAt = (wins: Uint32Array, look: number): number =>
  scoreOf(wins[look], SIZES[look], CHANCE.banker);
const alarmAt = (wins: Uint32Array): number => firstAlarm(wins, SIZES, CHANCE.banker);
const failsAtEnd = (wins: Uint32Array): boolean =>
  raisesAlarm(wins[LOOKS - 1], COUPS, CHANCE.banker);
const accusedAtEnd = (shoes: Samples): number => howMany(shoes, failsAtEnd);
const accusedBy = (shoes: Samples, looks: number): number =>
  howMany(shoes.map(alarmAt), (look) => look >= 0 && look < looks);

let known: number[] | undefined;
/** Worked out when first wanted: it takes a few million steps. */
const exactlyBy = (looks: number): number =>
  (known ??= peekingChances(EVERY, LOOKS, CHANCE.banker))[looks - 1];

function ending(wins: Uint32Array): string {
  return `After all ${count(COUPS)} coups Banker had won ${count(wins[LOOKS - 1])}, for a score of ${signed(scoreAt(wins, LOOKS - 1), 2)}: ${failsAtEnd(wins) ? 'a false alarm' : 'no alarm'}.`;
}

function story(wins: Uint32Array): string {
  const look = alarmAt(wins);
  if (look < 0) return `This shoe passed all ${LOOKS} looks. ${ending(wins)}`;
  return `The peeker stopped after ${count(SIZES[look])} coups, with ${count(wins[look])} Banker wins and a score of ${signed(scoreAt(wins, look), 2)}. What if the dealing had gone on? ${ending(wins)}`;
}

export const peeking: Lesson<Samples> = {
  id: 'peeking',
  title: 'Can you prove a fair shoe is rigged?',
  topic: 'Significance tests',
  needsExact: true,
  opening: [
    'Here is a standard test for cheating. Count Banker’s wins, and raise the alarm if the count is so far from the expected number that a fair shoe would do that only 5% of the time. Such a result is called *significant*.',
    `An honest inspector deals ${count(COUPS)} coups and tests once, at the end. An impatient one runs the very same test after every ${EVERY} coups, and stops the moment it raises the alarm.`,
    'Every shoe in this lesson is perfectly fair, so every alarm is a *false alarm*. Does the peeking matter?',
  ],
  predictions: [
    {
      id: 'alarms',
      kind: 'number',
      ask: 'The honest inspector accuses about 5% of fair shoes. What percentage will the impatient one accuse?',
      min: 0,
      max: 100,
      unit: '%',
      scene: 'peeking',
      happened: ({ result }) =>
        `The impatient inspector accused ${outOf(accusedBy(result, LOOKS), SHOES)} fair shoes.`,
    },
  ],
  action: `Test ${count(SHOES)} fair shoes`,
  coups: SHOES * COUPS,
  run: (lab) => takeSamples(lab, { outcome: 'banker', sizes: SIZES, samples: SHOES }),
  scenes: [
    {
      id: 'honest',
      heading: 'One test, at the end',
      text: [
        `The test gives each shoe a *score*: 0 if Banker won just as often as expected, and further from 0 the stranger the count. A score beyond ${decimal(Z95, 2)}, either way, raises the alarm.`,
      ],
      chart: ({ result }, picker) => {
        const scores = result.map((wins) => scoreAt(wins, LOOKS - 1));
        return openableHistogram(
          {
            title: 'Tested once, few fair shoes raise the alarm',
            subtitle: `Each bar is a pile of shoes, each tested once after ${count(COUPS)} coups.`,
            quantity: 'Score',
            noun: 'shoes',
            series: [{ name: 'Fair shoes', colour: 'banker', counts: frequencies(scores) }],
            markers: [-Z95, Z95].map((value) => ({ value, label: signed(value, 2) })),
          },
          [scores],
          'Shoe',
          picker,
        );
      },
      dots: {
        noun: 'shoe',
        count: SHOES,
        open: ({ result }, shoe) => ({ text: ending(result[shoe]) }),
      },
      says: ({ result }) =>
        `The honest inspector accused ${outOf(accusedAtEnd(result), SHOES)} fair shoes.`,
    },
    {
      id: 'peeking',
      heading: `A look every ${EVERY} coups`,
      text: [
        'Now the impatient inspector gets the same shoes, with the same cards in the same order. As soon as a score strays out of the grey zone, the dealing stops and the shoe is accused.',
      ],
      chart: ({ result }, picker) => {
        const drawn = result.slice(0, DRAWN);
        const stops = drawn.map(alarmAt);
        return pathsChart({
          title: 'A wandering score gets many chances to cross the line',
          subtitle: `One line is one fair shoe, and a cross is where it was accused. These are the first ${DRAWN}.`,
          summary: `${accusedBy(drawn, LOOKS)} of the first ${DRAWN} shoes were accused.`,
          xs: SIZES,
          lines: drawn.map((wins, shoe) =>
            SIZES.slice(0, stops[shoe] + 1 || LOOKS).map((_, look) => scoreAt(wins, look)),
          ),
          lineName: 'Shoe',
          colour: 'banker',
          quantity: 'Score so far',
          guide: {
            bandName: 'no alarm',
            at: () => ({ low: -Z95, centre: 0, high: Z95 }),
          },
          crossed: (shoe) => stops[shoe] >= 0,
          picker,
          table: () => ({
            head: ['Shoe', 'Accused after', `Score after ${count(COUPS)}`],
            rows: drawn.map((wins, shoe) => [
              String(shoe + 1),
              stops[shoe] < 0 ? 'never' : count(SIZES[stops[shoe]]),
              signed(scoreAt(wins, LOOKS - 1), 2),
            ]),
          }),
        });
      },
      dots: {
        noun: 'shoe',
        count: DRAWN,
        open: ({ result }, shoe) => ({ text: story(result[shoe]) }),
      },
    },
    {
      id: 'looks',
      heading: 'What each look costs',
      text: [
        'Would a little peeking be safe? Here is the share of all the shoes that had been accused after the first look, the first two looks, and so on.',
      ],
      chart: ({ result }, picker) =>
        dotsChart({
          title: 'The more you look, the more false alarms you get',
          subtitle: `One dot is the share of ${count(SHOES)} fair shoes accused so far. Its line is the 95% interval.`,
          columns: LOOKS_CHARTED.map(String),
          along: 'Looks so far',
          quantity: 'Fair shoes accused',
          series: [
            {
              name: 'Accused',
              colour: 'banker',
              dots: LOOKS_CHARTED.map((looks) =>
                shareDot(accusedBy(result, looks), SHOES, exactlyBy(looks)),
              ),
            },
          ],
          decimals: 1,
          line: { value: 0.05, label: 'the promised 5%' },
          range: { low: 0, high: 0.4 },
          picker,
        }),
      dots: {
        noun: 'dot',
        count: LOOKS_CHARTED.length,
        open: ({ result }, dot) => ({
          text: `After ${counted(LOOKS_CHARTED[dot], 'look')}, ${outOf(accusedBy(result, LOOKS_CHARTED[dot]), SHOES)} shoes had been accused.`,
        }),
      },
    },
  ],
  observations: [
    {
      id: 'why',
      kind: 'text',
      ask: 'Both inspectors used the same test on the same cards. Why did one of them accuse so many more shoes?',
      model:
        'The score wanders. The honest inspector sees it at one moment only. The impatient one has 100 chances to catch it outside the limits, and stops before it can wander back.',
    },
  ],
  explanations: [
    {
      heading: 'Every look is another chance to be fooled',
      text: ({ result, answers }) => {
        const accused = accusedBy(result, LOOKS);
        const cleared = accused - accusedAtEnd(result);
        return [
          `Your prediction ${verdictOn(Number(answers.alarms), 100 * exactlyBy(LOOKS), 7)}. In the long run the impatient inspector accuses ${percent(exactlyBy(LOOKS), 0)} of fair shoes, and you saw ${percent(accused / SHOES, 0)}.`,
          `The test promises 5% for one look, planned in advance. The peeker takes up to ${LOOKS}, and plays by a lopsided rule: if the shoe looks guilty, stop; if it looks innocent, carry on. Of the ${count(accused)} shoes accused, ${count(cleared)} would have passed if the dealing had gone on to the end.`,
          `With ${LOOKS} tries, why does the peeker not accuse almost every shoe? Because each look reuses all the earlier coups, so it is not a fresh try. But with no limit on the coups, a peeker would accuse every fair shoe in the end.`,
        ];
      },
      formulas: () => [
        [
          'The score for X wins in n coups, when the fair chance is p:',
          'z = (X − np) / √(np(1 − p)); alarm if |z| > 1.96',
        ],
        [
          'If the looks were independent, false alarms would be almost certain.',
          `1 − 0.95¹⁰⁰ = ${percent(1 - 0.95 ** LOOKS, 1)}`,
        ],
        [
          'They are strongly correlated. The exact figure carries the binomial chances forward from look to look, dropping the counts that raise the alarm.',
          `Corr(zₘ, zₙ) = √(m/n) for m ≤ n;  P(any alarm) = ${percent(exactlyBy(LOOKS), 1)}`,
        ],
      ],
    },
  ],
  takeaway: 'Decide when you will stop before you see the data.',
  transfer: {
    heading: 'The energy drink study',
    story:
      'A company tests whether its drink speeds up reactions. It checks the results after every ten volunteers, and ends the study as soon as they are significant. The advert says: “Proven at the 5% level.”',
    question: {
      id: 'transfer',
      kind: 'choice',
      ask: 'If the drink does nothing at all, how likely was a significant result?',
      options: {
        less: 'Less than 5%, since they checked so carefully',
        five: '5%',
        more: 'A good deal more than 5%',
      },
    },
    right: 'more',
    replies: {
      less: 'Extra checks would help only if all of them had to agree. Here any one of them was enough.',
      five: 'That holds for one test, at a size fixed in advance. They took many.',
      more: 'They were the impatient inspector. This is why medical trials publish their stopping rules first, and use a stricter test for any early look.',
    },
  },
  teacher: {
    aims: [
      'Explain a 5% significance level as a rate of false alarms.',
      'Explain why stopping on a significant result breaks that promise.',
    ],
    minutes: [5, 8, 8, 4],
    standards: [
      STANDARDS.model,
      STANDARDS.hypothesis,
      'AP Statistics: significance tests for a proportion; Type I error.',
    ],
    misconception:
      'That a significant result means the same thing however the sample size was chosen, so that it is harmless to collect data until one appears.',
    tips: [
      'Have students open an accused shoe, and read out what would have happened if the dealing had gone on.',
      'Ask for a fair rule that still allows an early stop. A stricter limit at every look is the usual answer.',
    ],
    exact: () => [
      [
        `False alarms from one test at ${count(COUPS)} coups`,
        percent(alarmChance(COUPS, CHANCE.banker), 1),
      ],
      ...[2, 10, LOOKS].map((looks): [string, string] => [
        `False alarms within ${looks} looks`,
        percent(exactlyBy(looks), 1),
      ]),
    ],
    key: (shoes) => [
      ['Accused by one test', outOf(accusedAtEnd(shoes), SHOES)],
      ['Accused by peeking', outOf(accusedBy(shoes, LOOKS), SHOES)],
    ],
  },
};
