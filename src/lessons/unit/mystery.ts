import { beyondCards } from '../old.ts';
import { CHANCE, FAIR, resultsOf } from '../../experiments/game.ts';
import {
  countAlarms,
  dealMystery,
  isRigged,
  type Mystery,
  MYSTERY_SIZES as SIZES,
  RIGGED,
  RIGGED_TIE,
} from '../../experiments/mystery.ts';
import { alarmChance, raisesAlarm } from '../../experiments/significance.ts';
import { Z95 } from '../../stats/normal.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { type Estimates, shareEstimate } from '../figures.ts';
import { defineLesson, type Seen } from '../old.ts';
import { inHeading, keyFigure, outOf, rightOrNot, SAMPLE, SHOE, STANDARDS } from '../wording.ts';

interface Result {
  shoe: Mystery;
  /** At each size, how many rigged shoes raised the alarm, and how many fair ones. */
  caught: number[];
  accused: number[];
}

const SHOES = 1000;
const COUPS_AN_HOUR = 70;
const ENOUGH = 0.9;
const LAST = SIZES.length - 1;
const CALLS = { fair: i18n._('Fair'), rigged: i18n._('Rigged') };
const WATCHED = i18n._('Coups watched');

const chosen = ({ answers }: Seen<Result>): number => SIZES.indexOf(Number(answers.size));
const alarmed = ({ ties }: Mystery, size: number): boolean =>
  raisesAlarm(ties[size], SIZES[size], CHANCE.tie);
const power = (size: number): number => alarmChance(SIZES[size], CHANCE.tie, RIGGED_TIE);
const falseAlarms = (size: number): number => alarmChance(SIZES[size], CHANCE.tie);
const needed = (): string => String(SIZES.find((_, size) => power(size) >= ENOUGH));
const callOn = (rigged: boolean): keyof typeof CALLS => (rigged ? 'rigged' : 'fair');
const truthText = (rigged: boolean): string =>
  rigged ? i18n._('Your shoe was rigged.') : i18n._('Your shoe was fair.');
const testText = (alarm: boolean): string =>
  alarm
    ? i18n._('The difference from a fair shoe is significant.')
    : i18n._('The difference from a fair shoe is not significant.');
const sizeOptions = (label: (coups: number) => string): Record<string, string> =>
  Object.fromEntries(SIZES.map((coups) => [coups, label(coups)]));

function sampleText(shoe: Mystery, size: number): string {
  return paragraph(
    i18n._('{ties} coups were ties.', { ties: outOf(shoe.ties[size], SIZES[size]) }),
    testText(alarmed(shoe, size)),
  );
}

function shoeFigure({ result, theory }: Seen<Result>, title: string, sizes: number[]): Estimates {
  return {
    kind: 'estimates',
    title,
    note: i18n._(
      'One dot is the share of ties in your shoe so far. Its line is the 95% interval: the values that the sample cannot rule out.',
    ),
    along: WATCHED,
    columns: sizes.map((size) => count(SIZES[size])),
    quantity: i18n._('Share of ties'),
    series: [
      {
        name: i18n._('Your shoe'),
        colour: 'tie',
        estimates: sizes.map((size) => shareEstimate(result.shoe.ties[size], SIZES[size])),
      },
    ],
    decimals: 1,
    rule: theory && {
      value: theory.tie,
      label: i18n._('a fair shoe: {chance}', { chance: percent(theory.tie, 1) }),
    },
    range: { low: 0.05, high: 0.15 },
  };
}

