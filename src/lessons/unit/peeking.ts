import { CHANCE, FAIR, once, resultsOf } from '../../experiments/game.ts';
import { howMany, type RunningCounts, runningCounts } from '../../experiments/running-counts.ts';
import {
  alarmChance,
  peekingChances,
  raisesAlarm,
  scoreOf,
} from '../../experiments/significance.ts';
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
import { dealShoe } from '../../reference/shoe.ts';
import { winnerOf } from '../../rules/coup.ts';
import { Z95 } from '../../stats/normal.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent, signed } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { type Figure, type Histogram, type Lines, withLit } from '../figures.ts';
import {
  type Deal,
  defineLesson,
  type Given,
  type Point,
  type Prediction,
  type Seen,
} from '../lesson.ts';
import { cite, keyShare, outOf, PERCENTAGE } from '../wording.ts';

type Found = { accused: number };

const SHOES = 2000;
/** No more shoes than this are drawn as lines. */
const DRAWN = 30;
/** One look adds one batch of coups. */
const EVERY = 100;
const LOOKS = 100;
const COUPS = EVERY * LOOKS;
const LEVEL = 0.05;
const SIZES = Array.from({ length: LOOKS }, (_, look) => EVERY * (look + 1));
/** For the first look, as the student is given them. */
const EXPECTED = Number((EVERY * CHANCE.banker).toFixed(2));
const SPREAD = Number(Math.sqrt(EVERY * CHANCE.banker * (1 - CHANCE.banker)).toFixed(2));

const sizes = {
  shoes: count(SHOES),
  drawn: DRAWN,
  every: EVERY,
  looks: LOOKS,
  coups: count(COUPS),
  half: count(COUPS / 2),
  limit: decimal(Z95, 2),
  level: percent(LEVEL, 0),
  spread: decimal(SPREAD, 2),
};
const DISTANCE = i18n._('Distance (z-score)');
const ALARM = i18n._('Alarm');
const NO_ALARM = i18n._('No alarm');
const FAIR_SHOES = i18n._('Fair shoes');

const distanceAt = (wins: Uint32Array, look: number): number =>
  scoreOf(wins[look], SIZES[look], CHANCE.banker);
/** The first look at which the distance is beyond the limit, from 0, or −1. */
const alarmAt = (wins: Uint32Array, limit = Z95): number =>
  SIZES.findIndex((_, look) => Math.abs(distanceAt(wins, look)) > limit);
const accusedAtEnd = (shoes: RunningCounts): number =>
  howMany(shoes, (wins) => raisesAlarm(wins[LOOKS - 1], COUPS, CHANCE.banker));
const accusedAtAll = (shoes: RunningCounts, limit = Z95): number =>
  howMany(shoes, (wins) => alarmAt(wins, limit) >= 0);
const chancesBy = once((looks: number) => peekingChances(EVERY, looks, CHANCE.banker));
const exactlyBy = (looks: number): number => chancesBy(LOOKS)[looks - 1];
const looksText = (n: number): string => i18n._('{n, plural, one {# look} other {# looks}}', { n });

/** How many shoes have been accused, after each look. */
function accusedSoFar(shoes: RunningCounts): number[] {
  const alarms = shoes.map((wins) => alarmAt(wins)).filter((look) => look >= 0);
  return SIZES.map((_, look) => howMany(alarms, (first) => first <= look));
}

/** The two halves of a shoe's coups have none in common, so their tests are independent. */
function passesBothHalves(wins: Uint32Array): boolean {
  const firstHalf = wins[LOOKS / 2 - 1];
  return [firstHalf, wins[LOOKS - 1] - firstHalf].every(
    (half) => !raisesAlarm(half, COUPS / 2, CHANCE.banker),
  );
}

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

const pathOf = (wins: Uint32Array, looks: number): number[] =>
  SIZES.slice(0, looks).map((_, look) => distanceAt(wins, look));

