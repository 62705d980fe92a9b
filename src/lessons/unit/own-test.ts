import { CHANCE, once, resultsOf } from '../../experiments/game.ts';
import { countsAt, howMany, runningCounts } from '../../experiments/running-counts.ts';
import { chanceOf } from '../../experiments/significance.ts';
import {
  A_CHANCE,
  A_COUNT,
  aNumber,
  ANY_NUMBER,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import type { Outcome } from '../../rules/coup.ts';
import { binomial } from '../../stats/binomial.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { type Figure, type Histogram, withLit } from '../figures.ts';
import { type Deal, defineLesson, type Point, type Prediction, type Seen } from '../lesson.ts';
import { cite, keyShare, outOf, PERCENTAGE } from '../wording.ts';

const COUPS = 100;
const SAMPLES = 1000;
/** The ties in the friend's sample, which is the same for every seat. */
const SEEN = 16;
const LEVEL = 0.05;

/** The ties in each sample from a fair shoe. */
type Ties = number[];
type Found = { atLeast: number };

const tailOf = (least: number): number => chanceOf(COUPS, CHANCE.tie, (ties) => ties >= least);
const exactly = (ties: number): number => tailOf(ties) - tailOf(ties + 1);
const COUNTS = Array.from({ length: COUPS + 1 }, (_, ties) => ties);
const CRITICAL = COUNTS.filter((ties) => tailOf(ties) <= LEVEL)[0];
const atLeastIn = (samples: Ties, least: number): number =>
  howMany(samples, (ties) => ties >= least);
/** Sums by hand use chances to three places. */
const rounded = (chance: number): number => Number(chance.toFixed(3));

const sizes = {
  coups: COUPS,
  seen: SEEN,
  samples: count(SAMPLES),
  fair: decimal(CHANCE.tie, 3),
  share: decimal(SEEN / COUPS, 2),
  level: percent(LEVEL, 0),
  p: percent(tailOf(SEEN), 1),
  critical: CRITICAL,
};

/** The first sample of this seed that has just so many ties. */
const sampleWith = once((ties: number): Outcome[] => {
  for (let trial = 1; ; trial++) {
    const results = resultsOf('friend', trial, COUPS);
    if (howMany(results, (winner) => winner === 'tie') === ties) return results;
  }
});

function friendsSample(): Figure {
  const results = sampleWith(SEEN);
  return {
    kind: 'beads',
    title: i18n._('Your friend’s sample'),
    note: i18n._('One bead is one coup. The ties are lit.'),
    rows: [{ name: i18n._('{seen} ties in {coups} coups', sizes), ...withLit(results, 'tie') }],
  };
}

const TIES = i18n._('Ties in {coups} coups', sizes);

function pileOf(samples: Ties, litFrom?: number): Histogram {
  return {
    kind: 'histogram',
    title: i18n._('What a fair shoe does'),
    note: i18n._('Each sample of {coups} coups goes on the pile for its number of ties.', sizes),
    quantity: TIES,
    format: count,
    piles: [{ name: i18n._('Fair samples'), colour: 'tie', values: samples, step: 1 }],
    rules: [{ value: SEEN, label: i18n._('Your friend: {seen}', sizes) }],
    range: { low: 0, high: 24 },
    spots: litFrom === undefined ? [] : [{ x: { low: litFrom - 0.5, high: COUPS } }],
  };
}

const deal: Deal<Ties> = {
  id: 'samples',
  first: i18n._('Deal one sample'),
  stops: [1, 10, 100, SAMPLES],
  counted: (n) => i18n._('{n, plural, one {# sample} other {# samples}}', { n }),
  open: ({ result, seed }, index) => ({
    ...withLit(resultsOf(seed, index + 1, COUPS), 'tie'),
    text: i18n._('This sample has {n, plural, one {# tie} other {# ties}}.', { n: result[index] }),
  }),
};

const luck: Prediction<Found> = {
  id: 'luck',
  ...PERCENTAGE,
  ask: i18n._(
    'How often would a fair shoe give {seen} ties or more in {coups} coups, by luck alone?',
    sizes,
  ),
  truth: () => 100 * tailOf(SEEN),
  happened: ({ atLeast }) =>
    i18n._('It happened in {many} fair samples.', { many: outOf(atLeast, SAMPLES) }),
};

const hypotheses = (): Task => ({
  id: 'hypotheses',
  ask: i18n._('Which pair of hypotheses fits your friend’s suspicion?'),
  ...oneOf('more', {
    more: { says: i18n._('Null: p = {fair}. Alternative: p > {fair}.', sizes) },
    swapped: {
      says: i18n._('Null: p > {fair}. Alternative: p = {fair}.', sizes),
      reply: i18n._(
        'The null hypothesis says that nothing is wrong. The suspicion is the alternative.',
      ),
    },
    sample: {
      says: i18n._('Null: p = {share}. Alternative: p > {share}.', sizes),
      reply: i18n._(
        '{share} comes from the sample. Hypotheses are about the shoe, and are chosen before you look.',
        sizes,
      ),
    },
    either: {
      says: i18n._('Null: p = {fair}. Alternative: p ≠ {fair}.', sizes),
      reply: i18n._('That would also look for too few ties. Your friend suspected only too many.'),
    },
  }),
  hint: i18n._(
    'What is p if the shoe is fair? And does your friend think that it is larger, or smaller?',
  ),
  working: [
    {
      says: i18n._(
        'The null hypothesis is that the shoe is fair. The alternative is that it makes more ties.',
      ),
      formula: `H_0: p = ${sizes.fair}; H_1: p > ${sizes.fair}`,
    },
  ],
});

const statistic = (): Task => ({
  id: 'statistic',
  ask: i18n._('Which number from a sample would best show whether p is too large?'),
  ...oneOf('ties', {
    ties: { says: i18n._('The number of ties') },
    banker: {
      says: i18n._('The number of Banker wins'),
      reply: i18n._('More ties would lower it only a little. There is a more direct number.'),
    },
    streak: {
      says: i18n._('The longest streak of ties'),
      reply: i18n._('That uses only a few of the ties, and ignores the rest.'),
    },
  }),
  hint: i18n._('p is the probability of a tie. What grows when p grows?'),
  working: [
    {
      says: i18n._(
        'Count the ties. This is your <dfn>test statistic</dfn>, X. Your friend has X = {seen}.',
        sizes,
      ),
    },
  ],
});

const expected = (): Task => ({
  id: 'expected',
  ask: i18n._('If p = {fair}, how many ties do you expect in {coups} coups, on average?', sizes),
  ...aNumber({ ...ANY_NUMBER, min: 0 }, COUPS * rounded(CHANCE.tie), [
    mistake(SEEN, i18n._('That is what your friend saw. Use p, and not the sample.')),
    mistake(rounded(CHANCE.tie), i18n._('That is for one coup. There are {coups}.', sizes)),
    mistake(10, i18n._('Do not round it. An average need not be a whole number.')),
  ]),
  hint: i18n._('Multiply the number of coups by the probability of a tie.'),
  working: [
    {
      says: i18n._('Now deal some fair samples, to see how far from this they land.'),
      formula: `np = ${COUPS} × ${sizes.fair} = ${decimal(COUPS * CHANCE.tie, 1)}`,
    },
  ],
});

const tail = (): Task => ({
  id: 'tail',
  ask: i18n._('Which fair samples look at least as suspicious as your friend’s?'),
  ...oneOf(
    'above',
    {
      below: {
        says: i18n._('Those with {seen} ties or fewer', sizes),
        reply: i18n._('Your friend suspects too many ties. Would 5 ties look suspicious to her?'),
      },
      equal: {
        says: i18n._('Those with exactly {seen} ties', sizes),
        reply: i18n._('A sample with 20 ties would look even more suspicious, so it counts too.'),
      },
      above: { says: i18n._('Those with {seen} ties or more', sizes) },
    },
    'as-given',
  ),
  hint: i18n._('Look at the alternative hypothesis. Which way does it point?'),
  working: [
    {
      says: i18n._(
        'The alternative says “more”, so take the right-hand end of the pile. That end is called a <dfn>tail</dfn>.',
      ),
    },
  ],
});

/** The table lists single counts up to this one, which stands for all the rest. */
const LAST_LISTED = SEEN + 3;
const LISTED = COUNTS.slice(SEEN - 2, LAST_LISTED + 1);
const listedChance = (ties: number): number =>
  rounded(ties === LAST_LISTED ? tailOf(ties) : exactly(ties));
const listedFrom = (least: number): number[] =>
  LISTED.filter((ties) => ties >= least).map(listedChance);
const sumFrom = (least: number): number => listedFrom(least).reduce((a, b) => a + b);
const orMore = (ties: number): string => i18n._('{ties} or more', { ties });

function chancesTable({ solved }: Seen<Ties>): Figure {
  return {
    kind: 'table',
    title: i18n._('Exact probabilities for a fair shoe'),
    note: i18n._('They come from the binomial distribution.'),
    head: [TIES, i18n._('Probability')],
    rows: LISTED.map((ties) => [
      ties === LAST_LISTED ? orMore(ties) : count(ties),
      decimal(listedChance(ties), 3),
    ]),
    lit: solved ? LISTED.flatMap((ties, row) => (ties >= SEEN ? { row, column: 0 } : [])) : [],
  };
}

const pValue = (): Task => ({
  id: 'p-value',
  ask: i18n._(
    'Use the table. What is the probability of {seen} ties or more from a fair shoe?',
    sizes,
  ),
  ...aNumber(A_CHANCE, sumFrom(SEEN), [
    mistake(listedChance(SEEN), i18n._('That is exactly {seen}. Add the rest of the tail.', sizes)),
    mistake(sumFrom(SEEN + 1), i18n._('“{seen} or more” includes {seen}.', sizes)),
    mistake(
      sumFrom(LISTED[0]),
      i18n._('You added every row. Leave out those below {seen}.', sizes),
    ),
  ]),
  hint: i18n._('Add the rows from {seen} down to the bottom of the table.', sizes),
  working: [
    {
      says: i18n._('This probability is the <dfn-p-value>p-value</dfn-p-value>.'),
      formula: `P(X ≥ ${SEEN}) = ${listedFrom(SEEN)
        .map((chance) => decimal(chance, 3))
        .join(' + ')} = ${decimal(sumFrom(SEEN), 3)}`,
    },
  ],
});

const BOUNDARIES = COUNTS.slice(10, 21);

function tailsTable({ solved }: Seen<Ties>): Figure {
  const shown = COUNTS.slice(CRITICAL - 3, CRITICAL + 3);
  return {
    kind: 'table',
    title: i18n._('Exact tails for a fair shoe'),
    note: i18n._('They come from the binomial distribution.'),
    head: [TIES, i18n._('Probability')],
    rows: shown.map((ties) => [orMore(ties), percent(tailOf(ties), 1)]),
    lit: solved ? [{ row: shown.indexOf(CRITICAL), column: 0 }] : [],
  };
}

const critical = (): Task => ({
  id: 'critical',
  ask: i18n._('What is the smallest number of ties whose tail is {level} or less?', sizes),
  ...aNumber({ ...A_COUNT, max: COUPS }, CRITICAL, [
    mistake(
      CRITICAL - 1,
      i18n._('Its tail is {tail}. That is close to {level}, but it is above it.', {
        ...sizes,
        tail: percent(tailOf(CRITICAL - 1), 1),
      }),
    ),
    mistake(
      CRITICAL + 1,
      i18n._('Its tail is small enough. But so is the tail of a smaller number.'),
    ),
  ]),
  hint: i18n._(
    'Go down the table, and stop at the first probability that is {level} or less.',
    sizes,
  ),
  working: [
    {
      says: i18n._(
        'So the <dfn-critical-region>critical region</dfn-critical-region> is {critical} ties or more.',
        sizes,
      ),
      formula: `P(X ≥ ${CRITICAL - 1}) = ${percent(tailOf(CRITICAL - 1), 1)}; P(X ≥ ${CRITICAL}) = ${percent(tailOf(CRITICAL), 1)}`,
    },
  ],
});

const conclusion = (): Task => ({
  id: 'conclusion',
  ask: i18n._('Your friend saw {seen} ties. What should you conclude?', sizes),
  ...oneOf('evidence', {
    evidence: { says: i18n._('There is evidence that this shoe makes too many ties') },
    proof: {
      says: i18n._('It is proved that this shoe makes too many ties'),
      reply: i18n._(
        'Some of your fair samples could look like this too. A test gives evidence, never proof.',
      ),
    },
    none: {
      says: i18n._('There is not enough evidence against a fair shoe'),
      reply: i18n._('Is {seen} inside the critical region, or outside it?', sizes),
    },
    inverse: {
      says: i18n._('The probability that this shoe is fair is {p}', sizes),
      reply: i18n._(
        '{p} is how often a fair shoe gives so many ties. That is not the probability that the shoe is fair.',
        sizes,
      ),
    },
  }),
  hint: i18n._('A result in the critical region is evidence against the null hypothesis.'),
  working: [
    {
      says: i18n._(
        '{seen} is in the critical region, and the p-value, {p}, is below {level}. So reject the null hypothesis.',
        sizes,
      ),
    },
  ],
});

const TASTING = { cups: 20, right: 13 };
const tasting = {
  ...TASTING,
  level: sizes.level,
  p: percent(
    chanceOf(TASTING.cups, 1 / 2, (right) => right >= TASTING.right),
    0,
  ),
};

function guessingChart({ solved }: Seen<Ties>): Figure {
  const { first, chances } = binomial(TASTING.cups, 1 / 2);
  const quantity = i18n._('Probability');
  return {
    kind: 'columns',
    title: i18n._('What guessing does'),
    note: i18n._('One bar is the probability of that many right answers.'),
    along: i18n._('Right answers'),
    columns: chances.map((_, index) => count(first + index)),
    quantity,
    shares: true,
    format: (chance) => percent(chance, 1),
    series: [{ name: quantity, colour: 'other', values: chances }],
    range: { low: 0, high: 0.2 },
    spots: solved ? [{ x: { low: TASTING.right - first - 0.5, high: TASTING.cups + 1 } }] : [],
  };
}

const taste = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'Mina says that she can tell tap water from bottled water. She tastes {cups} cups, and gets {right} right. Somebody who only guesses does at least as well {p} of the time.',
    tasting,
  ),
  ask: i18n._('What should you conclude, at the {level} level?', tasting),
  ...oneOf('open', {
    open: { says: i18n._('There is not enough evidence that she can tell') },
    can: {
      says: i18n._('There is evidence that she can tell'),
      reply: i18n._('She got more than half right. But is {p} below {level}?', tasting),
    },
    cannot: {
      says: i18n._('There is evidence that she is only guessing'),
      reply: i18n._(
        'A test never shows that the null hypothesis is true. She may have some skill, and {cups} cups were too few to show it.',
        tasting,
      ),
    },
  }),
  hint: i18n._(
    'The null hypothesis is that she guesses. Compare the p-value with {level}.',
    tasting,
  ),
  working: [
    {
      says: i18n._(
        'The p-value, {p}, is above {level}. So do not reject the null hypothesis.',
        tasting,
      ),
    },
  ],
});