function yourCase(seen: Seen<Result>): string {
  const { shoe } = seen.result;
  const size = chosen(seen);
  const test = {
    coups: count(SIZES[size]),
    caught: percent(power(size), 0),
    missed: percent(1 - power(size), 0),
  };
  if (shoe.rigged && alarmed(shoe, size))
    return paragraph(
      i18n._(
        'Your shoe was rigged, and the test caught it. With {coups} coups it catches {caught} of rigged shoes.',
        test,
      ),
      power(size) < 0.5 && i18n._('So you were lucky.'),
    );
  if (shoe.rigged)
    return i18n._(
      'Your shoe was rigged, and the test missed it. You did nothing wrong: with {coups} coups it catches {caught} of rigged shoes, and yours was one of the rest.',
      test,
    );
  if (alarmed(shoe, size))
    return i18n._(
      'Your shoe was fair, yet the test raised the alarm. That happens to about one fair shoe in twenty, however many coups you watch.',
    );
  return power(size) > ENOUGH
    ? i18n._(
        'Your shoe was fair, and it passed. With {coups} coups that is good evidence, because the test would have caught {caught} of rigged shoes.',
        test,
      )
    : i18n._(
        'Your shoe was fair, and it passed. But with {coups} coups, {missed} of rigged shoes pass too.',
        test,
      );
}

