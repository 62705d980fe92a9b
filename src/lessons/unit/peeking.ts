import { beyondCards } from '../old.ts';
import { CHANCE, once } from '../../experiments/game.ts';
import { howMany, type RunningCounts, runningCounts } from '../../experiments/running-counts.ts';
import {
  alarmChance,
  firstAlarm,
  peekingChances,
  raisesAlarm,
  scoreOf,
} from '../../experiments/significance.ts';
import { Z95 } from '../../stats/normal.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent, signed } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { shareEstimate } from '../figures.ts';
import { defineLesson } from '../old.ts';
import { keyShare, outOf, PERCENTAGE, SHOE, STANDARDS, verdictOn } from '../wording.ts';

const SHOES = 2000;
const DRAWN = 30;
const EVERY = 100;
const LOOKS = 100;
const COUPS = EVERY * LOOKS;
const NEAR = 7;
const SIZES = Array.from({ length: LOOKS }, (_, look) => EVERY * (look + 1));
const LOOKS_CHARTED = [1, 2, 5, 10, 20, 50, LOOKS];
const sizes = {
  shoes: count(SHOES),
  drawn: DRAWN,
  every: EVERY,
  looks: LOOKS,
  coups: count(COUPS),
  limit: decimal(Z95, 2),
};
const DISTANCE = i18n._('Distance (z-score)');

const distanceAt = (wins: Uint32Array, look: number): number =>
  scoreOf(wins[look], SIZES[look], CHANCE.banker);
const alarmAt = (wins: Uint32Array): number => firstAlarm(wins, SIZES, CHANCE.banker);
const failsAtEnd = (wins: Uint32Array): boolean =>
  raisesAlarm(wins[LOOKS - 1], COUPS, CHANCE.banker);
const accusedAtEnd = (shoes: RunningCounts): number => howMany(shoes, failsAtEnd);
const accusedBy = (shoes: RunningCounts, looks: number): number =>
  howMany(shoes.map(alarmAt), (look) => look >= 0 && look < looks);
const chancesBy = once((looks: number) => peekingChances(EVERY, looks, CHANCE.banker));
const exactlyBy = (looks: number): number => chancesBy(LOOKS)[looks - 1];

function lookText(wins: Uint32Array, look: number): string {
  const seen = {
    coups: count(SIZES[look]),
    wins: count(wins[look]),
    distance: signed(distanceAt(wins, look), 2),
  };
  return raisesAlarm(wins[look], SIZES[look], CHANCE.banker)
    ? i18n._(
        'After {coups} coups Banker had won {wins}, a distance of {distance}: a false alarm.',
        seen,
      )
    : i18n._(
        'After {coups} coups Banker had won {wins}, a distance of {distance}: no alarm.',
        seen,
      );
}

function story(wins: Uint32Array): string {
  const look = alarmAt(wins);
  const ending = lookText(wins, LOOKS - 1);
  if (look < 0) return paragraph(i18n._('This shoe passed all {looks} looks.', sizes), ending);
  return look === LOOKS - 1
    ? ending
    : paragraph(lookText(wins, look), i18n._('What if the dealing had gone on?'), ending);
}