function distanceChart(lines: number[][], limit = Z95): Lines {
  return {
    kind: 'lines',
    title: i18n._('The distance at each look'),
    note: i18n._('One line is one fair shoe. Outside the grey band, the test raises the alarm.'),
    along: i18n._('Coups'),
    xs: SIZES,
    logarithmic: true,
    milestones: [EVERY, 10 * EVERY, COUPS],
    quantity: DISTANCE,
    format: (distance) => signed(distance, 2),
    range: { low: -3.6, high: 3.6 },
    colour: 'banker',
    lines,
    band: { label: i18n._('no alarm'), at: () => ({ low: -limit, centre: 0, high: limit }) },
  };
}

function stoppedLines(shoes: RunningCounts, limit = Z95): Lines {
  const alarms = shoes.slice(0, DRAWN).map((wins) => alarmAt(wins, limit));
  const lines = alarms.map((look, shoe) => pathOf(shoes[shoe], look < 0 ? LOOKS : look + 1));
  return {
    ...distanceChart(lines, limit),
    note: i18n._(
      'One line is one fair shoe, and a cross is where it was accused. At most {drawn} are drawn.',
      sizes,
    ),
    several: true,
    crossed: alarms.map((look) => look >= 0),
  };
}

function impatientPicture({ result, dealt }: Seen<RunningCounts>): Figure {
  if (dealt <= DRAWN) return stoppedLines(result.slice(0, dealt));
  const quantity = i18n._('Shoes that raised the alarm');
  const values = [accusedAtEnd(result) / SHOES, accusedAtAll(result) / SHOES];
  return {
    kind: 'columns',
    title: i18n._('Two inspectors'),
    note: i18n._('Both tested the same {shoes} fair shoes.', sizes),
    along: i18n._('Inspector'),
    columns: [looksText(1), i18n._('Up to {looks} looks', sizes)],
    quantity,
    shares: true,
    format: (share) => percent(share, 1),
    series: [{ name: quantity, colour: 'banker', values }],
    range: { low: 0, high: 0.45 },
  };
}

function endPile(shoes: RunningCounts): Histogram {
  return {
    kind: 'histogram',
    title: i18n._('One test, at the end'),
    note: i18n._(
      'Each shoe goes on the pile for its distance after {coups} coups. The lit parts raise the alarm.',
      sizes,
    ),
    quantity: DISTANCE,
    format: (distance) => signed(distance, 1),
    piles: [
      {
        name: FAIR_SHOES,
        colour: 'banker',
        values: shoes.map((wins) => distanceAt(wins, LOOKS - 1)),
      },
    ],
    rules: [-Z95, Z95].map((value) => ({ value, label: signed(value, 2) })),
    range: { low: -4, high: 4 },
    spots: [{ x: { low: -Infinity, high: -Z95 } }, { x: { low: Z95, high: Infinity } }],
  };
}

function accusedChart(shoes: RunningCounts, looks: number): Lines {
  const quantity = i18n._('Shoes that raised the alarm');
  return {
    kind: 'lines',
    title: i18n._('Shoes accused so far'),
    note: i18n._('The line is the share of all {shoes} fair shoes.', sizes),
    along: i18n._('Looks so far'),
    xs: SIZES.map((coups) => coups / EVERY),
    milestones: [1, 2, 10, LOOKS],
    quantity,
    shares: true,
    format: (share) => percent(share, 1),
    range: { low: 0, high: 0.45 },
    rules: [{ value: LEVEL, label: i18n._('the promised 5%') }],
    colour: 'banker',
    lines: [
      accusedSoFar(shoes)
        .slice(0, looks)
        .map((accused) => accused / SHOES),
    ],
  };
}

const looksDeal: Deal<RunningCounts> = {
  id: 'looks',
  first: i18n._('Take the first look'),
  stops: [1, 10, 30, LOOKS],
  counted: looksText,
  open: ({ result, seed }, look) => ({
    ...withLit(dealShoe(FAIR, seed, look + 1, 1).coups.map(winnerOf), 'banker'),
    text: paragraph(
      i18n._('These are the newest {every} coups.', sizes),
      lookText(result[0], look),
    ),
  }),
};

