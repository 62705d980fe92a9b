import { CHANCE, FAIR, resultsOf } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import {
  criticalTies,
  dealMystery,
  isRigged,
  type Mystery,
  MYSTERY_LEVEL,
  MYSTERY_SIZES as SIZES,
  RIGGED,
  RIGGED_TIE,
} from '../../experiments/mystery.ts';
import {
  countsAt,
  howMany,
  type RunningCounts,
  runningCounts,
  sumOf,
} from '../../experiments/running-counts.ts';
import { chanceOf } from '../../experiments/significance.ts';
import {
  A_COUNT,
  A_PERCENTAGE,
  aNumber,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import type { Answers } from '../../questions/question.ts';
import { type Outcome, OUTCOME_NAMES } from '../../rules/coup.ts';
import { pValueText } from '../../text/chances.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { type Figure, type Histogram, withLit } from '../figures.ts';
import {
  type Deal,
  defineLesson,
  type Given,
  type Point,
  type Prediction,
  type Seen,
} from '../lesson.ts';
import { cite, coupsText, inHeading, keyFigure, outOf, SHOE } from '../wording.ts';

interface Result {
  shoe: Mystery;
  /** The ties of shoes whose kind is known, at each of the sizes. */
  rigged: RunningCounts;
  fair: RunningCounts;
}
type Found = Record<'needed' | 'least' | 'most' | 'rigged' | 'alarm', number>;

const SHOES = 1000;
const COUPS_AN_HOUR = 70;
const ENOUGH = 0.9;
const [FEW] = SIZES;
const LAST = SIZES.length - 1;
const CRITICAL = criticalTies(FEW);

// A `size` is a place in SIZES.
const chosen = (answers: Answers): number => Math.max(0, SIZES.indexOf(Number(answers.size)));
const isAlarm = (ties: number, size: number): boolean => ties >= criticalTies(SIZES[size]);
const alarmsIn = (shoes: RunningCounts, size: number): number =>
  howMany(shoes, (ties) => isAlarm(ties[size], size));
const alarmChance = (tie: number, size: number): number =>
  chanceOf(SIZES[size], tie, (ties) => isAlarm(ties, size));
const power = (size: number): number => alarmChance(RIGGED_TIE, size);
const firstCoups = (seed: string): Outcome[] =>
  resultsOf(seed, 0, FEW, isRigged(seed) ? RIGGED : FAIR);
const tiesIn = (results: readonly Outcome[]): number =>
  howMany(results, (winner) => winner === 'tie');

/** Of 100 shoes, about how many raise the alarm in the first few coups. Sums by hand use these. */
const ACCUSED = Math.round(100 * alarmChance(CHANCE.tie, 0));
const CAUGHT = Math.round(100 * power(0));

const sizes = {
  few: FEW,
  shoes: count(SHOES),
  critical: CRITICAL,
  level: percent(MYSTERY_LEVEL, 0),
  accused: percent(ACCUSED / 100, 0),
  caught: percent(CAUGHT / 100, 0),
};
const KINDS = { fair: i18n._('Fair'), rigged: i18n._('Rigged') };
const RIGGED_SHOES = i18n._('Rigged shoes');
const FAIR_SHOES = i18n._('Fair shoes');
const ALARM = i18n._('Alarm');
const NO_ALARM = i18n._('No alarm');

const tiesHead = (coups: number): string =>
  i18n._('Ties in {coups} coups', { coups: count(coups) });
const orMore = (ties: number): string => i18n._('{ties} or more', { ties: count(ties) });
const sizeOptions = (label: (coups: number) => string): Record<string, string> =>
  Object.fromEntries(SIZES.map((coups) => [coups, label(coups)]));

async function run(lab: Lab): Promise<Result> {
  const watching = { outcome: 'tie', sizes: SIZES, samples: SHOES } as const;
  return {
    shoe: await dealMystery(lab),
    rigged: await runningCounts(lab, { ...watching, game: RIGGED }),
    fair: await runningCounts(lab, watching),
  };
}

function find({ result, answers }: Pick<Seen<Result>, 'result' | 'answers'>): Found {
  const caught = SIZES.map((_, size) => alarmsIn(result.rigged, size));
  const first = caught.findIndex((each) => each >= ENOUGH * SHOES);
  const enough = first < 0 ? LAST : first;
  const size = chosen(answers);
  return {
    needed: SIZES[enough],
    least: caught[0],
    most: caught[enough],
    rigged: Number(result.shoe.rigged),
    alarm: Number(isAlarm(result.shoe.ties[size], size)),
  };
}

function yourCoups({ seed, dealt }: Seen<Result>): Figure {
  const results = firstCoups(seed).slice(0, dealt);
  const says = i18n._('{n, plural, one {# tie} other {# ties}}', { n: tiesIn(results) });
  return {
    kind: 'beads',
    title: i18n._('Your first {every} coups', { every: FEW }),
    note: i18n._('One bead is one coup. The ties are lit.'),
    rows: [
      {
        name: i18n._('Your shoe'),
        ...withLit(results, 'tie'),
        room: FEW,
        ...(dealt > 0 && { says }),
      },
    ],
  };
}

/** The fair shoes above the rigged ones, with the critical region lit. */
function bothPiles({ fair, rigged }: Result, size: number, dealt = SHOES): Histogram {
  const critical = criticalTies(SIZES[size]);
  const all = [...countsAt(fair, size), ...countsAt(rigged, size)];
  return {
    kind: 'histogram',
    title: i18n._('Shoes whose secret we know'),
    note: i18n._(
      'Each shoe goes on the pile for its number of ties. The lit part raises the alarm.',
    ),
    quantity: tiesHead(SIZES[size]),
    format: count,
    piles: [
      { name: FAIR_SHOES, colour: 'tie', values: countsAt(fair.slice(0, dealt), size), step: 1 },
      {
        name: RIGGED_SHOES,
        colour: 'other',
        values: countsAt(rigged.slice(0, dealt), size),
        step: 1,
      },
    ],
    rules: [{ value: critical - 0.5, label: orMore(critical) }],
    range: { low: Math.min(...all), high: Math.max(...all) },
    spots: [{ x: { low: critical - 0.5, high: Infinity } }],
  };
}

function withYours(result: Result, size: number): Histogram {
  const value = result.shoe.ties[size];
  return {
    ...bothPiles(result, size),
    rules: [{ value, label: i18n._('Yours: {value}', { value: count(value) }) }],
  };
}

function amongFair({ result }: Seen<Result>): Figure {
  const figure = withYours(result, 0);
  return { ...figure, title: i18n._('What a fair shoe does'), piles: figure.piles.slice(0, 1) };
}

const coupsDeal: Deal<Result> = {
  id: 'coups',
  first: i18n._('Deal one coup'),
  stops: [1, 10, 50, FEW],
  counted: coupsText,
  open: ({ seed }, index) => ({
    text: i18n._('{label}: {text}', {
      label: i18n._('Result'),
      text: OUTCOME_NAMES[firstCoups(seed)[index]],
    }),
  }),
};

const shoesDeal: Deal<Result> = {
  id: 'shoes',
  first: i18n._('Deal one shoe of each kind'),
  stops: [1, 10, 100, SHOES],
  counted: (n) => i18n._('{shoes} of each kind', { shoes: count(n) }),
  open: ({ result, seed }, index) => ({
    ...withLit(resultsOf(seed, index + 1, FEW, RIGGED), 'tie'),
    text: i18n._(
      'These coups are from the rigged shoe. It gave {rigged, plural, one {# tie} other {# ties}}, and the fair shoe gave {fair}.',
      {
        rigged: result.rigged[index][0],
        fair: result.fair[index][0],
      },
    ),
  }),
};

function testedText({ rigged, fair }: Result, size: number): string {
  return i18n._(
    'With {coups} coups, the test caught {caught} rigged shoes, and wrongly accused {accused} fair ones.',
    {
      coups: count(SIZES[size]),
      caught: outOf(alarmsIn(rigged, size), SHOES),
      accused: outOf(alarmsIn(fair, size), SHOES),
    },
  );
}

const needed: Prediction<Found> = {
  id: 'needed',
  kind: 'choice',
  ask: i18n._('How many coups does the test need, to catch at least 9 out of 10 rigged shoes?'),
  options: sizeOptions(count),
  truth: () => String(SIZES.find((_, size) => power(size) >= ENOUGH)),
  happened: (found) =>
    i18n._(
      'Of these sizes, it took {needed}. The test caught {least} with {few} coups, and {most} with {needed}.',
      {
        needed: count(found.needed),
        few: count(FEW),
        least: percent(found.least / SHOES, 0),
        most: percent(found.most / SHOES, 1),
      },
    ),
};

const plan: Prediction<Found> = {
  id: 'size',
  kind: 'choice',
  ask: i18n._('How many coups will you watch from your own shoe?'),
  options: sizeOptions((coups) =>
    i18n._('{coups} ({hours} hours)', {
      coups: count(coups),
      hours: decimal(coups / COUPS_AN_HOUR, coups < 200 ? 1 : 0),
    }),
  ),
  happened: ({ rigged, alarm }) =>
    paragraph(
      alarm
        ? i18n._('Your test found evidence of rigging.')
        : i18n._('Your test did not find enough evidence.'),
      rigged ? i18n._('Your shoe was rigged.') : i18n._('Your shoe was fair.'),
      rigged !== alarm && i18n._('That can happen to anybody who follows the test correctly.'),
    ),
};

/** It is about the first coups only, which are few enough to deal again for every seat. */
function verdict({ seed }: Given): Task {
  const ties = tiesIn(firstCoups(seed));
  const alarm = isAlarm(ties, 0);
  const values = { ...sizes, ties };
  return {
    id: 'verdict',
    ask: i18n._(
      'Your shoe gave {ties, plural, one {# tie} other {# ties}}. What should an inspector who sees only these {few} coups report?',
      values,
    ),
    ...oneOf(
      alarm ? 'evidence' : 'open',
      {
        evidence: {
          says: i18n._('Evidence of rigging'),
          reply: i18n._(
            'Only {critical} ties or more count as evidence. Fair shoes often give fewer.',
            sizes,
          ),
        },
        open: {
          says: i18n._('Not enough evidence'),
          reply: i18n._(
            'Fair shoes seldom give {critical} ties or more. That is evidence, though it is not proof.',
            sizes,
          ),
        },
      },
      'as-given',
    ),
    hint: i18n._('Is {seen} inside the critical region, or outside it?', { seen: ties }),
    working: [
      {
        says: alarm
          ? i18n._('{ties} is in the critical region. So reject the null hypothesis.', values)
          : i18n._(
              '{ties} is outside the critical region. So do not reject the null hypothesis.',
              values,
            ),
      },
    ],
  };
}

/** The table's first row stands for all smaller counts too, and its last for all larger ones. */
const LISTED = [-3, -2, -1, 0, 1, 2].map((place) => CRITICAL + place);
const [LOWEST] = LISTED;
const HIGHEST = Math.max(...LISTED);
const inHundred = (listed: number): number =>
  Math.round(
    100 * chanceOf(FEW, RIGGED_TIE, (ties) => Math.min(HIGHEST, Math.max(LOWEST, ties)) === listed),
  );
const listedFrom = (least: number): number[] =>
  LISTED.filter((ties) => ties >= least).map(inHundred);

function riggedTable({ solved }: Seen<Result>): Figure {
  const rowName = (ties: number): string => {
    if (ties === LOWEST) return i18n._('{ties} or fewer', { ties });
    return ties === HIGHEST ? orMore(ties) : count(ties);
  };
  return {
    kind: 'table',
    title: i18n._('What 100 rigged shoes do'),
    note: i18n._('These are averages, rounded to whole shoes.'),
    head: [tiesHead(FEW), RIGGED_SHOES],
    rows: LISTED.map((ties) => [rowName(ties), count(inHundred(ties))]),
    lit: LISTED.flatMap((ties, row) => (solved && ties >= CRITICAL ? { row, column: 0 } : [])),
  };
}

const powerTask = (): Task => ({
  id: 'power',
  ask: i18n._('Use the table. What percentage of rigged shoes does the test catch?'),
  ...aNumber(A_PERCENTAGE, sumOf(listedFrom(CRITICAL)), [
    mistake(
      inHundred(CRITICAL),
      i18n._('That is exactly {seen}. Add the rest of the tail.', { seen: CRITICAL }),
    ),
    mistake(
      sumOf(listedFrom(CRITICAL + 1)),
      i18n._('“{seen} or more” includes {seen}.', { seen: CRITICAL }),
    ),
    mistake(100 - CAUGHT, i18n._('That is how many pass.')),
    mistake(
      100 * (1 - MYSTERY_LEVEL),
      i18n._('The significance level is about fair shoes. It does not say what rigged shoes do.'),
    ),
  ]),
  hint: i18n._('Add the rows from {seen} down to the bottom of the table.', { seen: CRITICAL }),
  working: [
    {
      says: i18n._(
        'The probability that a test catches something real is called its <dfn>power</dfn>. Here it is about {caught}.',
        sizes,
      ),
      formula: `${listedFrom(CRITICAL).join(' + ')} = ${sumOf(listedFrom(CRITICAL))}`,
    },
  ],
});

function errors(): Task {
  const [accused, caught] = [ACCUSED, CAUGHT].map((inAHundred) => (inAHundred * SHOES) / 100);
  const missed = SHOES - caught;
  const passed = 2 * SHOES - accused - caught;
  const row = (name: string, alarms: number) =>
    [
      name,
      blank(A_COUNT, alarms, [
        mistake((100 * alarms) / SHOES, i18n._('That is for 100 shoes. There are {shoes}.', sizes)),
        mistake(SHOES - alarms, i18n._('That is how many pass.')),
      ]),
      blank(A_COUNT, SHOES - alarms),
    ] as const;
  return {
    id: 'errors',
    ask: i18n._(
      'You test {shoes} fair shoes and {shoes} rigged shoes. How many do you expect in each box?',
      sizes,
    ),
    ...fillIn({
      kind: 'table',
      head: [SHOE, ALARM, NO_ALARM],
      rows: [row(KINDS.fair, accused), row(KINDS.rigged, caught)],
    }),
    hint: i18n._(
      'Find {accused} of {shoes} for the first box. Each row adds up to {shoes}.',
      sizes,
    ),
    working: [
      {
        says: i18n._('Look at the shoes with no alarm. Almost half of them are rigged.'),
        formula: `${count(missed)}/${count(passed)} = ${percent(missed / passed, 0)}`,
      },
    ],
  };
}

const TRIAL = { people: 40, headaches: [6, 4] };

function trialChart(): Figure {
  const quantity = i18n._('People with a headache');
  return {
    kind: 'columns',
    title: i18n._('The result of the trial'),
    note: i18n._('Each group has {people} people.', { people: TRIAL.people }),
    along: i18n._('Group'),
    columns: [i18n._('Medicine'), i18n._('Dummy pill')],
    quantity,
    format: count,
    series: [{ name: quantity, colour: 'other', values: TRIAL.headaches }],
    range: { low: 0, high: TRIAL.people },
  };
}

const transfer = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'In a trial, {people} people take a new medicine, and {people} take a dummy pill with no medicine in it. The difference in headaches is not significant.',
    { people: TRIAL.people },
  ),
  ask: i18n._('What has the trial shown?'),
  ...oneOf('open', {
    safe: {
      says: i18n._('Any effect on headaches is unlikely, even a small one'),
      reply: i18n._(
        'That is like calling a shoe fair after 100 coups. If the medicine gave a headache to one person in fifty, this trial would almost never notice.',
      ),
    },
    open: { says: i18n._('A very large effect is unlikely, and a small one is possible') },
    nothing: {
      says: i18n._('A very large effect is still as likely as it was before'),
      reply: i18n._(
        'That goes too far. If the medicine gave nearly everyone a headache, 40 people would have shown it.',
      ),
    },
  }),
  hint: i18n._('Would this trial notice a very large effect? Would it notice a small one?'),
  working: [
    {
      says: i18n._(
        'A small sample can catch only a big effect. That is why medicines are tested on thousands of people, and still watched after they go on sale.',
      ),
    },
  ],
});

