import { type Betting, planFor, playBettors } from '../../experiments/bettors.ts';
import { expectationOf } from '../../experiments/expectation.ts';
import { CHANCE, edgeIn, FAIR, once, resultsOf } from '../../experiments/game.ts';
import { howMany, sumOf } from '../../experiments/running-counts.ts';
import type { TableDiagram } from '../../questions/diagram.ts';
import {
  aNumber,
  ANY_NUMBER,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import { USUAL_PAY } from '../../rules/bets.ts';
import { type Outcome, OUTCOME_NAMES, OUTCOMES } from '../../rules/coup.ts';
import type { Chances } from '../../systems/chances.ts';
import { flatOdds } from '../../systems/flat.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, figure, percent, signed } from '../../text/numbers.ts';
import { commaList, paragraph } from '../../text/punctuation.ts';
import { type Columns, type Figure, type Histogram, withLit } from '../figures.ts';
import { type Deal, defineLesson, type Point, type Prediction, type Seen } from '../lesson.ts';
import { cite, coupsText, inHeading, keyShare, outOf, PERCENTAGE } from '../wording.ts';

const BETTORS = 2000;
const STAYS = { short: 100, long: 10_000 };
const STOPS = [STAYS.short, 300, 1000, 3000, STAYS.long];
const BETTING: Betting = {
  system: { side: 'banker', staking: 'flat' },
  limits: { unit: 1 },
  stops: STOPS,
};
const ORDERS = OUTCOMES.flatMap((best) =>
  OUTCOMES.filter((second) => second !== best).map((second) => [
    ...new Set([best, second, ...OUTCOMES]),
  ]),
);

/** For each of `STOPS`, every bettor's result. */
type Nets = number[][];
type Stay = keyof typeof STAYS;
/** Bettors ahead after each stay, and the place of the bets' order in `ORDERS`. */
type Found = Record<Stay | 'order', number>;

/** For sums by hand. With only two places, Player would seem a better bet than Banker. */
const rounded = (outcome: Outcome): number => Number(CHANCE[outcome].toFixed(3));
const ROUNDED: Chances = {
  ...CHANCE,
  banker: rounded('banker'),
  player: rounded('player'),
  tie: rounded('tie'),
};

const valueOf = (bet: Outcome, chances = ROUNDED): number => expectationOf(bet, chances).total;
const RANKING = [...OUTCOMES].sort((a, b) => valueOf(b, CHANCE) - valueOf(a, CHANCE)).join('-');
const inOrder = (bets: readonly Outcome[]): string =>
  commaList(bets.map((bet) => OUTCOME_NAMES[bet]));
const netsAfter = (nets: Nets, coups: number): number[] => nets[STOPS.indexOf(coups)];
const ahead = (nets: Nets, coups: number): number =>
  howMany(netsAfter(nets, coups), (net) => net > 0);
const luckIn = (coups: number): number => edgeIn(FAIR, 'banker').exact.sd * Math.sqrt(coups);
const chanceAhead = once(
  (stay: Stay) => flatOdds(planFor(BETTING), CHANCE, [STAYS[stay]])?.ahead ?? NaN,
);

const sizes = {
  bettors: count(BETTORS),
  short: count(STAYS.short),
  long: count(STAYS.long),
  pays: figure(1 - USUAL_PAY.commission / 100),
  commission: percent(USUAL_PAY.commission / 100, 0),
  value: figure(valueOf('banker')),
};

const RESULT = i18n._('Result');
const PROBABILITY = i18n._('Probability');
const EXPECTED_VALUE = i18n._('Expected value');
const POINTS = i18n._('Points won or lost');
const betOn = (bet: Outcome): string => i18n._('Bet on {bet}', { bet: OUTCOME_NAMES[bet] });
const gainText = (pay: number): string => (pay > 0 ? `+${figure(pay)}` : figure(pay));

/** A bet's products, added up: 0.95 × 0.459 − 1 × 0.446. */
function sumFor(bet: Outcome): string {
  const { rows, total } = expectationOf(bet, ROUNDED);
  const wins = rows.filter(({ pay }) => pay > 0);
  const losing = sumOf(rows.filter(({ pay }) => pay < 0).map(({ chance }) => chance));
  return `${figure(wins[0].pay)} × ${figure(wins[0].chance)} − 1 × ${figure(losing)} = {${figure(total)}}`;
}

function payTable(lit: TableDiagram['lit'] = []): Extract<Figure, TableDiagram> {
  return {
    kind: 'table',
    title: i18n._('What a bet of 1 point gains'),
    note: i18n._('Each row is a bet. Each column is a result of the coup.'),
    head: ['', ...OUTCOMES.map((result) => OUTCOME_NAMES[result])],
    rows: [
      [PROBABILITY, ...OUTCOMES.map((result) => figure(ROUNDED[result]))],
      ...OUTCOMES.map(
        (bet) =>
          [
            betOn(bet),
            ...expectationOf(bet, ROUNDED).rows.map(({ pay }) => gainText(pay)),
          ] as const,
      ),
    ],
    lit,
  };
}

/** While exact values are hidden, it goes without its first row, which has the probabilities. */
function firstTable({ theory }: Seen<Nets>): Figure {
  const table = payTable();
  return theory ? table : { ...table, rows: table.rows.slice(1) };
}

const valuesChart = (): Columns => ({
  kind: 'columns',
  title: i18n._('The three bets'),
  note: i18n._('One bar is the expected value of a bet of 1 point.'),
  along: i18n._('Bet'),
  columns: OUTCOMES.map((bet) => OUTCOME_NAMES[bet]),
  quantity: EXPECTED_VALUE,
  format: (value) => signed(value, 3),
  series: [
    {
      name: EXPECTED_VALUE,
      colour: 'other',
      colours: OUTCOMES,
      values: OUTCOMES.map((bet) => valueOf(bet)),
    },
  ],
  range: { low: 0, high: 0 },
});

/** The axis suits a stay of `longest` coups. */
function pileOf(nets: Nets, coups: number, dealt = BETTORS, longest = coups): Histogram {
  const reach = 4 * Math.sqrt(longest);
  const values = netsAfter(nets, coups).slice(0, dealt);
  return {
    kind: 'histogram',
    title: i18n._('After {coups} coups', { coups: count(coups) }),
    note: i18n._('Each bettor goes on the pile for their result. Those in the lit part are ahead.'),
    quantity: POINTS,
    piles: [{ name: i18n._('Bettors'), colour: 'banker', values }],
    rules: [{ value: 0, label: i18n._('Ahead →') }],
    // Results come in clumps about a point apart, and narrower bars would show a comb.
    range: { low: -reach, high: reach },
    spots: [{ x: { low: 0, high: Infinity } }],
  };
}

function dealOf(stay: Stay): Deal<Nets> {
  return {
    id: `${stay}-stay`,
    first: i18n._('Follow one bettor'),
    stops: [1, 10, 100, BETTORS],
    counted: (n) => i18n._('{n, plural, one {# bettor} other {# bettors}}', { n }),
    open: ({ result, seed }, index) => ({
      ...(stay === 'short' && withLit(resultsOf(seed, index + 1, STAYS.short), 'banker')),
      text: paragraph(
        ...[...new Set<Stay>(['short', stay])].map((each) =>
          i18n._('After {coups} coups this bettor stood at {net} points.', {
            coups: sizes[each],
            net: signed(netsAfter(result, STAYS[each])[index], 2),
          }),
        ),
      ),
    }),
  };
}

const averageText = (nets: Nets, coups: number): string =>
  i18n._('The average result was {net} points.', {
    net: signed(sumOf(netsAfter(nets, coups)) / BETTORS, 1),
  });

const aheadText = (many: number, coups: number): string =>
  i18n._('{many} were ahead after {coups} coups.', {
    many: outOf(many, BETTORS),
    coups: count(coups),
  });

const ranking: Prediction<Found> = {
  id: 'ranking',
  kind: 'choice',
  ask: i18n._('Rank the three bets, from best for you to worst.'),
  options: Object.fromEntries(ORDERS.map((order) => [order.join('-'), inOrder(order)])),
  truth: () => RANKING,
  happened: ({ order }) =>
    i18n._('From best to worst: {bets}. All three lose, and the top two are very close.', {
      bets: inOrder(ORDERS[order] ?? []),
    }),
};

function aheadPrediction(stay: Stay, ask: string): Prediction<Found> {
  return {
    ...PERCENTAGE,
    id: stay,
    ask,
    truth: () => 100 * chanceAhead(stay),
    happened: (found) => aheadText(found[stay], STAYS[stay]),
  };
}

const short = aheadPrediction(
  'short',
  i18n._(
    'A crowd of people each bet 1 point on Banker, {short} times. What percentage finish ahead?',
    sizes,
  ),
);
const long = aheadPrediction(
  'long',
  i18n._('What percentage of Banker bettors are ahead after {long} coups?', sizes),
);

const A_LOSS = i18n._('A loss is negative. Keep its minus sign.');
/** Products that were rounded to three places still add up to the answer. */
const A_VALUE = { ...ANY_NUMBER, within: 0.0005 };

function bankerValue(): Task {
  const { rows, total } = expectationOf('banker', ROUNDED);
  const commission = i18n._('A win pays {pays}, and not 1.', sizes);
  return {
    id: 'banker-value',
    ask: i18n._('Multiply each gain by its probability. Then add. Keep 3 decimal places or more.'),
    ...fillIn({
      kind: 'table',
      head: [RESULT, i18n._('Gain'), PROBABILITY, i18n._('Gain × probability')],
      rows: [
        ...rows.map(
          ({ result, pay, chance, part }) =>
            [
              OUTCOME_NAMES[result],
              gainText(pay),
              figure(chance),
              blank(A_VALUE, part, [
                pay === 0
                  ? mistake(chance, i18n._('On a tie you gain nothing, and lose nothing.'))
                  : mistake(chance, pay > 0 ? commission : A_LOSS),
              ]),
            ] as const,
        ),
        [
          i18n._('In all'),
          '',
          count(1),
          blank(A_VALUE, total, [
            mistake(-total, i18n._('Which is larger, the gain or the loss? Check the sign.')),
            mistake(ROUNDED.banker - ROUNDED.player, commission),
            mistake(sumOf(rows.map(({ part }) => Math.abs(part))), A_LOSS),
          ]),
        ],
      ],
      total: true,
    }),
    hint: i18n._('The first row is {pays} × {chance}. The second row is negative.', {
      ...sizes,
      chance: figure(ROUNDED.banker),
    }),
    working: [
      {
        says: i18n._('On average, each bet on Banker loses about {cost} points.', {
          cost: decimal(-total, 2),
        }),
        formula: sumFor('banker'),
      },
    ],
  };
}

const otherValues = (): Task => ({
  id: 'other-values',
  ask: i18n._('Find the expected value of each of the other bets.'),
  ...fillIn({
    kind: 'table',
    head: [i18n._('Bet'), EXPECTED_VALUE],
    rows: [
      [
        OUTCOME_NAMES.player,
        blank(A_VALUE, valueOf('player'), [
          mistake(
            -valueOf('player'),
            i18n._('Which is larger, the gain or the loss? Check the sign.'),
          ),
          mistake(
            valueOf('player') - ROUNDED.tie,
            i18n._('On a tie you gain nothing, and lose nothing.'),
          ),
        ]),
      ],
      [
        OUTCOME_NAMES.tie,
        blank(A_VALUE, valueOf('tie'), [
          ...[0, ROUNDED.banker, ROUNDED.player].map((losing) =>
            mistake(
              USUAL_PAY.tiePays * ROUNDED.tie - losing,
              i18n._('This bet loses when Banker wins, and also when Player wins.'),
            ),
          ),
          mistake(-valueOf('tie'), A_LOSS),
        ]),
      ],
    ],
  }),
  hint: i18n._('Go along the bet’s row. Multiply each gain by the probability above it, and add.'),
  working: (['player', 'tie'] as const).map((bet) => ({ says: betOn(bet), formula: sumFor(bet) })),
});

const longTotal = (): Task => ({
  id: 'long-total',
  story: i18n._('One bet on Banker has an expected value of {value} points.', sizes),
  ask: i18n._('What is the expected value of {long} such bets together?', sizes),
  ...aNumber({ ...ANY_NUMBER, within: 0.5 }, STAYS.long * valueOf('banker'), [
    mistake(-STAYS.long * valueOf('banker'), A_LOSS),
    mistake(0, i18n._('The small losses do not cancel. Every bet adds one more.')),
  ]),
  hint: i18n._('Multiply the expected value of one bet by the number of bets.'),
  working: [
    {
      says: i18n._('The probabilities were rounded, so this is an estimate. Now test it.'),
      formula: `${sizes.long} × (${sizes.value}) = {${figure(STAYS.long * valueOf('banker'))}}`,
    },
  ],
});

const PHONE = { price: 60, repair: 300, breaks: 0.1 };

function phoneTree({ solved }: Seen<Nets>): Figure {
  const { price, repair, breaks } = PHONE;
  const gain = (back: number): string => (solved ? gainText(back - price) : '?');
  return {
    kind: 'tree',
    title: i18n._('One year with insurance'),
    note: i18n._('Each branch shows its probability.'),
    ends: i18n._('Gain'),
    twigs: [
      { label: i18n._('It breaks'), chance: figure(breaks), end: gain(repair) },
      { label: i18n._('It does not break'), chance: figure(1 - breaks), end: gain(0) },
    ],
  };
}

function insurance(): Task {
  const { price, repair, breaks } = PHONE;
  return {
    id: 'transfer',
    story: i18n._(
      'Insurance for your phone costs $60 a year. There is a 1 in 10 chance that you will break the phone this year. If you do, the insurer pays for a $300 repair.',
    ),
    ask: i18n._('What is the expected value of buying the insurance?'),
    ...oneOf('small', {
      gain: {
        says: i18n._('A gain of $240'),
        reply: i18n._(
          'That is what happens in the one year in ten when the phone breaks. The other nine count too.',
        ),
      },
      small: { says: i18n._('A loss of $30') },
      whole: {
        says: i18n._('A loss of $60'),
        reply: i18n._(
          'That is the most likely result. But one year in ten you get $300 back, and the average has to include it.',
        ),
      },
    }),
    hint: i18n._('Find your gain or loss on each branch. You pay for the insurance on both.'),
    working: [
      {
        says: i18n._(
          'The insurer has an edge, like the casino. Insurance can still be wise, if you could not pay for the repair yourself.',
        ),
        formula: `${repair - price} × ${figure(breaks)} − ${price} × ${figure(1 - breaks)} = {${figure(repair * breaks - price)}}`,
      },
    ],
  };
}

function explain({ result }: Seen<Nets>): Point[] {
  const after = (stay: Stay): Record<string, string> => ({
    coups: sizes[stay],
    cost: decimal(-STAYS[stay] * valueOf('banker', CHANCE), stay === 'short' ? 2 : 0),
    luck: decimal(luckIn(STAYS[stay]), stay === 'short' ? 1 : 0),
    ahead: percent(chanceAhead(stay), 0),
  });
  return [
    {
      says: i18n._(
        'Banker wins more often than it loses. But each win is smaller than each loss, and that matters more.',
      ),
      formula: sumFor('banker'),
      picture: payTable([0, 1].map((column) => ({ row: 1, column }))),
    },
    {
      says: i18n._(
        'The average loss for each point that you stake is the <dfn-edge>edge</dfn-edge>. With exact probabilities it is {banker} on Banker, {player} on Player, and {tie} on Tie.',
        Object.fromEntries(OUTCOMES.map((bet) => [bet, percent(-valueOf(bet, CHANCE))])),
      ),
      picture: valuesChart(),
    },
    {
      says: i18n._(
        'In {coups} coups the edge costs {cost} points, and luck typically adds or takes {luck}. Luck is much larger, so {ahead} of bettors are ahead.',
        after('short'),
      ),
      picture: pileOf(result, STAYS.short),
    },
    {
      says: i18n._(
        'In {coups} coups the edge costs 100 times as much: {cost} points. Luck grows only 10 times, to {luck}. Now only {ahead} are ahead.',
        after('long'),
      ),
      picture: pileOf(result, STAYS.long),
    },
  ];
}

export const lesson = defineLesson<Nets, Found>({
  id: 'win-and-lose',
  title: i18n._('What is a bet worth?'),
  topic: i18n._('Expected value'),
  minutes: 20,
  aboutBets: true,
  coups: BETTORS * STAYS.long,
  run: (lab) => playBettors(lab, BETTING, BETTORS),
  find: ({ result }) => ({
    order: ORDERS.findIndex((order) => order.join('-') === RANKING),
    short: ahead(result, STAYS.short),
    long: ahead(result, STAYS.long),
  }),
  steps: [
    {
      heading: i18n._('The three bets'),
      text: [
        i18n._(
          'You can bet 1 point on any result of a <dfn-coup>coup</dfn-coup>. Banker wins most often, but the casino keeps a <dfn-commission>commission</dfn-commission> of {commission} from those wins. You are <dfn>ahead</dfn> if you have won more points than you have lost.',
          sizes,
        ),
      ],
      picture: firstTable,
      predict: [ranking, short, long],
    },
    {
      heading: i18n._('One point on Banker'),
      text: [
        i18n._(
          'A bet’s <dfn-expected-value>expected value</dfn-expected-value> is its mean gain in the long run. A loss counts as a negative gain.',
        ),
      ],
      needsExact: true,
      task: bankerValue,
    },
    {
      heading: i18n._('The other two bets'),
      text: [],
      picture: ({ solved }) => (solved ? valuesChart() : payTable()),
      needsExact: true,
      task: otherValues,
      compare: [ranking],
    },
    {
      heading: i18n._('A short stay'),
      text: [
        i18n._(
          'An average does not tell you what happens to one person. Each bettor here bets 1 point on Banker, {short} times, with cards of their own.',
          sizes,
        ),
      ],
      picture: ({ result, dealt }) => pileOf(result, STAYS.short, dealt),
      deal: dealOf('short'),
      says: ({ result }) => averageText(result, STAYS.short),
      compare: [short],
    },
    {
      heading: i18n._('A long stay'),
      text: [i18n._('The same people go on to {long} coups. The scale is now wider.', sizes)],
      picture: ({ result, dealt }) => pileOf(result, STAYS.long, dealt),
      needsExact: true,
      task: longTotal,
      deal: dealOf('long'),
      says: ({ result }) => averageText(result, STAYS.long),
      compare: [long],
    },
    {
      heading: i18n._('Change the stay'),
      text: [i18n._('The pile changes in two ways as the stay gets longer. Find both.')],
      picture: ({ result, dial }) => pileOf(result, dial, BETTORS, STAYS.long),
      dial: {
        id: 'stay',
        label: i18n._('Length of the stay'),
        values: STOPS,
        initial: STAYS.short,
        inWords: coupsText,
      },
      says: ({ result, dial }) =>
        paragraph(averageText(result, dial), aheadText(ahead(result, dial), dial)),
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => pileOf(result, STAYS.short),
      write: {
        id: 'friend',
        kind: 'text',
        ask: i18n._(
          'A friend played {short} coups, finished ahead, and says that this proves Banker is a winning bet. What do you say?',
          sizes,
        ),
        model: i18n._(
          'Nearly half of all bettors are ahead after {short} coups, by luck alone. The bet loses on average, and the longer people play, the fewer of them are ahead.',
          sizes,
        ),
      },
    },
    { heading: i18n._('You can win more often, and still lose'), text: [], explain },
    { heading: i18n._('Insuring a phone'), text: [], picture: phoneTree, task: insurance },
  ],
  retired: [
    {
      id: 'total',
      kind: 'number',
      ask: i18n._('Add up the last column. What is the total for {short} bets on Banker?', sizes),
      min: -100,
      max: 100,
      unit: i18n._('points'),
    },
  ],
  takeaway: i18n._(
    'Judge a bet by how often it wins and by how much. A small edge decides everything in the end.',
  ),
  further: {
    view: 'samples',
    settings: { of: 'banker', size: STAYS.short, samples: BETTORS, 'at-least': 0 },
  },
  paper: {
    deck: [
      i18n._(
        'Shuffle one deck, and cut it. A card from 2 to 10 wins you 1 point. An ace or a picture card loses you 3 points.',
      ),
      i18n._('Play 20 times, with the whole deck each time. Tally your wins and your losses.'),
      i18n._('Work out the expected value of one game. Compare it with the mean for your class.'),
    ],
    blanks: [
      {
        caption: i18n._('Your tally'),
        blank: {
          kind: 'table',
          head: [i18n._('Gain'), i18n._('Tally'), PROBABILITY, i18n._('Gain × probability')],
          rows: [gainText(1), gainText(-3), i18n._('In all')].map((name) => [name, '', '', '']),
          total: true,
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Work out an expected value from chances and payouts.'),
      i18n._('Tell the chance of winning a bet from its value.'),
      i18n._('Explain why the share of people ahead falls as play goes on.'),
    ],
    standards: [
      cite(
        'Common Core HSS-MD.B.5',
        i18n._('Students find the expected values of three bets, and compare them.'),
      ),
    ],
    misconception: i18n._(
      'That a bet which wins more often than it loses must be profitable, and that having finished ahead shows a bet to be good.',
    ),
    tips: [
      i18n._(
        'Have everyone open bettor 1 after {short} coups and stand if ahead. Repeat after {long}. A lucky result should always be seen among everybody’s.',
        sizes,
      ),
      i18n._('Ask what commission would make Banker a fair bet.'),
    ],
    exact: () => [
      ...OUTCOMES.map((bet): [string, string] => [
        i18n._('Total for {short} bets on {bet}', { ...sizes, bet: OUTCOME_NAMES[bet] }),
        signed(STAYS.short * valueOf(bet, CHANCE), 3),
      ]),
      ...(['short', 'long'] as const).map((stay): [string, string] => [
        i18n._('Ahead after {coups} coups', { coups: sizes[stay] }),
        percent(chanceAhead(stay), 1),
      ]),
      [
        i18n._('Commission that would make Banker fair'),
        percent(1 - CHANCE.player / CHANCE.banker),
      ],
    ],
    key: (nets) =>
      Object.values(STAYS).map((coups) =>
        keyShare(
          `Ahead after ${inHeading(coups)}`,
          i18n._('Ahead after {coups} coups', { coups: count(coups) }),
          ahead(nets, coups),
          BETTORS,
        ),
      ),
  },
});