function shoesDeal(
  id: string,
  third: number,
  tell: (wins: Uint32Array) => string,
): Deal<RunningCounts> {
  return {
    id,
    first: i18n._('Test one shoe'),
    stops: [1, 10, third, SHOES],
    counted: (n) => i18n._('{n, plural, one {# shoe} other {# shoes}}', { n }),
    open: ({ result }, shoe) => ({ text: tell(result[shoe]) }),
  };
}

const alarms: Prediction<Found> = {
  ...PERCENTAGE,
  id: 'alarms',
  ask: i18n._(
    'The patient inspector accuses about 5% of fair shoes. What percentage will the impatient one accuse?',
  ),
  truth: () => 100 * exactlyBy(LOOKS),
  happened: ({ accused }) =>
    i18n._('The impatient inspector accused {many} fair shoes.', { many: outOf(accused, SHOES) }),
};

function firstCoups({ seed }: Seen<RunningCounts>): Figure {
  return {
    kind: 'beads',
    title: i18n._('Your first {every} coups', sizes),
    note: i18n._('One bead is one coup. Banker’s wins are lit.'),
    rows: [{ name: i18n._('Your shoe'), ...withLit(resultsOf(seed, 1, EVERY), 'banker') }],
  };
}

function distance({ seed }: Given): Task {
  const wins = howMany(resultsOf(seed, 1, EVERY), (winner) => winner === 'banker');
  const gap = wins - EXPECTED;
  const score = Number((gap / SPREAD).toFixed(2));
  const range = { ...ANY_NUMBER, within: 0.055 };
  const sign = i18n._('Check the sign. A count below the expected count has a negative gap.');
  return {
    id: 'distance',
    ask: i18n._('Work out the gap, and then the distance. Give two decimal places.'),
    ...fillIn({
      kind: 'table',
      head: ['', i18n._('Banker wins')],
      rows: [
        [i18n._('Observed'), count(wins)],
        [i18n._('Expected'), decimal(EXPECTED, 2)],
        [i18n._('Gap'), blank(range, gap, [mistake(-gap, sign)])],
        [
          DISTANCE,
          blank(range, score, [
            mistake(-score, sign),
            mistake(wins / SPREAD, i18n._('Divide the gap, and not the whole count.')),
          ]),
        ],
      ],
    }),
    hint: i18n._(
      'Subtract the expected count from the observed count. Then divide by {spread}.',
      sizes,
    ),
    working: [
      {
        says:
          Math.abs(score) > Z95
            ? i18n._('That is further from 0 than {limit}, so the test raises the alarm.', sizes)
            : i18n._('That is closer to 0 than {limit}, so there is no alarm.', sizes),
        formula: `z = {${wins} − ${decimal(EXPECTED, 2)}}/${sizes.spread} = ${decimal(score, 2)}`,
      },
    ],
  };
}

const falseAlarms = (): Task => ({
  id: 'false-alarms',
  ask: i18n._('She tests {shoes} fair shoes. How many false alarms do you expect?', sizes),
  ...aNumber(A_COUNT, LEVEL * SHOES, [
    mistake(0, i18n._('The shoes are fair, but luck still takes some of them past the limit.')),
    mistake(100 * LEVEL, i18n._('That is for 100 shoes. There are {shoes}.', sizes)),
    mistake((1 - LEVEL) * SHOES, i18n._('That is how many pass.')),
    mistake(2 * LEVEL * SHOES, i18n._('The {level} is for both tails together.', sizes)),
  ]),
  hint: i18n._('Find {level} of {shoes}.', sizes),
  working: [
    {
      says: i18n._('Now test your answer.'),
      formula: `${decimal(LEVEL, 2)} × ${sizes.shoes} = ${count(LEVEL * SHOES)}`,
    },
  ],
});

