import { type Betting, planFor, playBettors } from '../../experiments/bettors.ts';
import { BANKER_IF_DECIDED, resultsOf } from '../../experiments/game.ts';
import { howMany, sumOf } from '../../experiments/running-counts.ts';
import { chanceOf } from '../../experiments/significance.ts';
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
import { BATCH_COUPS } from '../../rules/game.ts';
import { playResults } from '../../systems/play.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, figure, percent, signed } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import type { Columns, Crowd, Figure, Lines } from '../figures.ts';
import { type Deal, defineLesson, type Point, type Prediction, type Seen } from '../lesson.ts';
import { cite, keyFigure, keyShare, outOf, PERCENTAGE } from '../wording.ts';

const ATTEMPTS = 10_000;
const FEW = 100;
const LOSSES = 6;
/** The first pictures show so many bets. */
const EXAMPLE_BETS = 3;
const MOST_BETS = 12;

/** Each attempt's result. */
type Nets = number[];
type Found = { successes: number; total: number };

const pointsFor = (bets: number): number => 2 ** bets - 1;
const BANKROLL = pointsFor(LOSSES);
const STAKES = Array.from({ length: LOSSES }, (_, lost) => 2 ** lost);
/** An attempt is over after six decided coups, so it never needs all of these. */
const BETTING: Betting = {
  system: { side: 'player', staking: 'martingale' },
  limits: { unit: 1, bankroll: BANKROLL, target: 1 },
  stops: [BATCH_COUPS],
};
const FAILURE = BANKER_IF_DECIDED ** LOSSES;
/** For sums by hand: the chances of losing one bet, and of losing them all. */
const LOSING = Number(BANKER_IF_DECIDED.toFixed(3));
const FAILING = Number((LOSING ** LOSSES).toFixed(3));

const valueOf = (failure: number, bankroll = BANKROLL): number => 1 - failure - bankroll * failure;
const successes = (nets: Nets): number => howMany(nets, (net) => net > 0);
const chanceOfProfit = (): number =>
  chanceOf(ATTEMPTS, FAILURE, (failed) => ATTEMPTS - failed > BANKROLL * failed);

const sizes = {
  attempts: count(ATTEMPTS),
  bankroll: BANKROLL,
  losses: LOSSES,
  even: BANKROLL + 1,
  losing: figure(LOSING),
};
const ATTEMPTS_SO_FAR = i18n._('Attempts so far');
const TOTAL_POINTS = i18n._('Total points');
const EXPECTED_VALUE = i18n._('Expected value');
const STAKE = i18n._('Stake');
const RESULT = i18n._('Result');
const SUCCESS = i18n._('Success');
const FAILED = i18n._('Failure');

function example(): Figure {
  const { steps } = playResults(planFor(BETTING), ['banker', 'banker', 'player']);
  return {
    kind: 'table',
    title: i18n._('One attempt'),
    note: i18n._('Here Player loses twice, and then wins. After a tie, you bet the same again.'),
    head: [i18n._('Bet'), STAKE, i18n._('Gain'), TOTAL_POINTS],
    rows: steps.map(({ stake, gain, net }, bet) => [
      count(bet + 1),
      count(stake),
      signed(gain, 0),
      signed(net, 0),
    ]),
    lit: [{ row: steps.length - 1, column: 2 }],
  };
}

function stakesChart({ solved }: Seen<Nets>): Columns {
  const values = solved ? STAKES : STAKES.slice(0, EXAMPLE_BETS);
  return {
    kind: 'columns',
    title: i18n._('The stakes, while you keep losing'),
    note: i18n._('One bar is one bet.'),
    along: i18n._('Bet'),
    // More places than bets, so that the axis does not give the answer.
    columns: Array.from({ length: LOSSES + 2 }, (_, bet) => count(bet + 1)),
    quantity: STAKE,
    format: count,
    series: [{ name: STAKE, colour: 'player', values }],
    range: { low: 0, high: BANKROLL },
  };
}

function crowdOf(nets: Nets, dealt: number): Crowd {
  return {
    kind: 'crowd',
    title: i18n._('Every attempt'),
    note: i18n._(
      'One dot is one attempt that won 1 point. A cross is one that lost all {bankroll}.',
      sizes,
    ),
    along: ATTEMPTS_SO_FAR,
    room: Math.max(FEW, dealt),
    colour: 'player',
    crossed: nets.slice(0, dealt).map((net) => net < 0),
  };
}