export const lesson = defineLesson({
  id: 'mystery',
  day: 9,
  order: 1,
  title: i18n._('Is this mystery shoe rigged?'),
  topic: i18n._('The power of a test'),
  opening: [
    i18n._(
      'You are the inspector, and you have a shoe of your own. Half of all such shoes are fair. From the other half, someone has taken every 8 and every 9. That makes ties a little more common: about one extra in every {coups} coups.',
      { coups: count(1 / (RIGGED_TIE - CHANCE.tie)) },
    ),
    i18n._(
      'You may not see the cards, only who wins. The <dfn>null hypothesis</dfn> is that the shoe is fair. You count the ties, and a test says whether the count is <dfn>significant</dfn>: so far from the expected number that a fair shoe would do it only about 5% of the time.',
    ),
    i18n._(
      'Watching takes time, since a real table deals about {coups} coups an hour. How much is enough?',
      { coups: COUPS_AN_HOUR },
    ),
  ],
  action: i18n._('Watch my shoe'),
  coups: 2 * SHOES * SIZES[LAST],
  run: async (lab): Promise<Result> => ({
    shoe: await dealMystery(lab),
    caught: await countAlarms(lab, RIGGED, SHOES),
    accused: await countAlarms(lab, FAIR, SHOES),
  }),
  find: (seen) => {
    const { shoe, caught } = seen.result;
    const enough = caught.findIndex((each) => each >= ENOUGH * SHOES);
    return {
      needed: SIZES[enough],
      least: caught[0],
      most: caught[enough],
      rigged: Number(shoe.rigged),
      alarm: Number(alarmed(shoe, chosen(seen))),
    };
  },
  predictions: [
    {
      id: 'needed',
      kind: 'choice',
      ask: i18n._('How many coups does the test need, to catch at least 9 out of 10 rigged shoes?'),
      options: sizeOptions((coups) => count(coups)),
      truth: needed,
      scene: 'power',
      happened: (found) =>
        i18n._(
          'Of these sizes, it took {needed}. The test caught {least} with {few} coups, and {most} with {needed}.',
          {
            needed: count(found.needed),
            few: count(SIZES[0]),
            least: percent(found.least / SHOES, 0),
            most: percent(found.most / SHOES, 0),
          },
        ),
    },
    {
      id: 'size',
      kind: 'choice',
      ask: i18n._('How many coups will you watch from your own shoe?'),
      options: sizeOptions((coups) =>
        i18n._('{coups} ({hours} hours)', {
          coups: count(coups),
          hours: decimal(coups / COUPS_AN_HOUR, coups < 200 ? 1 : 0),
        }),
      ),
      scene: 'truth',
      happened: ({ rigged, alarm }, { call }) =>
        paragraph(
          testText(alarm > 0),
          truthText(rigged > 0),
          call === callOn(rigged > 0)
            ? i18n._('You called it correctly.')
            : i18n._('You called it wrongly.'),
        ),
    },
  ],
  scenes: [
    {
      id: 'call',
      heading: i18n._('Make your call'),
      text: [
        i18n._(
          'This is all the evidence you get. The test is significant if your interval misses the share of ties that a fair shoe gives.',
        ),
      ],
      figure: (seen) => shoeFigure(seen, i18n._('What your sample can tell you'), [chosen(seen)]),
      items: {
        name: SAMPLE,
        count: 1,
        open: ({ result, seed }) => ({
          text: i18n._('Your shoe began like this.'),
          results: resultsOf(seed, 0, SIZES[0], result.shoe.game),
        }),
      },
      says: (seen) => sampleText(seen.result.shoe, chosen(seen)),
      question: {
        id: 'call',
        kind: 'choice',
        ask: i18n._('Is your shoe fair or rigged?'),
        options: CALLS,
        ownTruth: ({ seed }) => callOn(isRigged(seed)),
      },
    },
    {
      id: 'truth',
      heading: i18n._('Open the shoe'),
      text: [
        i18n._(
          'Here is the truth about your shoe, and what you would have seen with each of the other sample sizes.',
        ),
      ],
      figure: (seen) => shoeFigure(seen, truthText(seen.result.shoe.rigged), [...SIZES.keys()]),
      items: {
        name: SAMPLE,
        count: SIZES.length,
        open: ({ result }, size) => ({ text: sampleText(result.shoe, size) }),
      },
    },
    {
      id: 'power',
      heading: i18n._('Test the test'),
      text: [
        i18n._(
          'One call can be right by luck. So we give the test {shoes} shoes that we know are rigged, and {shoes} that we know are fair.',
          { shoes: count(SHOES) },
        ),
      ],
      figure: ({ result, theory }) => ({
        kind: 'estimates',
        title: i18n._('Small samples let most rigged shoes through'),
        note: i18n._('One dot is the share of {shoes} shoes for which the test raised the alarm.', {
          shoes: count(SHOES),
        }),
        along: WATCHED,
        columns: SIZES.map((coups) => count(coups)),
        quantity: i18n._('Shoes that raised the alarm'),
        series: [
          {
            name: i18n._('Rigged shoes'),
            colour: 'other',
            estimates: result.caught.map((caught, size) =>
              shareEstimate(caught, SHOES, theory && power(size)),
            ),
          },
          {
            name: i18n._('Fair shoes'),
            colour: 'tie',
            estimates: result.accused.map((accused, size) =>
              shareEstimate(accused, SHOES, theory && falseAlarms(size)),
            ),
          },
        ],
        decimals: 1,
        range: { low: 0, high: 1 },
      }),
      items: {
        name: i18n._('Dot'),
        count: SIZES.length,
        open: ({ result }, size) => ({
          text: i18n._(
            'With {coups} coups, the test caught {caught} rigged shoes, and wrongly accused {accused} fair ones.',
            {
              coups: count(SIZES[size]),
              caught: outOf(result.caught[size], SHOES),
              accused: outOf(result.accused[size], SHOES),
            },
          ),
        }),
      },
    },
  ],
  observations: [
    {
      id: 'report',
      kind: 'text',
      ask: i18n._(
        'An inspector watches 300 coups, finds nothing significant, and reports: “This shoe is fair.” What should the report say instead?',
      ),
      model: i18n._(
        'That 300 coups gave no evidence of rigging, but were far too few to find it: most rigged shoes would have passed as well.',
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('Finding nothing is not the same as nothing being there'),
      text: (seen) => [
        yourCase(seen),
        i18n._(
          'A fair shoe ties {fair} of the time, and a rigged one {rigged}. In {few} coups that is about one extra tie, while luck alone often adds or removes three. So the test often misses a rigged shoe: a <dfn>Type II error</dfn>.',
          { fair: percent(CHANCE.tie, 1), rigged: percent(RIGGED_TIE, 1), few: count(SIZES[0]) },
        ),
        paragraph(
          i18n._(
            'The chance that a test catches something real is called its <dfn>power</dfn>. Here it is {least} with {few} coups, not far above the {accused} of fair shoes that get accused (a Type I error). It reaches {most} with {many}.',
            {
              least: percent(power(0), 0),
              few: count(SIZES[0]),
              accused: percent(falseAlarms(0), 0),
              most: percent(power(LAST), 0),
              many: count(SIZES[LAST]),
            },
          ),
          rightOrNot(seen.answers.needed === needed()),
        ),
      ],
      formulas: () => [
        [
          i18n._('With X ties in n coups, and a fair chance p, the test raises the alarm when'),
          `|X − np| > ${decimal(Z95, 2)} √{np(1 − p)}`,
        ],
        [
          i18n._(
            'Power is the binomial chance of that when the real chance is r. For 90% power you need about',
          ),
          `n = ({${decimal(Z95, 2)} √{p(1 − p)} + ${decimal(1.28, 2)} √{r(1 − r)}}/{r − p})^2`,
        ],
      ],
    },
  ],
  takeaway: i18n._('“Not significant” means “we could not tell”. It does not mean “fair”.'),
  transfer: beyondCards({
    heading: i18n._('“No side effects found”'),
    story: i18n._(
      'A new medicine is tried on 40 people. They get no more headaches than chance could explain, compared with 40 people who take a dummy pill.',
    ),
    ask: i18n._('What has the trial shown?'),
    right: 'open',
    options: {
      safe: [
        i18n._('The medicine does not cause headaches'),
        i18n._(
          'That is like calling a shoe fair after 100 coups. If the medicine gave a headache to one person in fifty, this trial would almost never notice.',
        ),
      ],
      open: [
        i18n._('A huge effect is unlikely, but a small one could easily be missed'),
        i18n._(
          'A small sample can catch only a big effect. That is why medicines are tested on thousands of people, and still watched after they go on sale.',
        ),
      ],
      nothing: [
        i18n._('Nothing at all'),
        i18n._(
          'That goes too far. If the medicine gave nearly everyone a headache, 40 people would have shown it.',
        ),
      ],
    },
  }),
  workbench: { of: 'tie-share', size: 1000, samples: SHOES, remove: '8x32,9x32' },
  teacher: {
    aims: [
      i18n._('Tell a false alarm from a missed detection.'),
      i18n._('Describe how power grows with the size of the sample.'),
      i18n._('Word a result that is not significant correctly.'),
    ],
    minutes: [5, 9, 7, 4],
    standards: [
      STANDARDS.model,
      STANDARDS.hypothesis,
      i18n._('AP Statistics: Type I and Type II errors, and power.'),
    ],
    misconception: i18n._('That a result which is not significant shows that there is no effect.'),
    tips: [
      i18n._(
        'Give different rows of the room different sample sizes, or most will choose the largest.',
      ),
      i18n._(
        'Before the shoes are opened, tally the calls by sample size. The key for your class code says whose shoe is rigged.',
      ),
    ],
    exact: () => [
      [i18n._('Chance of a tie in a fair shoe'), percent(CHANCE.tie)],
      [i18n._('Chance of a tie with no 8s or 9s'), percent(RIGGED_TIE)],
      ...SIZES.map((coups, size): [string, string] => [
        i18n._('Power with {coups} coups', { coups: count(coups) }),
        percent(power(size), 1),
      ]),
    ],
    key: ({ shoe }) => [
      keyFigure('Shoe', SHOE, callOn(shoe.rigged), CALLS[callOn(shoe.rigged)]),
      ...SIZES.map((coups, size) => {
        const ties = count(shoe.ties[size]);
        const alarm = alarmed(shoe, size);
        return {
          label: i18n._('Ties in {coups}', { coups: count(coups) }),
          text: alarm ? i18n._('{ties} (alarm)', { ties }) : ties,
          cells: {
            [`Ties in ${inHeading(coups)}`]: shoe.ties[size],
            [`Alarm at ${inHeading(coups)}`]: Number(alarm),
          },
        };
      }),
    ],
  },
});
