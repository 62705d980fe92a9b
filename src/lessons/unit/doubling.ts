import { beyondCards } from '../old.ts';
import { type Betting, planFor, playBettors } from '../../experiments/bettors.ts';
import { BANKER_IF_DECIDED, resultsOf } from '../../experiments/game.ts';
import { howMany, sumOf } from '../../experiments/running-counts.ts';
import { chanceOf } from '../../experiments/significance.ts';
import { BATCH_COUPS } from '../../rules/game.ts';
import { bandOf } from '../../stats/band.ts';
import { distributionOf } from '../../stats/distribution.ts';
import { playResults } from '../../systems/play.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent, signed } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import type { Lines } from '../figures.ts';
import { defineLesson, type Items, type Seen } from '../old.ts';
import {
  keyFigure,
  keyShare,
  outOf,
  PERCENTAGE,
  rightOrNot,
  STANDARDS,
  verdictOn,
} from '../wording.ts';

const ATTEMPTS = 10_000;
const LOSSES = 6;
const BANKROLL = 2 ** LOSSES - 1;
const NEAR = 2;
/** An attempt is over after six decided coups, so it never needs all of these. */
const BETTING: Betting = {
  system: { side: 'player', staking: 'martingale' },
  limits: { unit: 1, bankroll: BANKROLL, target: 1 },
  stops: [BATCH_COUPS],
};
const FAILURE = BANKER_IF_DECIDED ** LOSSES;
const ATTEMPT = distributionOf([-BANKROLL, 1], [FAILURE, 1 - FAILURE]);
const sizes = { attempts: count(ATTEMPTS), bankroll: BANKROLL, losses: LOSSES, even: BANKROLL + 1 };
const ATTEMPTS_SO_FAR = i18n._('Attempts so far');

const successes = (nets: number[]): number => howMany(nets, (net) => net > 0);
const chanceOfProfit = (): number =>
  chanceOf(ATTEMPTS, FAILURE, (failed) => ATTEMPTS - failed > BANKROLL * failed);