function runningTotal(nets: Nets, dealt: number): Lines {
  let total = 0;
  const xs = Array.from({ length: Math.max(10, dealt) }, (_, index) => index + 1);
  return {
    kind: 'lines',
    title: i18n._('The total so far'),
    note: i18n._(
      'One step along the line is one attempt: up 1 for a success, and down {bankroll} for a failure.',
      sizes,
    ),
    along: ATTEMPTS_SO_FAR,
    xs,
    milestones: xs.filter((attempts) => attempts % Math.ceil(xs.length / 10) === 0),
    quantity: TOTAL_POINTS,
    format: (points) => signed(points, 0),
    range: { low: -10, high: 10 },
    rules: [{ value: 0, label: i18n._('No gain, no loss') }],
    colour: 'player',
    lines: [nets.slice(0, dealt).map((net) => (total += net))],
  };
}

function balanceChart(bets: number, losing = LOSING): Columns {
  const failure = losing ** bets;
  const bankroll = pointsFor(bets);
  const quantity = i18n._('Gain × probability');
  return {
    kind: 'columns',
    title: i18n._('An attempt with {n, plural, one {# point} other {# points}}', { n: bankroll }),
    note: i18n._('The first two bars add up to the third.'),
    along: RESULT,
    columns: [SUCCESS, FAILED, EXPECTED_VALUE],
    quantity,
    format: (part) => signed(part, 3),
    series: [
      {
        name: quantity,
        colour: 'other',
        colours: ['player', 'amber', 'other'],
        values: [1 - failure, -bankroll * failure, valueOf(failure, bankroll)],
      },
    ],
    range: { low: -1.2, high: 1 },
  };
}

const attemptsDeal: Deal<Nets> = {
  id: 'attempts',
  first: i18n._('Make one attempt'),
  stops: [1, 10, FEW, ATTEMPTS],
  counted: (n) => i18n._('{n, plural, one {# attempt} other {# attempts}}', { n }),
  open: ({ seed }, index) => {
    const steps = playResults(planFor(BETTING), resultsOf(seed, index + 1)).steps.filter(
      ({ on }) => on,
    );
    const bets = steps.map(({ stake, gain }) => {
      if (gain === 0) return i18n._('Staked {stake} and tied.', { stake });
      return gain > 0
        ? i18n._('Staked {stake} and won.', { stake })
        : i18n._('Staked {stake} and lost.', { stake });
    });
    const net = signed(steps[steps.length - 1].net, 0);
    return {
      text: paragraph(...bets, i18n._('Result: {net}.', { net })),
      results: steps.map(({ result }) => result),
    };
  },
};

const totalDeal: Deal<Nets> = {
  ...attemptsDeal,
  id: 'running-total',
  first: i18n._('Add the first attempt'),
  stops: [1, 10, FEW, 1000, ATTEMPTS],
};

const success: Prediction<Found> = {
  ...PERCENTAGE,
  id: 'success',
  ask: i18n._('What percentage of attempts will end 1 point ahead?'),
  truth: () => 100 * (1 - FAILURE),
  happened: (found, answers) =>
    paragraph(
      i18n._('{many} succeeded.', { many: outOf(found.successes, ATTEMPTS) }),
      Number(answers.success) === 100 &&
        i18n._('100% would mean that it cannot fail. It can, because your points can run out.'),
    ),
};

const average: Prediction<Found> = {
  id: 'average',
  kind: 'choice',
  ask: i18n._('Over a great many attempts, what will the average result be?'),
  options: {
    one: i18n._('A gain of nearly 1 point'),
    gain: i18n._('A small gain'),
    zero: i18n._('Exactly zero'),
    loss: i18n._('A loss'),
  },
  truth: () => 'loss',
  happened: ({ total }) =>
    paragraph(
      i18n._('The total was {total} points: an average of {average} for each attempt.', {
        total: signed(total, 0),
        average: signed(total / ATTEMPTS, 3),
      }),
      total > 0 && i18n._('That was luck. Most people who make so many attempts lose.'),
    ),
};

const betsPossible = (): Task => ({
  id: 'bets-possible',
  ask: i18n._('How many losses in a row take all of your {bankroll} points?', sizes),
  ...aNumber(A_COUNT, LOSSES, [
    mistake(BANKROLL, i18n._('That would be so if every stake were 1. The stakes double.')),
    mistake(LOSSES + 1, i18n._('Add up the stakes. You have to pay for all of them.')),
    mistake(LOSSES - 1, i18n._('Add up the stakes. You still have some points left.')),
  ]),
  hint: i18n._('Go on with 1 + 2 + 4, until the sum is {bankroll}.', sizes),
  working: [
    {
      says: i18n._('An attempt fails only if you lose {losses} bets in a row.', sizes),
      formula: `${STAKES.join(' + ')} = ${BANKROLL}`,
    },
  ],
});