function explain({ result }: Seen<Ties>): Point[] {
  return [
    {
      says: i18n._(
        'Start by supposing that the null hypothesis is true. The pile shows what luck alone does then. The number of ties has a <dfn>binomial distribution</dfn>.',
      ),
      formula: `X ∼ B(${COUPS}; ${sizes.fair})`,
      picture: pileOf(result),
    },
    {
      says: i18n._(
        'The p-value is the size of the tail, from your result outwards. Your simulation gave {share}, and the exact value is {p}.',
        {
          ...sizes,
          share: percent(atLeastIn(result, SEEN) / SAMPLES, 1),
        },
      ),
      picture: pileOf(result, SEEN),
    },
    {
      says: i18n._(
        'A fair shoe still lands in the critical region {size} of the time. So a test sometimes accuses a fair shoe. The significance level limits how often.',
        { size: percent(tailOf(CRITICAL), 1) },
      ),
      picture: pileOf(result, CRITICAL),
    },
    {
      says: i18n._(
        'A result in this part would not show that the shoe is fair. You could only say that there is not enough evidence against it.',
      ),
      picture: { ...pileOf(result), spots: [{ x: { low: -1, high: CRITICAL - 0.5 } }] },
    },
  ];
}

export const lesson = defineLesson<Ties, Found>({
  id: 'own-test',
  title: i18n._('Is that too many ties?'),
  topic: i18n._('Hypothesis tests'),
  minutes: 40,
  needsExact: true,
  coups: SAMPLES * COUPS,
  run: async (lab) =>
    countsAt(await runningCounts(lab, { outcome: 'tie', sizes: [COUPS], samples: SAMPLES }), 0),
  find: ({ result }) => ({ atLeast: atLeastIn(result, SEEN) }),
  steps: [
    {
      heading: i18n._('A suspicion'),
      text: [
        i18n._(
          'In a fair <dfn-shoe>shoe</dfn-shoe>, a <dfn-coup>coup</dfn-coup> is a tie with a probability of {fair}. Your friend suspects that one shoe makes too many ties.',
          sizes,
        ),
        i18n._('To find out, she deals {coups} new coups from it. She gets {seen} ties.', sizes),
      ],
      picture: friendsSample,
      predict: [luck],
    },
    {
      heading: i18n._('Two hypotheses'),
      text: [
        i18n._(
          'All the coups that this shoe could deal are the <dfn-population>population</dfn-population>. Its true probability of a tie is a <dfn-parameter>parameter</dfn-parameter>, p. We do not know p.',
        ),
        i18n._(
          'The <dfn-null-hypothesis>null hypothesis</dfn-null-hypothesis> says that nothing is wrong. The <dfn-alternative-hypothesis>alternative hypothesis</dfn-alternative-hypothesis> says what you suspect.',
        ),
      ],
      picture: friendsSample,
      task: hypotheses,
    },
    {
      heading: i18n._('What to count'),
      text: [i18n._('A test turns the whole <dfn-sample>sample</dfn-sample> into one number.')],
      picture: friendsSample,
      task: statistic,
    },
    {
      heading: i18n._('Suppose that the shoe is fair'),
      text: [i18n._('To judge your friend’s result, you need to know what luck alone can do.')],
      picture: ({ result, dealt }) => pileOf(result.slice(0, dealt)),
      task: expected,
      deal,
    },
    {
      heading: i18n._('Which end of the pile?'),
      text: [],
      picture: ({ result, solved }) => pileOf(result, solved ? SEEN : undefined),
      task: tail,
      compare: [luck],
    },
    {
      heading: i18n._('The exact size of the tail'),
      text: [
        i18n._(
          'Your simulation gave an estimate, and your neighbour’s will differ. Mathematics gives one answer for everybody.',
        ),
      ],
      picture: chancesTable,
      task: pValue,
      says: ({ result }) =>
        i18n._('Your simulation gave {share}.', {
          share: decimal(atLeastIn(result, SEEN) / SAMPLES, 3),
        }),
    },
    {
      heading: i18n._('How many ties are too many?'),
      text: [
        i18n._(
          'To accuse a shoe is to say that it is not fair. Move the slider to choose how many ties make you accuse. How often would you accuse a fair shoe?',
        ),
      ],
      picture: ({ result, dial }) => pileOf(result, dial),
      dial: {
        id: 'line',
        label: i18n._('Accuse from'),
        values: BOUNDARIES,
        initial: 12,
        inWords: orMore,
      },
      says: ({ result, dial }) =>
        i18n._('You would accuse {many} fair samples.', {
          many: outOf(atLeastIn(result, dial), SAMPLES),
        }),
    },
    {
      heading: i18n._('A rule for deciding'),
      text: [
        i18n._(
          'A common rule is to accuse at most {level} of fair shoes. That limit is the <dfn-significance-level>significance level</dfn-significance-level>.',
          sizes,
        ),
      ],
      picture: tailsTable,
      task: critical,
    },
    {
      heading: i18n._('Decide'),
      text: [],
      picture: ({ result }) => pileOf(result, CRITICAL),
      task: conclusion,
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => pileOf(result, CRITICAL),
      write: {
        id: 'report',
        kind: 'text',
        ask: i18n._(
          'Write to your friend. What did the test show about her shoe, and how sure can she be?',
        ),
        model: i18n._(
          'A fair shoe gives {seen} ties or more only {p} of the time, which is below {level}. So there is evidence that your shoe makes too many ties. It is not proof: you may have had a rare sample.',
          sizes,
        ),
      },
    },
    { heading: i18n._('How a test works'), text: [], explain },
    { heading: i18n._('A taste test'), text: [], picture: guessingChart, task: taste },
  ],
  takeaway: i18n._(
    'A test asks how often luck alone would give a result like yours. If the answer is “seldom”, you have evidence, not proof.',
  ),
  further: {
    view: 'samples',
    settings: { of: 'tie-share', size: COUPS, samples: SAMPLES, 'at-least': SEEN / COUPS },
  },
  paper: {
    deck: [
      i18n._(
        'A friend says that she can tell a card’s colour without looking. She gets 15 of 20 right. Could guessing do that?',
      ),
      i18n._(
        'Shuffle one deck. Guess red or black, and then turn a card. Put it back, and shuffle. Count your right guesses in 20 tries.',
      ),
      i18n._('Mark a dot for each student’s count. What share of the dots are at 15 or more?'),
    ],
    blanks: [
      {
        caption: i18n._('What guessing does'),
        blank: {
          kind: 'axes',
          x: {
            title: i18n._('Right answers'),
            ticks: COUNTS.slice(2, 19).map((right) => count(right)),
          },
          y: { title: i18n._('How many'), ticks: [0, 2, 4, 6, 8, 10].map((many) => count(many)) },
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('State a null and an alternative hypothesis about a parameter.'),
      i18n._('Find a p-value by simulation and from a table, and find a critical region.'),
      i18n._('Write a conclusion in context that claims no more than the test shows.'),
    ],
    standards: [
      cite(
        'A-level Mathematics O1, O2',
        i18n._(
          'Students carry out a one-tailed binomial test, with its p-value and critical region, and conclude in context.',
        ),
      ),
      cite(
        'Common Core HSS-IC.A.1, HSS-IC.A.2',
        i18n._('Students use a simulation to judge whether a result is consistent with a model.'),
      ),
    ],
    misconception: i18n._(
      'That a p-value is the probability that the null hypothesis is true, or that a test can prove something.',
    ),
    tips: [
      i18n._(
        'Collect the simulated p-values on the board. They scatter around {p}, which is why the decision uses the exact table.',
        sizes,
      ),
      i18n._(
        'Ask why the friend had to deal new coups. A suspicion that came from the same sample would call for both tails, at least.',
      ),
    ],
    exact: () =>
      [CRITICAL - 1, SEEN].map((ties): [string, string] => [
        i18n._('Chance of {ties} ties or more in {coups} coups', { ties, coups: COUPS }),
        percent(tailOf(ties)),
      ]),
    key: (samples) => [
      keyShare(`${SEEN} ties or more`, orMore(SEEN), atLeastIn(samples, SEEN), SAMPLES),
    ],
  },
});
