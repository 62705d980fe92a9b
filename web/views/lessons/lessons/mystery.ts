import { CHANCE, FAIR, resultsOf } from '../../../../src/experiments/game.ts';
import {
  countAlarms,
  dealMystery,
  MYSTERY_SIZES,
  RIGGED,
  RIGGED_TIE,
} from '../../../../src/experiments/mystery.ts';
import { alarmChance } from '../../../../src/experiments/significance.ts';
import { count, decimal, percent } from '../../../../src/text/numbers.ts';
import { dotsChart, shareDot } from '../charts/dots.ts';
import type { Lesson } from '../lesson.ts';
import {
  alarmed,
  chosen,
  power,
  type Result,
  sampleInWords,
  shoeChart,
  testOf,
  truthOf,
  yourCase,
} from './mystery-shoe.ts';
import { outOf, STANDARDS } from './words.ts';

const SHOES = 1000;
const COUPS_AN_HOUR = 70;
const LAST = MYSTERY_SIZES.length - 1;
const FIRST_SHOWN = MYSTERY_SIZES[0];

const falseAlarms = (size: number): number => alarmChance(MYSTERY_SIZES[size], CHANCE.tie);

function sizeOptions(label: (coups: number) => string): Record<string, string> {
  return Object.fromEntries(MYSTERY_SIZES.map((coups) => [coups, label(coups)]));
}