const failureChance = (): Task => ({
  id: 'failure',
  ask: i18n._(
    'What is the probability of {losses} losses in a row? Round to 3 decimal places.',
    sizes,
  ),
  ...aNumber(A_CHANCE, LOSING ** LOSSES, [
    mistake(1 / 2 ** LOSSES, i18n._('That is for a fair coin. Use {losing}.', sizes)),
    mistake(LOSING / LOSSES, i18n._('Do not divide. Multiply one probability for each loss.')),
    mistake(LOSING ** (LOSSES - 1), i18n._('That is one loss too few.')),
    mistake((1 - LOSING) ** LOSSES, i18n._('That is for wins in a row. Use {losing}.', sizes)),
    mistake(1 - LOSING ** LOSSES, i18n._('That is the probability that it does not happen.')),
  ]),
  hint: i18n._('Two losses in a row have a probability of {losing} × {losing}.', sizes),
  working: [
    {
      says: i18n._('So expect about {failures} failures in {attempts} attempts. Now test it.', {
        ...sizes,
        failures: count(ATTEMPTS * FAILING),
      }),
      formula: `${sizes.losing}^${LOSSES} ≈ ${figure(FAILING)}`,
    },
  ],
});

function attemptValue(): Task {
  const part = { ...ANY_NUMBER, within: 0.0005 };
  const loss = BANKROLL * FAILING;
  const keepSign = i18n._('A loss is negative. Keep its minus sign.');
  return {
    id: 'attempt-value',
    ask: i18n._('Multiply each gain by its probability. Then add. Keep 3 decimal places or more.'),
    ...fillIn({
      kind: 'table',
      head: [RESULT, i18n._('Gain'), i18n._('Probability'), i18n._('Gain × probability')],
      rows: [
        [SUCCESS, signed(1, 0), figure(1 - FAILING), blank(part, 1 - FAILING)],
        [
          FAILED,
          signed(-BANKROLL, 0),
          figure(FAILING),
          blank(part, -loss, [
            mistake(loss, keepSign),
            mistake(-FAILING, i18n._('A failure loses {bankroll} points, and not 1.', sizes)),
          ]),
        ],
        [
          i18n._('In all'),
          '',
          count(1),
          blank(part, valueOf(FAILING), [
            mistake(
              -valueOf(FAILING),
              i18n._('Which is larger, the gain or the loss? Check the sign.'),
            ),
            mistake(1 - FAILING + loss, keepSign),
          ]),
        ],
      ],
      total: true,
    }),
    hint: i18n._('The second row is −{bankroll} × {chance}.', {
      ...sizes,
      chance: figure(FAILING),
    }),
    working: [
      {
        says: i18n._('So expect a total of about {total} points from {attempts} attempts.', {
          ...sizes,
          total: signed(ATTEMPTS * valueOf(FAILING), 0),
        }),
        formula: `1 × ${figure(1 - FAILING)} − ${BANKROLL} × ${figure(FAILING)} = {${figure(valueOf(FAILING))}}`,
      },
    ],
  };
}

function yourTotal({ result, theory }: Seen<Nets>): string {
  const failed = ATTEMPTS - successes(result);
  return paragraph(
    i18n._('Your successes won {won} points, and your {failed} failures lost {lost}.', {
      won: count(successes(result)),
      failed: count(failed),
      lost: count(BANKROLL * failed),
    }),
    theory &&
      i18n._('Of all people who make {attempts} attempts, {share} finish ahead.', {
        ...sizes,
        share: percent(chanceOfProfit(), 0),
      }),
  );
}

const PARKING = { days: 50, price: 2, fine: 120 };

const parkingDays = (): Crowd => ({
  kind: 'crowd',
  title: i18n._('{days} typical days', PARKING),
  note: i18n._('One dot is a day when Sam pays nothing. The cross is a day with a fine.'),
  along: i18n._('Days'),
  colour: 'other',
  crossed: Array.from({ length: PARKING.days }, (_, day) => day === PARKING.days / 2 + 2),
});