function twoTests(): Task {
  const pass = 1 - LEVEL;
  const [alarmText, passText] = [LEVEL, pass].map((chance) => decimal(chance, 2));
  const range = { ...A_CHANCE, within: 0.0006 };
  const multiply = i18n._('Multiply the two probabilities along the path.');
  return {
    id: 'two-tests',
    ask: i18n._('Fill in the tree for a fair shoe. Do not round.'),
    ...fillIn({
      kind: 'tree',
      ends: i18n._('Whole path'),
      twigs: [
        { label: ALARM, chance: alarmText, end: alarmText },
        {
          label: NO_ALARM,
          chance: blank(range, pass),
          next: [
            {
              label: ALARM,
              chance: alarmText,
              end: blank(range, pass * LEVEL, [mistake(LEVEL, multiply), mistake(1, multiply)]),
            },
            {
              label: NO_ALARM,
              chance: passText,
              end: blank(range, pass ** 2, [
                mistake(pass, multiply),
                mistake(1 - 2 * LEVEL, multiply),
              ]),
            },
          ],
        },
      ],
    }),
    hint: paragraph(i18n._('The two branches from one point add up to 1.'), multiply),
    working: [
      {
        says: i18n._('Two of the paths end in an alarm. Together they come to {chance}.', {
          chance: percent(1 - pass ** 2),
        }),
        formula: `${alarmText} + ${passText} × ${alarmText} = ${decimal(1 - pass ** 2, 4)}`,
      },
    ],
  };
}

/** The story's distances, after each ten volunteers. */
const STUDY = [0.4, 1.1, 0.5, 1.3, 1.7, 1.2, 2.1];

function studyChart(): Figure {
  const xs = Array.from({ length: 10 }, (_, look) => 10 * (look + 1));
  return {
    ...distanceChart([STUDY]),
    note: i18n._('The line is the company’s result so far. The cross is where the study ended.'),
    along: i18n._('Volunteers'),
    xs,
    logarithmic: false,
    milestones: xs,
    colour: 'other',
    crossed: [true],
  };
}

const transfer = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'A company tests whether its drink speeds up reactions. It checks the results after every ten volunteers, and ends the study as soon as they are significant. The advert says: “Proven at the 5% level.”',
  ),
  ask: i18n._('If the drink does nothing at all, how likely was a significant result?'),
  ...oneOf('more', {
    less: {
      says: i18n._('Less than 5%, because they checked many times'),
      reply: i18n._(
        'Extra checks would help only if all of them had to agree. Here any one of them was enough.',
      ),
    },
    five: {
      says: i18n._('About 5%, because every check used that level'),
      reply: i18n._('That holds for one test, at a size fixed in advance. They took many.'),
    },
    more: { says: i18n._('More than 5%, because any check could end it') },
  }),
  hint: i18n._('Which of the two inspectors does the company behave like?'),
  working: [
    {
      says: i18n._(
        'They were the impatient inspector. This is why medical trials publish their stopping rules first, and use a stricter test for any early look.',
      ),
    },
  ],
});

function explain({ result }: Seen<RunningCounts>): Point[] {
  const accused = accusedAtAll(result);
  const outside = [{ y: { low: Z95, high: Infinity } }, { y: { low: -Infinity, high: -Z95 } }];
  return [
    {
      says: i18n._(
        'A false alarm is also called a <dfn>Type I error</dfn>. The test accuses about {level} of fair shoes, but only if you look once, at a time that you chose before.',
        sizes,
      ),
      picture: endPile(result),
    },
    {
      says: i18n._(
        'The impatient inspector stops when a line is outside the band, so it can never come back. Of the {accused} shoes that he accused, {cleared} would have passed at the end.',
        { accused: count(accused), cleared: count(accused - accusedAtEnd(result)) },
      ),
      picture: { ...stoppedLines(result), spots: outside },
    },
    {
      says: i18n._(
        'With {looks} independent tests, almost every shoe would be accused. But each look reuses the earlier coups, so later looks add less. The exact share is {exact}.',
        { ...sizes, exact: percent(exactlyBy(LOOKS), 0) },
      ),
      formula: `1 − ${decimal(1 - LEVEL, 2)}^${LOOKS} = ${decimal(1 - (1 - LEVEL) ** LOOKS, 3)}`,
      picture: { ...accusedChart(result, LOOKS), spots: [{ x: { low: LOOKS / 5, high: LOOKS } }] },
    },
    {
      says: i18n._(
        'There are two honest plans. Look once, or use a wider band at every look. Choose your plan before you see any data.',
      ),
      picture: stoppedLines(result, 2.9),
    },
  ];
}