export const mystery: Lesson<Result> = {
  id: 'mystery',
  title: 'Is this mystery shoe rigged?',
  topic: 'The power of a test',
  opening: [
    `You are the inspector, and you have a shoe of your own. Half of all such shoes are fair. From the other half, someone has taken every 8 and every 9, which makes ties a little more common: about one extra in every ${count(1 / (RIGGED_TIE - CHANCE.tie))} coups.`,
    'You may not see the cards, only who wins. You count the ties, and a test says whether the count is *significant*: so far from the expected number that a fair shoe would do it only about 5% of the time.',
    `Watching takes time, since a real table deals about ${COUPS_AN_HOUR} coups an hour. How much is enough?`,
  ],
  predictions: [
    {
      id: 'needed',
      kind: 'choice',
      ask: 'How many coups does the test need, to catch at least 9 out of 10 rigged shoes?',
      options: sizeOptions(count),
      scene: 'power',
      happened: ({ result }) => {
        const enough = result.caught.findIndex((caught) => caught >= 0.9 * SHOES);
        const at = (size: number): string =>
          `${percent(result.caught[size] / SHOES, 0)} with ${count(MYSTERY_SIZES[size])}`;
        return `Of these sizes, it took ${count(MYSTERY_SIZES[enough])}. The test caught ${at(0)} coups, ${at(enough - 1)}, and ${at(enough)}.`;
      },
    },
    {
      id: 'size',
      kind: 'choice',
      ask: 'How many coups will you watch from your own shoe?',
      options: sizeOptions(
        (coups) => `${count(coups)} (${decimal(coups / COUPS_AN_HOUR, coups < 200 ? 1 : 0)} hours)`,
      ),
      scene: 'truth',
      happened: (seen) => {
        const { shoe } = seen.result;
        return `Your sample was ${testOf(shoe, chosen(seen))}, and you called the shoe ${seen.answers.call}. It was ${truthOf(shoe)}.`;
      },
    },
  ],
  action: 'Watch my shoe',
  coups: 2 * SHOES * MYSTERY_SIZES[LAST],
  run: async (lab) => ({
    shoe: await dealMystery(lab),
    caught: await countAlarms(lab, RIGGED, SHOES),
    accused: await countAlarms(lab, FAIR, SHOES),
  }),
  scenes: [
    {
      id: 'call',
      heading: 'Make your call',
      text: [
        'This is all the evidence you get. The test is significant if your interval misses the share of ties that a fair shoe gives.',
      ],
      chart: (seen, picker) =>
        shoeChart(seen, picker, 'What your sample can tell you', [chosen(seen)]),
      dots: {
        noun: 'sample',
        count: 1,
        open: ({ result, seed }) => ({
          text: `Your shoe’s first ${FIRST_SHOWN} coups:`,
          results: resultsOf(seed, 0, FIRST_SHOWN, result.shoe.game),
        }),
      },
      says: (seen) => sampleInWords(seen.result.shoe, chosen(seen)),
      question: {
        id: 'call',
        kind: 'choice',
        ask: 'Is your shoe fair or rigged?',
        options: { fair: 'Fair', rigged: 'Rigged' },
      },
    },
    {
      id: 'truth',
      heading: 'Open the shoe',
      text: [
        'Here is the truth about your shoe, and what you would have seen with each of the other sample sizes.',
      ],
      chart: (seen, picker) =>
        shoeChart(seen, picker, `Your shoe was ${truthOf(seen.result.shoe)}`, [
          ...MYSTERY_SIZES.keys(),
        ]),
      dots: {
        noun: 'dot',
        count: MYSTERY_SIZES.length,
        open: ({ result }, size) => ({ text: sampleInWords(result.shoe, size) }),
      },
    },
    {
      id: 'power',
      heading: 'Test the test',
      text: [
        `One call can be right by luck. So we give the test ${count(SHOES)} shoes that we know are rigged, and ${count(SHOES)} that we know are fair.`,
      ],
      chart: ({ result, hidden }, picker) =>
        dotsChart({
          title: 'Small samples let most rigged shoes through',
          subtitle: `One dot is the share of ${count(SHOES)} shoes for which the test raised the alarm.`,
          columns: MYSTERY_SIZES.map((coups) => count(coups)),
          along: 'Coups watched',
          quantity: 'Shoes that raised the alarm',
          series: [
            {
              name: 'Rigged shoes',
              colour: 'other',
              dots: result.caught.map((caught, size) =>
                shareDot(caught, SHOES, hidden ? undefined : power(size)),
              ),
            },
            {
              name: 'Fair shoes',
              colour: 'tie',
              dots: result.accused.map((accused, size) =>
                shareDot(accused, SHOES, hidden ? undefined : falseAlarms(size)),
              ),
            },
          ],
          decimals: 1,
          range: { low: 0, high: 1 },
          picker,
        }),
      dots: {
        noun: 'size',
        count: MYSTERY_SIZES.length,
        open: ({ result }, size) => ({
          text: `With ${count(MYSTERY_SIZES[size])} coups, the test caught ${outOf(result.caught[size], SHOES)} rigged shoes, and wrongly accused ${outOf(result.accused[size], SHOES)} fair ones.`,
        }),
      },
    },
  ],
  observations: [
    {
      id: 'report',
      kind: 'text',
      ask: 'An inspector watches 300 coups, finds nothing significant, and reports: “This shoe is fair.” What should the report say instead?',
      model:
        'That 300 coups gave no evidence of rigging, but were far too few to find it: most rigged shoes would have passed as well.',
    },
  ],
  explanations: [
    {
      heading: 'Finding nothing is not the same as nothing being there',
      text: (seen) => [
        yourCase(seen),
        `A fair shoe ties ${percent(CHANCE.tie, 1)} of the time, and a rigged one ${percent(RIGGED_TIE, 1)}. In ${MYSTERY_SIZES[0]} coups that is about one extra tie, while luck alone often adds or removes three. The signal is lost in the noise.`,
        `The chance that a test catches something real is called its *power*. Here it is ${percent(power(0), 0)} with ${MYSTERY_SIZES[0]} coups, not far above the ${percent(falseAlarms(0), 0)} of fair shoes that get accused. It reaches ${percent(power(LAST), 0)} with ${count(MYSTERY_SIZES[LAST])}${Number(seen.answers.needed) === MYSTERY_SIZES[LAST] ? ', the size that you predicted' : ', which is more coups than you predicted'}.`,
      ],
      formulas: () => [
        [
          'With X ties in n coups, and a fair chance p₀, the test raises the alarm when',
          '|X − np₀| > 1.96 √(np₀(1 − p₀))',
        ],
        [
          'Power is the binomial chance of that when the real chance is p₁. For 90% power you need about',
          `n = ((1.96 √(p₀(1 − p₀)) + 1.28 √(p₁(1 − p₁))) / (p₁ − p₀))², with p₀ = ${decimal(CHANCE.tie, 4)} and p₁ = ${decimal(RIGGED_TIE, 4)}`,
        ],
      ],
    },
  ],
  takeaway: '“Not significant” means “we could not tell”. It does not mean “fair”.',
  transfer: {
    heading: '“No side effects found”',
    story:
      'A new medicine is tried on 40 people. They get no more headaches than chance could explain, compared with 40 people who take a dummy pill.',
    question: {
      id: 'transfer',
      kind: 'choice',
      ask: 'What has the trial shown?',
      options: {
        safe: 'The medicine does not cause headaches',
        open: 'A huge effect is unlikely, but a small one could easily be missed',
        nothing: 'Nothing whatever',
      },
    },
    right: 'open',
    replies: {
      safe: 'That is like calling a shoe fair after 100 coups. If the medicine gave a headache to one person in fifty, this trial would almost never notice.',
      open: 'A small sample can catch only a big effect. That is why medicines are tested on thousands of people, and still watched after they go on sale.',
      nothing:
        'That is too harsh. If the medicine gave nearly everyone a headache, 40 people would have shown it.',
    },
  },
  teacher: {
    aims: [
      'Tell a false alarm from a missed detection.',
      'Describe how power grows with the size of the sample.',
      'Word a result that is not significant correctly.',
    ],
    minutes: [5, 9, 7, 4],
    standards: [
      STANDARDS.model,
      STANDARDS.hypothesis,
      'AP Statistics: Type I and Type II errors, and power.',
    ],
    misconception: 'That a result which is not significant shows that there is no effect.',
    tips: [
      'Give different rows of the room different sample sizes, or most will choose the largest.',
      'Before the shoes are opened, tally the calls by sample size. The key for your class code says whose shoe is rigged.',
    ],
    exact: () => [
      ['Chance of a tie in a fair shoe', percent(CHANCE.tie)],
      ['Chance of a tie with no 8s or 9s', percent(RIGGED_TIE)],
      ...MYSTERY_SIZES.map((coups, size): [string, string] => [
        `Power with ${count(coups)} coups`,
        percent(power(size), 1),
      ]),
    ],
    key: ({ shoe }) => [
      ['Shoe', truthOf(shoe)],
      ...MYSTERY_SIZES.map((coups, size): [string, string] => [
        `Ties in ${count(coups)}`,
        `${count(shoe.ties[size])}${alarmed(shoe, size) ? ' (alarm)' : ''}`,
      ]),
    ],
  },
};