const parking = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'Parking costs $2 a day. Sam never pays, and on 49 days out of 50 nobody notices. On the other day he is fined $120.',
  ),
  ask: i18n._('Sam says that his system works 98% of the time. Does it save him money?'),
  ...oneOf('no', {
    yes: {
      says: i18n._('Yes, it costs him less than paying'),
      reply: i18n._('That counts the dots and forgets the crosses.'),
    },
    even: {
      says: i18n._('No, it costs him the same as paying'),
      reply: i18n._(
        'That would be so if the fine were the price of {days} days’ parking.',
        PARKING,
      ),
    },
    no: { says: i18n._('No, it costs him more than paying') },
  }),
  hint: i18n._('What do {days} days cost if he pays? What do they cost if he does not?', PARKING),
  working: [
    {
      says: i18n._(
        'Paying for 50 days costs $100, and in that time his fines average $120. He is right about the 98%, and it is the wrong number to look at.',
      ),
      formula: `${PARKING.days} × ${PARKING.price} = ${PARKING.days * PARKING.price} < ${PARKING.fine}`,
    },
  ],
});

function explain({ result }: Seen<Nets>): Point[] {
  const firstFailure = result.findIndex((net) => net < 0) + 1;
  const shown = Math.min(ATTEMPTS, FEW * Math.ceil(firstFailure / FEW + 1));
  const bar = (column: number): Columns['spots'] => [
    { x: { low: column - 0.5, high: column + 0.5 } },
  ];
  return [
    {
      says: i18n._('{share} of attempts succeed. That is why people believe in the system.', {
        share: percent(1 - FAILURE, 1),
      }),
      picture: crowdOf(result, shown),
    },
    {
      says: i18n._(
        'But one failure takes back {bankroll} successes. One failure in {even} attempts would leave you with nothing gained and nothing lost.',
        sizes,
      ),
      picture: {
        ...runningTotal(result, shown),
        spots: [{ x: { low: firstFailure - 3, high: firstFailure + 2 } }],
      },
    },
    {
      says: i18n._(
        'Player loses a little more often than it wins, so about one attempt in {real} fails. With exact probabilities, the expected value is {mean} points.',
        { real: count(1 / FAILURE), mean: signed(valueOf(FAILURE), 3) },
      ),
      picture: { ...balanceChart(LOSSES, BANKER_IF_DECIDED), spots: bar(2) },
    },
    {
      says: i18n._(
        'More points would not help. Failure would be rarer, but bigger. Every bet loses a little on average, and no way of adding up losing bets makes a winning one.',
      ),
      picture: { ...balanceChart(MOST_BETS, BANKER_IF_DECIDED), spots: bar(1) },
    },
  ];
}