export const lesson = defineLesson<RunningCounts, Found>({
  id: 'peeking',
  title: i18n._('Does it matter when you look?'),
  topic: i18n._('Significance tests'),
  minutes: 35,
  needsExact: true,
  coups: SHOES * COUPS,
  run: (lab) => runningCounts(lab, { outcome: 'banker', sizes: SIZES, samples: SHOES }),
  find: ({ result }) => ({ accused: accusedAtAll(result) }),
  steps: [
    {
      heading: i18n._('Two inspectors'),
      text: [
        i18n._(
          'Two inspectors test fair <dfn-shoe>shoes</dfn-shoe>. The patient one watches {coups} <dfn-coup>coups</dfn-coup>, and tests once. The impatient one does the same test after every {every} coups. He stops and accuses the shoe as soon as the test raises the alarm.',
          sizes,
        ),
      ],
      picture: () => distanceChart([]),
      predict: [alarms],
    },
    {
      heading: i18n._('The test'),
      text: [
        i18n._(
          'In {every} fair coups, Banker’s count has a <dfn-standard-deviation>standard deviation</dfn-standard-deviation> of {spread}. Divide your gap by that to get the <dfn-distance>distance (z-score)</dfn-distance>. A distance beyond {limit}, up or down, is <dfn>significant</dfn>, and raises the alarm.',
          sizes,
        ),
      ],
      picture: firstCoups,
      task: distance,
    },
    {
      heading: i18n._('Keep watching'),
      text: [
        i18n._(
          'Each look adds {every} coups, and works out the distance again from all the coups so far. Follow your shoe to the end.',
          sizes,
        ),
      ],
      picture: ({ result, dealt }) => distanceChart([pathOf(result[0], dealt)]),
      deal: looksDeal,
      says: ({ result }) =>
        i18n._('Your line was outside the band at {outside} of the {looks} looks.', {
          ...sizes,
          outside: howMany(pathOf(result[0], LOOKS), (score) => Math.abs(score) > Z95),
        }),
    },
    {
      heading: i18n._('The patient inspector'),
      text: [
        i18n._(
          'She looks only at the end of each line. Her <dfn-significance-level>significance level</dfn-significance-level> is {level}. Every shoe here is fair, so every alarm is a <dfn>false alarm</dfn>.',
          sizes,
        ),
      ],
      picture: ({ result, dealt }) => endPile(result.slice(0, dealt)),
      task: falseAlarms,
      deal: shoesDeal('patient', 100, (wins) => lookText(wins, LOOKS - 1)),
      says: ({ result }) =>
        i18n._('The patient inspector accused {many} fair shoes.', {
          many: outOf(accusedAtEnd(result), SHOES),
        }),
    },
    {
      heading: i18n._('A second try'),
      text: [
        i18n._(
          'Suppose that a shoe which passes is tested once more, on completely new coups. The two tests are <dfn-independent>independent</dfn-independent>.',
        ),
      ],
      task: twoTests,
      says: ({ result }) =>
        i18n._('With two separate tests of {half} coups, {many} of your shoes raised an alarm.', {
          ...sizes,
          many: outOf(SHOES - howMany(result, passesBothHalves), SHOES),
        }),
    },
    {
      heading: i18n._('The impatient inspector'),
      text: [
        i18n._(
          'Now the impatient inspector gets the same shoes, with the same cards in the same order. As soon as a distance leaves the grey band, the dealing stops and the shoe is accused.',
        ),
      ],
      picture: impatientPicture,
      deal: shoesDeal('impatient', DRAWN, story),
      compare: [alarms],
    },
    {
      heading: i18n._('Would a few looks be safe?'),
      text: [
        i18n._(
          'Let him stop after fewer looks. Which looks add the most false alarms: the early ones, or the late ones?',
        ),
      ],
      picture: ({ result, dial }) => accusedChart(result, dial),
      dial: {
        id: 'most-looks',
        label: i18n._('Looks so far'),
        values: [1, 2, 3, 5, 10, 20, 50, LOOKS],
        initial: 10,
        inWords: looksText,
      },
      says: ({ result, dial }) =>
        i18n._(
          'After {looks, plural, one {# look} other {# looks}}, {many} shoes had been accused.',
          {
            looks: dial,
            many: outOf(accusedSoFar(result)[dial - 1], SHOES),
          },
        ),
    },
    {
      heading: i18n._('Repair the test'),
      text: [
        i18n._(
          'He still wants all {looks} looks. Move the limit until he accuses only about {level} of fair shoes.',
          sizes,
        ),
      ],
      picture: ({ result, dial }) => stoppedLines(result, dial),
      dial: {
        id: 'limit',
        label: i18n._('Alarm beyond'),
        values: [Z95, 2.1, 2.3, 2.5, 2.7, 2.9, 3.1, 3.3],
        initial: Z95,
        inWords: (limit) => `±${decimal(limit, 2)}`,
      },
      says: ({ result, dial }) =>
        i18n._('The impatient inspector accused {many} fair shoes.', {
          many: outOf(accusedAtAll(result, dial), SHOES),
        }),
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => stoppedLines(result),
      write: {
        id: 'why',
        kind: 'text',
        ask: i18n._(
          'Both inspectors used the same test on the same cards. Why did one of them accuse so many more shoes?',
        ),
        model: i18n._(
          'The distance moves up and down by luck. The patient inspector sees it only once. The impatient one has {looks} chances to see it outside the band, and he stops before it can come back.',
          sizes,
        ),
      },
    },
    { heading: i18n._('Every look is another chance to be fooled'), text: [], explain },
    { heading: i18n._('The energy drink study'), text: [], picture: studyChart, task: transfer },
  ],
  takeaway: i18n._('Decide when you will stop before you see the data.'),
  further: { view: 'samples', settings: { of: 'banker-share', size: COUPS, samples: SHOES } },
  paper: {
    deck: [
      i18n._(
        'Shuffle one deck, turn one card, note its colour, and put it back. Do this 50 times.',
      ),
      i18n._(
        'After every 10 cards, count all the reds so far. A count that is as low or as high as the table says raises the alarm.',
      ),
      i18n._('How many in your class had an alarm at the last look? How many had one at any look?'),
    ],
    blanks: [
      {
        caption: i18n._('Five looks at a fair deck'),
        blank: {
          kind: 'table',
          head: [i18n._('Cards'), ALARM, i18n._('Reds so far')],
          rows: [10, 20, 30, 40, 50].map((cards) => {
            const high = Math.floor((cards + Z95 * Math.sqrt(cards)) / 2) + 1;
            return [count(cards), `≤ ${cards - high}; ≥ ${high}`, ''];
          }),
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Explain a 5% significance level as a rate of false alarms.'),
      i18n._('Explain why stopping on a significant result breaks that promise.'),
    ],
    standards: [
      cite(
        'A-level Mathematics O2',
        i18n._(
          'Students treat the significance level as the probability of wrongly rejecting the null hypothesis.',
        ),
      ),
      cite('GCSE P8', i18n._('Students multiply along a tree for two independent tests.')),
    ],
    misconception: i18n._(
      'That a significant result means the same thing however the sample size was chosen, so that it is harmless to collect data until one appears.',
    ),
    tips: [
      i18n._(
        'Have students open an accused shoe, and read out what would have happened if the dealing had gone on.',
      ),
      i18n._(
        'Ask what the wider band costs. A shoe that really is rigged becomes harder to catch.',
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
      keyShare('Accused by peeking', i18n._('Accused at any look'), accusedAtAll(shoes), SHOES),
    ],
  },
});