function yourCase({ rigged, ties }: Mystery, size: number): string {
  const alarm = isAlarm(ties[size], size);
  const test = {
    coups: count(SIZES[size]),
    caught: percent(power(size), 1),
    missed: percent(1 - power(size), 1),
  };
  if (rigged && alarm)
    return i18n._(
      'Your shoe was rigged, and the test caught it. With {coups} coups it catches {caught} of rigged shoes.',
      test,
    );
  if (rigged)
    return i18n._(
      'Your shoe was rigged, and the test missed it. You did nothing wrong: with {coups} coups it catches {caught} of rigged shoes, and yours was one of the rest.',
      test,
    );
  if (alarm)
    return i18n._(
      'Your shoe was fair, yet the test raised the alarm. That happens to at most one fair shoe in twenty, however many coups you watch.',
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

function explain({ result, answers }: Seen<Result>): Point[] {
  return [
    {
      says: i18n._(
        'A fair shoe in the lit part is wrongly accused: a <dfn>Type I error</dfn>. The significance level keeps these to {level} or less, at every size.',
        sizes,
      ),
      picture: bothPiles(result, 0),
    },
    {
      says: i18n._(
        'A rigged shoe in this part is missed: a <dfn>Type II error</dfn>. Rigging adds about one tie in {few} coups, and luck often adds or removes three. So {missed} are missed.',
        { ...sizes, missed: percent(1 - power(0), 0) },
      ),
      picture: {
        ...bothPiles(result, 0),
        note: i18n._('The lit part raises no alarm.'),
        spots: [{ x: { low: -Infinity, high: CRITICAL - 0.5 } }],
      },
    },
    {
      says: i18n._(
        'With 100 times as many coups, rigging adds 100 times as many ties. The spread from luck grows only 10 times. So the piles separate, and the power rises to {power}.',
        { power: percent(power(LAST), 1) },
      ),
      picture: bothPiles(result, LAST),
    },
    { says: yourCase(result.shoe, chosen(answers)), picture: withYours(result, chosen(answers)) },
  ];
}

export const lesson = defineLesson<Result, Found>({
  id: 'mystery',
  title: i18n._('Is this mystery shoe rigged?'),
  topic: i18n._('The power of a test'),
  minutes: 35,
  coups: 2 * SHOES * SIZES[LAST],
  run,
  find,
  steps: [
    {
      heading: i18n._('A shoe with a secret'),
      text: [
        i18n._(
          'You have a <dfn-shoe>shoe</dfn-shoe> of your own. Half of all such shoes are fair. The others are rigged: they have no 8s or 9s, which adds about one tie in every {coups} <dfn-coup>coups</dfn-coup>. You will test yours by counting its ties.',
          { coups: 10 * Math.round(0.1 / (RIGGED_TIE - CHANCE.tie)) },
        ),
      ],
      picture: yourCoups,
      predict: [needed, plan],
    },
    {
      heading: i18n._('Watch your shoe'),
      text: [
        i18n._(
          'You see only who wins, and not the cards. Start with the first {few} coups.',
          sizes,
        ),
      ],
      picture: yourCoups,
      deal: coupsDeal,
    },
    {
      heading: i18n._('Decide'),
      text: [
        i18n._(
          'The <dfn-null-hypothesis>null hypothesis</dfn-null-hypothesis> is that the shoe is fair. Rigging adds ties, so only a high count raises the alarm. At the {level} level, the <dfn-critical-region>critical region</dfn-critical-region> is {critical} ties or more.',
          sizes,
        ),
      ],
      picture: amongFair,
      task: verdict,
      says: ({ result: { shoe }, theory }) =>
        theory
          ? i18n._('The p-value is {p}.', {
              p: pValueText(chanceOf(FEW, theory.tie, (ties) => ties >= shoe.ties[0])),
            })
          : '',
    },
    {
      heading: i18n._('Suppose that the shoe is rigged'),
      text: [
        i18n._(
          'So far you have asked only what fair shoes do. A rigged shoe is caught if it gives {critical} ties or more.',
          sizes,
        ),
      ],
      picture: riggedTable,
      task: powerTask,
    },
    {
      heading: i18n._('Four things can happen'),
      text: [
        i18n._(
          'With {few} coups, about {accused} of fair shoes raise the alarm. So do about {caught} of rigged shoes.',
          sizes,
        ),
      ],
      task: errors,
    },
    {
      heading: i18n._('Test the test'),
      text: [
        i18n._(
          'Check your table. Deal {few} coups from shoes that we know are fair, and from shoes that we know are rigged.',
          sizes,
        ),
      ],
      picture: ({ result, dealt }) => bothPiles(result, 0, dealt),
      deal: shoesDeal,
      says: ({ result }) => testedText(result, 0),
    },
    {
      heading: i18n._('Watch for longer'),
      text: [
        i18n._(
          'Change the number of coups, and watch the two piles. What happens to the power? What happens to the false alarms?',
        ),
      ],
      picture: ({ result, dial }) => bothPiles(result, SIZES.indexOf(dial)),
      dial: {
        id: 'watched',
        label: i18n._('Coups watched'),
        values: SIZES,
        initial: FEW,
        inWords: coupsText,
      },
      says: ({ result, dial }) => testedText(result, SIZES.indexOf(dial)),
    },
    {
      heading: i18n._('Open the shoe'),
      text: [
        i18n._('Here is your own shoe, after the number of coups that you chose at the start.'),
      ],
      picture: ({ result, answers }) => withYours(result, chosen(answers)),
      says: ({ result, answers }) => {
        const size = chosen(answers);
        return i18n._(
          'Your shoe gave {ties, plural, one {# tie} other {# ties}} in {coups} coups. The critical region is {critical} or more.',
          {
            ties: result.shoe.ties[size],
            coups: count(SIZES[size]),
            critical: count(criticalTies(SIZES[size])),
          },
        );
      },
      compare: [plan, needed],
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => bothPiles(result, SIZES.indexOf(300)),
      write: {
        id: 'report',
        kind: 'text',
        ask: i18n._(
          'An inspector watches 300 coups, finds nothing significant, and reports: “This shoe is fair.” What should the report say instead?',
        ),
        model: i18n._(
          'There is not enough evidence of rigging. That does not show that the shoe is fair: with only 300 coups, most rigged shoes would pass as well.',
        ),
      },
    },
    { heading: i18n._('Two ways to be wrong'), text: [], explain },
    { heading: i18n._('“No side effects found”'), text: [], picture: trialChart, task: transfer },
  ],
  retired: [
    { id: 'call', kind: 'choice', ask: i18n._('Is your shoe fair or rigged?'), options: KINDS },
  ],
  takeaway: i18n._('“Not significant” means “we could not tell”. It does not mean “fair”.'),
  further: {
    view: 'samples',
    settings: { of: 'tie-share', size: 1000, samples: SHOES, remove: '8x32,9x32' },
  },
  paper: {
    deck: [
      i18n._(
        'Let a friend toss a coin in secret. For heads, they take 8 black cards out of your deck.',
      ),
      i18n._(
        'Shuffle, turn one card, note its colour, and put it back. Do this 20 times. Raise the alarm for 15 reds or more.',
      ),
      i18n._(
        'Now count the cards in the deck. Put every result from your class in the table. What share of the rigged decks were caught?',
      ),
    ],
    blanks: [
      {
        caption: i18n._('Four things can happen'),
        blank: {
          kind: 'table',
          head: ['', ALARM, NO_ALARM],
          rows: Object.values(KINDS).map((kind) => [kind, '', '']),
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Tell a false alarm from a missed detection.'),
      i18n._('Describe how power grows with the size of the sample.'),
      i18n._('Word a result that is not significant correctly.'),
    ],
    standards: [
      cite(
        'A-level Mathematics O2',
        i18n._(
          'Students judge their own count by a one-tailed binomial test, and conclude in context.',
        ),
      ),
      cite(
        'AP Statistics',
        i18n._('Students find the power of a test, and count its Type I and Type II errors.'),
      ),
    ],
    misconception: i18n._('That a result which is not significant shows that there is no effect.'),
    tips: [
      i18n._(
        'Give different rows of the room different sample sizes, or most will choose the largest.',
      ),
      i18n._(
        'After the first {few} coups, ask who found evidence. Few hands go up, though about half of the shoes are rigged. The mark is for following the test, never for the secret.',
        sizes,
      ),
    ],
    exact: () => [
      [i18n._('Chance of a tie in a fair shoe'), percent(CHANCE.tie)],
      [i18n._('Chance of a tie with no 8s or 9s'), percent(RIGGED_TIE)],
      ...SIZES.flatMap((coups, size): [string, string][] => [
        [
          i18n._('Critical region with {coups} coups', { coups: count(coups) }),
          orMore(criticalTies(coups)),
        ],
        [i18n._('Power with {coups} coups', { coups: count(coups) }), percent(power(size), 1)],
      ]),
    ],
    key: ({ shoe }) => {
      const kind = shoe.rigged ? 'rigged' : 'fair';
      return [
        keyFigure('Shoe', SHOE, kind, KINDS[kind]),
        ...SIZES.map((coups, size) => {
          const ties = count(shoe.ties[size]);
          const alarm = isAlarm(shoe.ties[size], size);
          return {
            label: i18n._('Ties in {coups}', { coups: count(coups) }),
            text: alarm ? i18n._('{ties} (alarm)', { ties }) : ties,
            cells: {
              [`Ties in ${inHeading(coups)}`]: shoe.ties[size],
              [`Alarm at ${inHeading(coups)}`]: Number(alarm),
            },
          };
        }),
      ];
    },
  },
});