export const lesson = defineLesson({
  id: 'peeking',
  day: 8,
  order: 2,
  title: i18n._('Can you prove a fair shoe is rigged?'),
  topic: i18n._('Significance tests'),
  needsExact: true,
  opening: [
    i18n._(
      'Here is a standard test for cheating. Start by supposing that the shoe is fair: the <dfn>null hypothesis</dfn>. Count Banker’s wins, and raise the alarm if a fair shoe would go so far from the expected number only 5% of the time. Such a result, with a <dfn>p-value</dfn> under 5%, is called <dfn>significant</dfn>.',
    ),
    i18n._(
      'An honest inspector deals {coups} coups and tests once, at the end. An impatient one makes the very same test after every {every} coups, and stops the moment it raises the alarm.',
      sizes,
    ),
    i18n._(
      'Every shoe in this lesson is perfectly fair, so every alarm is a <dfn>false alarm</dfn> (a Type I error). Does it matter that one of them looks early?',
    ),
  ],
  action: i18n._('Test {shoes} fair shoes', sizes),
  coups: SHOES * COUPS,
  run: (lab) => runningCounts(lab, { outcome: 'banker', sizes: SIZES, samples: SHOES }),
  find: ({ result }) => ({ accused: accusedBy(result, LOOKS) }),
  predictions: [
    {
      ...PERCENTAGE,
      id: 'alarms',
      ask: i18n._(
        'The honest inspector accuses about 5% of fair shoes. What percentage will the impatient one accuse?',
      ),
      truth: () => 100 * exactlyBy(LOOKS),
      within: NEAR,
      scene: 'peeking',
      happened: ({ accused }) =>
        i18n._('The impatient inspector accused {many} fair shoes.', {
          many: outOf(accused, SHOES),
        }),
    },
  ],
  scenes: [
    {
      id: 'honest',
      heading: i18n._('One test, at the end'),
      text: [
        i18n._(
          'The test gives each shoe a <dfn>distance</dfn> (z-score): 0 if Banker won just as often as expected, and further from 0 the stranger the count. A distance beyond {limit}, either way, raises the alarm.',
          sizes,
        ),
      ],
      figure: ({ result }) => ({
        kind: 'histogram',
        title: i18n._('Tested once, few fair shoes raise the alarm'),
        note: i18n._('Each bar is a pile of shoes, each tested once after {coups} coups.', sizes),
        quantity: DISTANCE,
        piles: [
          {
            name: i18n._('Fair shoes'),
            colour: 'banker',
            values: result.map((wins) => distanceAt(wins, LOOKS - 1)),
          },
        ],
        rules: [-Z95, Z95].map((value) => ({ value, label: signed(value, 2) })),
      }),
      items: {
        name: SHOE,
        count: SHOES,
        open: ({ result }, shoe) => ({ text: lookText(result[shoe], LOOKS - 1) }),
      },
      says: ({ result }) =>
        i18n._('The honest inspector accused {many} fair shoes.', {
          many: outOf(accusedAtEnd(result), SHOES),
        }),
    },
    {
      id: 'peeking',
      heading: i18n._('A look every {every} coups', sizes),
      text: [
        i18n._(
          'Now the impatient inspector gets the same shoes, with the same cards in the same order. As soon as a distance leaves the grey band, the dealing stops and the shoe is accused.',
        ),
      ],
      figure: ({ result }) => {
        const drawn = result.slice(0, DRAWN);
        return {
          kind: 'lines',
          title: i18n._('A wandering line gets many chances to leave the band'),
          note: i18n._(
            'One line is one fair shoe, and a cross is where it was accused. These are the first {drawn}.',
            sizes,
          ),
          along: i18n._('Coups'),
          xs: SIZES,
          logarithmic: true,
          milestones: [EVERY, 10 * EVERY, COUPS],
          quantity: DISTANCE,
          format: (distance: number) => signed(distance, 2),
          colour: 'banker',
          lines: drawn.map((wins) =>
            SIZES.slice(0, alarmAt(wins) + 1 || LOOKS).map((_, look) => distanceAt(wins, look)),
          ),
          crossed: drawn.map((wins) => alarmAt(wins) >= 0),
          band: { label: i18n._('no alarm'), at: () => ({ low: -Z95, centre: 0, high: Z95 }) },
        };
      },
      items: {
        name: SHOE,
        count: DRAWN,
        open: ({ result }, shoe) => ({ text: story(result[shoe]) }),
      },
    },
    {
      id: 'looks',
      heading: i18n._('What each look costs'),
      text: [
        i18n._(
          'Would a few looks be safe? Here is the share of all the shoes that had been accused after the first look, the first two looks, and so on.',
        ),
      ],
      figure: ({ result }) => ({
        kind: 'estimates',
        title: i18n._('The more you look, the more false alarms you get'),
        note: i18n._(
          'One dot is the share of {shoes} fair shoes accused so far. Its line is the 95% interval.',
          sizes,
        ),
        along: i18n._('Looks so far'),
        columns: LOOKS_CHARTED.map((looks) => count(looks)),
        quantity: i18n._('Shoes that raised the alarm'),
        series: [
          {
            name: i18n._('Fair shoes'),
            colour: 'banker',
            estimates: LOOKS_CHARTED.map((looks) =>
              shareEstimate(accusedBy(result, looks), SHOES, exactlyBy(looks)),
            ),
          },
        ],
        decimals: 1,
        rule: { value: 0.05, label: i18n._('the promised 5%') },
        range: { low: 0, high: 0.4 },
      }),
      items: {
        name: i18n._('Dot'),
        count: LOOKS_CHARTED.length,
        open: ({ result }, dot) => ({
          text: i18n._(
            'After {looks, plural, one {# look} other {# looks}}, {many} shoes had been accused.',
            {
              looks: LOOKS_CHARTED[dot],
              many: outOf(accusedBy(result, LOOKS_CHARTED[dot]), SHOES),
            },
          ),
        }),
      },
    },
  ],
  observations: [
    {
      id: 'why',
      kind: 'text',
      ask: i18n._(
        'Both inspectors used the same test on the same cards. Why did one of them accuse so many more shoes?',
      ),
      model: i18n._(
        'The distance wanders. The honest inspector sees it at one moment only. The impatient one has {looks} chances to catch it outside the band, and stops before it can wander back.',
        sizes,
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('Every look is another chance to be fooled'),
      text: ({ result, answers }) => {
        const accused = accusedBy(result, LOOKS);
        return [
          paragraph(
            i18n._(
              'In the long run the impatient inspector accuses {exact} of fair shoes, and you saw {seen}.',
              { exact: percent(exactlyBy(LOOKS), 0), seen: percent(accused / SHOES, 0) },
            ),
            verdictOn(answers.alarms, 100 * exactlyBy(LOOKS), NEAR),
          ),
          i18n._(
            'The test promises 5% (its <dfn>significance level</dfn>) for one look, planned in advance. The impatient inspector takes up to {looks}, by an unfair rule: if the shoe looks guilty, stop; if it looks innocent, carry on. Of the {accused} shoes accused, {cleared} would have passed if the dealing had gone on to the end.',
            { ...sizes, accused: count(accused), cleared: count(accused - accusedAtEnd(result)) },
          ),
          i18n._(
            'With {looks} tries, why is not almost every shoe accused? Because each look reuses all the earlier coups, so it is not a fresh try. But with no limit on the coups, every fair shoe would be accused in the end.',
            sizes,
          ),
        ];
      },
      formulas: () => [
        [
          i18n._('The distance for X wins in n coups, when the fair chance is p:'),
          'z = {X − np}/√{np(1 − p)}',
        ],
        [
          i18n._('If the looks were independent, a false alarm would be almost certain.'),
          `1 − ${decimal(0.95, 2)}^${LOOKS} = ${decimal(1 - 0.95 ** LOOKS, 3)}`,
        ],
        [
          i18n._(
            'But the distance after m coups is correlated with the later one after n. The exact figure carries the binomial chances forward from look to look, dropping the counts that raise the alarm.',
          ),
          'Corr(z_m, z_n) = √{m/n}',
        ],
      ],
    },
  ],
  takeaway: i18n._('Decide when you will stop before you see the data.'),
  transfer: beyondCards({
    heading: i18n._('The energy drink study'),
    story: i18n._(
      'A company tests whether its drink speeds up reactions. It checks the results after every ten volunteers, and ends the study as soon as they are significant. The advert says: “Proven at the 5% level.”',
    ),
    ask: i18n._('If the drink does nothing at all, how likely was a significant result?'),
    right: 'more',
    options: {
      less: [
        i18n._('Less than 5%, since they checked so carefully'),
        i18n._(
          'Extra checks would help only if all of them had to agree. Here any one of them was enough.',
        ),
      ],
      five: [
        percent(0.05, 0),
        i18n._('That holds for one test, at a size fixed in advance. They took many.'),
      ],
      more: [
        i18n._('A good deal more than 5%'),
        i18n._(
          'They were the impatient inspector. This is why medical trials publish their stopping rules first, and use a stricter test for any early look.',
        ),
      ],
    },
  }),
  workbench: { of: 'banker-share', size: COUPS, samples: SHOES },
  teacher: {
    aims: [
      i18n._('Explain a 5% significance level as a rate of false alarms.'),
      i18n._('Explain why stopping on a significant result breaks that promise.'),
    ],
    minutes: [5, 8, 8, 4],
    standards: [
      STANDARDS.model,
      STANDARDS.hypothesis,
      i18n._('AP Statistics: significance tests for a proportion; Type I error.'),
    ],
    misconception: i18n._(
      'That a significant result means the same thing however the sample size was chosen, so that it is harmless to collect data until one appears.',
    ),
    tips: [
      i18n._(
        'Have students open an accused shoe, and read out what would have happened if the dealing had gone on.',
      ),
      i18n._(
        'Ask for a fair rule that still allows an early stop. A stricter limit at every look is the usual answer.',
      ),
    ],
    exact: () => [
      [
        i18n._('False alarms from one test at {coups} coups', sizes),
        percent(alarmChance(COUPS, CHANCE.banker), 1),
      ],
      ...[2, 10, LOOKS].map((looks): [string, string] => [
        i18n._('False alarms within {looks} looks', { looks }),
        percent(exactlyBy(looks), 1),
      ]),
    ],
    key: (shoes) => [
      keyShare('Accused by one test', i18n._('Accused by one test'), accusedAtEnd(shoes), SHOES),
      keyShare('Accused by peeking', i18n._('Accused at any look'), accusedBy(shoes, LOOKS), SHOES),
    ],
  },
});