const items: Items<number[]> = {
  name: i18n._('Attempt'),
  count: ATTEMPTS,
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

function runningTotal({ result, theory }: Seen<number[]>): Lines {
  let total = 0;
  const xs = result.map((_, index) => index + 1);
  return {
    kind: 'lines',
    title: i18n._('A slow climb, and sudden falls'),
    note: i18n._(
      'One step along the line is one attempt: up 1 for a success, and down {bankroll} for a failure.',
      sizes,
    ),
    along: ATTEMPTS_SO_FAR,
    xs,
    milestones: xs.filter((attempts) => attempts % 500 === 0),
    quantity: i18n._('Total points'),
    format: (points) => signed(points, 0),
    colour: 'player',
    lines: [result.map((net) => (total += net))],
    band: theory && {
      label: i18n._('where 95% of people are'),
      centreLabel: i18n._('expected'),
      at: (attempts) => {
        const { low, high } = bandOf(ATTEMPT, attempts);
        return { low: low * attempts, centre: ATTEMPT.mean * attempts, high: high * attempts };
      },
    },
  };
}

function yourTotal(nets: number[]): string {
  const failed = ATTEMPTS - successes(nets);
  return paragraph(
    i18n._('Your successes won {won} points, and your {failed} failures lost {lost}.', {
      won: count(successes(nets)),
      failed: count(failed),
      lost: count(BANKROLL * failed),
    }),
    sumOf(nets) > 0
      ? i18n._(
          'So you finished ahead! That is luck, and {share} of people have it: you could expect {failures} failures, and got fewer. If you kept going, it would not last.',
          { share: percent(chanceOfProfit(), 0), failures: count(ATTEMPTS * FAILURE) },
        )
      : i18n._('The rare disasters ate all the winnings, and more.'),
  );
}

export const lesson = defineLesson({
  id: 'doubling',
  day: 5,
  order: 1,
  title: i18n._('Does doubling work?'),
  topic: i18n._('Expected value and rare events'),
  aboutBets: true,
  opening: [
    i18n._(
      'People say that this system cannot lose. Bet 1 point on Player. If you lose, bet 2. If you lose again, bet 4, and so on. When you finally win, you get back all that you lost, and 1 point more. It is called the <dfn>Martingale</dfn>.',
    ),
    i18n._(
      'You have {bankroll} points, which is enough for {losses} bets. After a tie you just bet the same again. You stop as soon as you are 1 point ahead, or have nothing left. Call that one <dfn>attempt</dfn>.',
      sizes,
    ),
    i18n._('Is it a sure way to win?'),
  ],
  action: i18n._('Make {attempts} attempts', sizes),
  coups: ATTEMPTS * BATCH_COUPS,
  run: async (lab) => (await playBettors(lab, BETTING, ATTEMPTS))[0],
  find: ({ result }) => ({ successes: successes(result), total: sumOf(result) }),
  predictions: [
    {
      ...PERCENTAGE,
      id: 'success',
      ask: i18n._('What percentage of attempts will end 1 point ahead?'),
      truth: () => 100 * (1 - FAILURE),
      within: NEAR,
      scene: 'attempts',
      happened: (found) => i18n._('{many} succeeded.', { many: outOf(found.successes, ATTEMPTS) }),
    },
    {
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
      scene: 'total',
      happened: ({ total }) =>
        i18n._('The total was {total} points: an average of {average} for each attempt.', {
          total: signed(total, 0),
          average: signed(total / ATTEMPTS, 3),
        }),
    },
  ],
  scenes: [
    {
      id: 'attempts',
      heading: i18n._('Every attempt'),
      text: [
        i18n._(
          'Here are {attempts} attempts, each starting with a fresh {bankroll} points. Open a dot, and then open a cross.',
          sizes,
        ),
      ],
      figure: ({ result }) => ({
        kind: 'grid',
        title: i18n._('Almost every attempt succeeds'),
        note: i18n._(
          'One dot is one attempt that won 1 point. A cross is one that lost all {bankroll}.',
          sizes,
        ),
        along: ATTEMPTS_SO_FAR,
        colour: 'player',
        crossed: result.map((net) => net < 0),
      }),
      items,
    },
    {
      id: 'total',
      heading: i18n._('Now add them up'),
      text: [
        i18n._(
          'That chart gave a success and a failure about the same space. But they are not the same size. Here is the running total of the same attempts.',
        ),
      ],
      figure: runningTotal,
      items,
    },
  ],
  observations: [
    {
      id: 'advert',
      kind: 'text',
      ask: i18n._(
        'A video says: “I tried this system 20 times, and won every time!” Could that be true? What does it leave out?',
      ),
      model: i18n._(
        'It could easily be true, since most people win 20 in a row. It leaves out the size of the rare failure, which wipes out {bankroll} successes and comes a little more often than once in {even} attempts.',
        sizes,
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('The loss is hidden, not removed'),
      text: ({ result, answers }) => [
        paragraph(
          i18n._(
            'An attempt fails only if you lose {losses} times in a row, so {share} of attempts succeed. No wonder people believe in the system.',
            { ...sizes, share: percent(1 - FAILURE, 1) },
          ),
          verdictOn(answers.success, 100 * (1 - FAILURE), NEAR),
        ),
        yourTotal(result),
        paragraph(
          i18n._(
            'To break even, you can afford one failure in {even} attempts. A fair coin would give exactly that, on average. But Player loses slightly more often than it wins, so you get about one in {real}. The <dfn>expected value</dfn> of an attempt is {mean} points.',
            { ...sizes, real: count(1 / FAILURE), mean: signed(ATTEMPT.mean, 3) },
          ),
          rightOrNot(answers.average === 'loss'),
        ),
        i18n._(
          'More points would not help. Failure would be rarer, but bigger. Every bet loses a little on average, and no way of adding up losing bets makes a winning one.',
        ),
      ],
      formulas: () => [
        [
          i18n._(
            'With q the chance of losing a decided coup, and enough points for k bets, the chance of failure is',
          ),
          `q^k = ${decimal(BANKER_IF_DECIDED, 4)}^${LOSSES} = ${decimal(FAILURE, 5)}`,
        ],
        [
          i18n._(
            'The average is below zero whenever q is above one half, and it gets worse as k grows.',
          ),
          `E(X) = (1 − q^k) − (2^k − 1)q^k = 1 − (2q)^k = {${decimal(ATTEMPT.mean, 4)}}`,
        ],
      ],
    },
  ],
  takeaway: i18n._(
    'A plan that nearly always works can still be a bad plan. Ask what happens when it fails.',
  ),
  transfer: beyondCards({
    heading: i18n._('Parking without a ticket'),
    story: i18n._(
      'Parking costs $2 a day. Sam never pays, and on 49 days out of 50 nobody notices. On the other day he is fined $120.',
    ),
    ask: i18n._('Sam says that his system works 98% of the time. Does it save him money?'),
    right: 'no',
    options: {
      yes: [
        i18n._('Yes, nearly $2 a day'),
        i18n._('That counts the dots and forgets the crosses.'),
      ],
      even: [
        i18n._('He breaks even'),
        i18n._('He would if the fine were $100, the price of 50 days’ parking.'),
      ],
      no: [
        i18n._('No, it costs him more than paying'),
        i18n._(
          'Paying for 50 days costs $100, and in that time his fines average $120. He is right about the 98%, and it is the wrong number to look at.',
        ),
      ],
    },
  }),
  // The workbench has no staking, but it shows what breaks the system: the long streak.
  workbench: { of: 'longest-streak', size: BATCH_COUPS, samples: ATTEMPTS, 'at-least': LOSSES },
  teacher: {
    aims: [
      i18n._('Find the chance of a streak of independent losses.'),
      i18n._('Tell a success rate from an expected value.'),
      i18n._('Explain why no pattern of stakes removes an edge.'),
    ],
    minutes: [5, 6, 6, 3],
    standards: [
      STANDARDS.expectation,
      STANDARDS.compound,
      i18n._('AP Statistics: expected value; independent events.'),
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
      [i18n._('Average result of an attempt'), signed(ATTEMPT.mean, 4)],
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
        keyFigure('Total points', i18n._('Total points'), total, signed(total, 0)),
        keyFigure('Average', i18n._('Average'), total / ATTEMPTS, signed(total / ATTEMPTS, 3)),
      ];
    },
  },
});