export const lesson = defineLesson<Nets, Found>({
  id: 'doubling',
  title: i18n._('Does doubling work?'),
  topic: i18n._('Expected value and rare events'),
  minutes: 20,
  aboutBets: true,
  coups: ATTEMPTS * BATCH_COUPS,
  run: async (lab) => (await playBettors(lab, BETTING, ATTEMPTS))[0],
  find: ({ result }) => ({ successes: successes(result), total: sumOf(result) }),
  steps: [
    {
      heading: i18n._('A famous system'),
      text: [
        i18n._(
          'Bet 1 point on Player. After each <dfn-coup>coup</dfn-coup> that you lose, double your <dfn-stake>stake</dfn-stake>. This is the <dfn>Martingale</dfn>.',
        ),
        i18n._(
          'You start with {bankroll} points. Stop when you are 1 point ahead, or have nothing left. That is one <dfn>attempt</dfn>.',
          sizes,
        ),
      ],
      picture: example,
      predict: [success, average],
    },
    {
      heading: i18n._('Try it'),
      text: [i18n._('Each attempt starts again with {bankroll} points. Watch the stakes.', sizes)],
      picture: ({ result, dealt }) => crowdOf(result, dealt),
      deal: attemptsDeal,
      until: FEW,
    },
    { heading: i18n._('How far can you go?'), text: [], picture: stakesChart, task: betsPossible },
    {
      heading: i18n._('How often does it fail?'),
      text: [
        i18n._(
          'Leave out the ties. Then each bet on Player loses with a probability of about {losing}. The coups are <dfn-independent>independent</dfn-independent>.',
          sizes,
        ),
      ],
      picture: ({ result, dealt }) => crowdOf(result, Math.max(dealt, FEW)),
      needsExact: true,
      task: failureChance,
      deal: attemptsDeal,
      compare: [success],
    },
    {
      heading: i18n._('What is an attempt worth?'),
      text: [
        i18n._(
          'A success wins a little, and a failure loses a lot. Find the <dfn-expected-value>expected value</dfn-expected-value> of one attempt.',
        ),
      ],
      needsExact: true,
      task: attemptValue,
    },
    {
      heading: i18n._('Now add them up'),
      text: [i18n._('Here are the same attempts again. This time, keep a total of the points.')],
      picture: ({ result, dealt }) => runningTotal(result, dealt),
      deal: totalDeal,
      says: yourTotal,
      compare: [average],
    },
    {
      heading: i18n._('Bring more points'),
      text: [
        i18n._(
          'With more points you can double more often. Can you get an expected value above 0?',
        ),
      ],
      needsExact: true,
      picture: ({ dial }) => balanceChart(dial),
      dial: {
        id: 'bets',
        label: i18n._('Points at the start'),
        values: Array.from({ length: MOST_BETS }, (_, index) => index + 1),
        initial: LOSSES,
        inWords: (bets) => count(pointsFor(bets)),
      },
      says: ({ dial }) =>
        i18n._('{share} of attempts succeed. The expected value is about {mean} points.', {
          share: percent(1 - LOSING ** dial),
          mean: decimal(valueOf(LOSING ** dial, pointsFor(dial)), 2),
        }),
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => runningTotal(result, ATTEMPTS),
      write: {
        id: 'advert',
        kind: 'text',
        ask: i18n._(
          'A video says: “I tried this system 20 times, and won every time!” Could that be true? What does it leave out?',
        ),
        model: i18n._(
          'It could easily be true, since most people win 20 in a row. It leaves out the size of the rare failure, which takes back {bankroll} successes and comes a little more often than once in {even} attempts.',
          sizes,
        ),
      },
    },
    { heading: i18n._('The loss is hidden, not removed'), text: [], explain },
    { heading: i18n._('Parking without a ticket'), text: [], picture: parkingDays, task: parking },
  ],
  takeaway: i18n._(
    'A plan that nearly always works can still be a bad plan. Ask what happens when it fails.',
  ),
  // Samples has no staking, but it shows what breaks the system: the long streak.
  further: {
    view: 'samples',
    settings: { of: 'longest-streak', size: BATCH_COUPS, samples: ATTEMPTS, 'at-least': LOSSES },
  },
  paper: {
    deck: [
      i18n._(
        'Take the two red kings out of one deck, and shuffle. Cut it for each bet: a red card wins, and a black card loses.',
      ),
      i18n._('Start each attempt with 7 points. Stake 1, then 2, then 4, and stop at a win.'),
      i18n._('Tally 15 attempts, and find your total. Then add up the totals of the whole class.'),
    ],
    blanks: [
      {
        caption: i18n._('Your tally'),
        blank: {
          kind: 'table',
          head: [RESULT, i18n._('Gain'), i18n._('Tally'), TOTAL_POINTS],
          rows: [SUCCESS, FAILED, i18n._('In all')].map((name) => [name, '', '', '']),
          total: true,
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Find the chance of a streak of independent losses.'),
      i18n._('Tell a success rate from an expected value.'),
      i18n._('Explain why no pattern of stakes removes an edge.'),
    ],
    standards: [
      cite(
        'Common Core HSS-MD.B.5',
        i18n._('Students judge a system of betting by its expected value.'),
      ),
      cite('GCSE P8', i18n._('Students multiply the probabilities of independent events.')),
    ],
    misconception: i18n._(
      'That a strategy which almost always wins must be profitable, and that a loss which is rare enough can be ignored.',
    ),
    tips: [
      i18n._(
        'Play one attempt with a coin first, so that everyone sees why a win recovers every loss.',
      ),
      i18n._(
        'A few students will finish ahead. Collect all the totals on the board and average them, so that the lucky ones stand among the rest.',
      ),
    ],
    exact: () => [
      [i18n._('Chance that an attempt succeeds'), percent(1 - FAILURE)],
      [i18n._('Average result of an attempt'), signed(valueOf(FAILURE), 4)],
      [i18n._('Chance of 20 successes in a row'), percent((1 - FAILURE) ** 20, 1)],
      [
        i18n._('Chance of being ahead after {attempts} attempts', sizes),
        percent(chanceOfProfit(), 1),
      ],
    ],
    key: (nets) => {
      const total = sumOf(nets);
      return [
        keyShare('Succeeded', i18n._('Succeeded'), successes(nets), ATTEMPTS),
        keyFigure('Total points', TOTAL_POINTS, total, signed(total, 0)),
        keyFigure('Average', i18n._('Average'), total / ATTEMPTS, signed(total / ATTEMPTS, 3)),
      ];
    },
  },
});
