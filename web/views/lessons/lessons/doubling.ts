import {
  type Betting,
  planFor,
  playBettors,
  totalOf,
} from '../../../../src/experiments/bettors.ts';
import { BANKER_IF_DECIDED, CHANCE, resultsOf } from '../../../../src/experiments/game.ts';
import { howMany } from '../../../../src/experiments/samples.ts';
import { chanceOf } from '../../../../src/experiments/significance.ts';
import { BATCH_COUPS } from '../../../../src/rules/game.ts';
import { bandOf } from '../../../../src/stats/band.ts';
import { distributionOf } from '../../../../src/stats/distribution.ts';
import { breakingRun, martingaleOdds } from '../../../../src/systems/martingale.ts';
import { playResults } from '../../../../src/systems/play.ts';
import { count, decimal, percent, signed } from '../../../../src/text/numbers.ts';
import type { ChartSpec } from '../../../shared/charts/lab-chart.ts';
import { gridChart } from '../charts/grid.ts';
import { pathsChart } from '../charts/paths.ts';
import { withPick } from '../charts/picking.ts';
import type { Dots, Lesson, Picker, Seen } from '../lesson.ts';
import { outOf, STANDARDS, verdictOn } from './words.ts';

const ATTEMPTS = 10_000;
const BANKROLL = 63;
/** An attempt is over after six decided coups, so it never needs all of these. */
const BETTING: Betting = {
  system: { side: 'player', staking: 'martingale' },
  limits: { unit: 1, bankroll: BANKROLL, target: 1 },
  stops: [BATCH_COUPS],
};
const PLAN = planFor(BETTING);
const LOSSES = breakingRun(PLAN);
const FAILURE = martingaleOdds(PLAN, CHANCE, [])?.series?.failure ?? NaN;
const ATTEMPT = distributionOf([-BANKROLL, 1], [FAILURE, 1 - FAILURE]);

const failures = (nets: number[]): number => howMany(nets, (net) => net < 0);
const successes = (nets: number[]): string => outOf(ATTEMPTS - failures(nets), ATTEMPTS);
const average = (nets: number[]): string => signed(totalOf(nets) / ATTEMPTS, 3);
const chanceOfProfit = (): number =>
  chanceOf(ATTEMPTS, FAILURE, (failed) => ATTEMPTS - failed > BANKROLL * failed);

const dots: Dots<number[]> = {
  noun: 'attempt',
  count: ATTEMPTS,
  open: ({ seed }, index) => {
    const steps = playResults(PLAN, resultsOf(seed, index + 1)).steps.filter(({ on }) => on);
    const bets = steps.map(
      ({ stake, gain }) => `Bet ${stake} and ${gain === 0 ? 'tied' : gain > 0 ? 'won' : 'lost'}.`,
    );
    return {
      text: `${bets.join(' ')} Result: ${signed(steps[steps.length - 1].net, 0)}.`,
      results: steps.map(({ result }) => result),
    };
  },
};

function totalChart({ result, hidden }: Seen<number[]>, { picked, pick }: Picker): ChartSpec {
  let total = 0;
  const totals = result.map((net) => (total += net));
  const at = (attempts: number): { low: number; centre: number; high: number } => {
    const { low, high } = bandOf(ATTEMPT, attempts);
    return { low: low * attempts, centre: ATTEMPT.mean * attempts, high: high * attempts };
  };
  const chart = pathsChart({
    title: 'A slow climb, and sudden falls',
    subtitle: `One step along the line is one attempt: up 1 for a success, and down ${BANKROLL} for a failure.`,
    summary: `After ${count(ATTEMPTS)} attempts the total was ${signed(total, 0)} points.`,
    xs: result.map((_, index) => index + 1),
    along: 'Attempts so far',
    lines: [totals],
    lineName: 'Total',
    colour: 'player',
    quantity: 'Total points',
    format: count,
    guide: hidden ? undefined : { name: 'expected', bandName: 'where 95% of people are', at },
    cursor: picked,
    table: () => ({
      head: ['Attempts', 'Total points'],
      rows: totals.flatMap((sum, index) =>
        (index + 1) % 500 === 0 ? [[count(index + 1), signed(sum, 0)]] : [],
      ),
    }),
  });
  return withPick(chart, (x) => pick(Math.max(0, Math.min(ATTEMPTS, Math.round(x)) - 1)));
}

function yourTotal({ result }: Seen<number[]>): string {
  const failed = failures(result);
  const sums = `Your ${count(ATTEMPTS - failed)} successes won ${count(ATTEMPTS - failed)} points, and your ${failed} failures lost ${count(BANKROLL * failed)}.`;
  return totalOf(result) > 0
    ? `${sums} So you finished ahead! That is luck, and ${percent(chanceOfProfit(), 0)} of people have it: you could expect ${count(ATTEMPTS * FAILURE)} failures, and got fewer. If you kept going, it would not last.`
    : `${sums} The rare disasters ate all the winnings, and more.`;
}

export const doubling: Lesson<number[]> = {
  id: 'doubling',
  title: 'Does doubling work?',
  topic: 'Betting systems and averages',
  opening: [
    'People say that this system cannot lose. Bet 1 point on Player. If you lose, bet 2. If you lose again, bet 4, and so on. When you finally win, you get back all that you lost, and 1 point more. It is called the *Martingale*.',
    `You have ${BANKROLL} points, which is enough for six bets: 1, 2, 4, 8, 16 and 32. After a tie you just bet the same again. You stop as soon as you are 1 point ahead, or have nothing left. Call that one *attempt*.`,
    'Is it free money?',
  ],
  predictions: [
    {
      id: 'success',
      kind: 'number',
      ask: 'What percentage of attempts will end 1 point ahead?',
      min: 0,
      max: 100,
      unit: '%',
      scene: 'attempts',
      happened: ({ result }) => `${successes(result)} succeeded.`,
    },
    {
      id: 'average',
      kind: 'choice',
      ask: 'Over a great many attempts, what will the average result be?',
      options: {
        one: 'A gain of nearly 1 point',
        gain: 'A small gain',
        zero: 'Exactly zero',
        loss: 'A loss',
      },
      scene: 'total',
      happened: ({ result }) =>
        `The total was ${signed(totalOf(result), 0)} points: an average of ${average(result)} for each attempt.`,
    },
  ],
  action: `Make ${count(ATTEMPTS)} attempts`,
  coups: ATTEMPTS * BATCH_COUPS,
  run: async (lab) => (await playBettors(lab, BETTING, ATTEMPTS))[0],
  scenes: [
    {
      id: 'attempts',
      heading: 'Every attempt',
      text: [
        `Here are ${count(ATTEMPTS)} attempts, each starting with a fresh ${BANKROLL} points. Open a dot, and then open a cross.`,
      ],
      chart: ({ result }, picker) =>
        gridChart({
          title: 'Almost every attempt succeeds',
          subtitle: `One dot is one attempt that won 1 point. A cross is one that lost all ${BANKROLL}.`,
          summary: `${successes(result)} attempts succeeded, and ${failures(result)} lost everything.`,
          quantity: 'Attempts so far',
          crossed: result.map((net) => net < 0),
          colour: 'player',
          picker,
          table: () => ({
            head: ['Failed attempt', 'Points'],
            rows: result.flatMap((net, index) =>
              net < 0 ? [[count(index + 1), signed(net, 0)]] : [],
            ),
          }),
        }),
      dots,
    },
    {
      id: 'total',
      heading: 'Now add them up',
      text: [
        'That chart gave a success and a failure about the same space. But they are not the same size. Here is the running total of the same attempts.',
      ],
      chart: totalChart,
      dots,
    },
  ],
  observations: [
    {
      id: 'advert',
      kind: 'text',
      ask: 'A video says: “I tried this system 20 times, and won every time!” Could that be true? What does it leave out?',
      model:
        'It could easily be true, since most people win 20 in a row. It leaves out the size of the rare failure, which wipes out 63 successes and comes a little more often than once in 64 attempts.',
    },
  ],
  explanations: [
    {
      heading: 'The loss is hidden, not removed',
      text: (seen) => [
        `An attempt fails only if you lose ${LOSSES} times running, so ${percent(1 - FAILURE, 1)} of attempts succeed. (Your prediction ${verdictOn(Number(seen.answers.success), 100 * (1 - FAILURE), 2)}.) No wonder people believe in the system.`,
        yourTotal(seen),
        `To break even, you can afford one failure in ${BANKROLL + 1} attempts. With a fair coin, that is exactly what you would get on average. But Player loses slightly more often than it wins, so you get about one in ${count(1 / FAILURE)}. In the long run each attempt averages ${signed(ATTEMPT.mean, 3)} points${seen.answers.average === 'loss' ? ': a loss, as you predicted' : ', which is worse than you predicted'}.`,
        'More points would not help. Failure would be rarer, but bigger. Every bet loses a little on average, and no way of adding up losing bets makes a winning one.',
      ],
      formulas: () => [
        [
          'With q the chance of losing a decided coup, and enough points for k bets:',
          `P(failure) = qᵏ = ${decimal(BANKER_IF_DECIDED, 4)}⁶ = ${decimal(FAILURE, 5)}`,
        ],
        [
          'The average is below zero whenever q is above one half, and it gets worse as k grows.',
          `E = (1 − qᵏ) − (2ᵏ − 1)qᵏ = 1 − (2q)ᵏ = ${decimal(ATTEMPT.mean, 4)}`,
        ],
      ],
    },
  ],
  takeaway:
    'A plan that nearly always works can still be a bad plan. Ask what happens when it fails.',
  transfer: {
    heading: 'Parking without a ticket',
    story:
      'Parking costs $2 a day. Sam never pays, and on 49 days out of 50 he gets away with it. On the other day he is fined $120.',
    question: {
      id: 'transfer',
      kind: 'choice',
      ask: 'Sam says that his system works 98% of the time. Does it save him money?',
      options: {
        yes: 'Yes, nearly $2 a day',
        even: 'He breaks even',
        no: 'No, it costs him more than paying',
      },
    },
    right: 'no',
    replies: {
      yes: 'That counts the dots and forgets the crosses.',
      even: 'He would if the fine were $100, the price of 50 days’ parking.',
      no: 'Paying for 50 days costs $100, and in that time his fines average $120. He is right about the 98%, and it is the wrong number to look at.',
    },
  },
  teacher: {
    aims: [
      'Find the chance of a run of independent losses.',
      'Tell a success rate from an expected value.',
      'Explain why no pattern of stakes removes an edge.',
    ],
    minutes: [5, 6, 6, 3],
    standards: [
      STANDARDS.expectation,
      STANDARDS.compound,
      'AP Statistics: expected value; independent events.',
    ],
    misconception:
      'That a strategy which almost always wins must be profitable, and that a loss which is rare enough can be ignored.',
    tips: [
      'Play one attempt with a coin first, so that everyone sees why a win recovers every loss.',
      'A few students will finish ahead. Collect all the totals on the board and average them, so that the lucky ones stand among the rest.',
    ],
    exact: () => [
      ['Chance that an attempt succeeds', percent(1 - FAILURE)],
      ['Average result of an attempt', signed(ATTEMPT.mean, 4)],
      ['Chance of 20 successes in a row', percent((1 - FAILURE) ** 20, 1)],
      [`Chance of being ahead after ${count(ATTEMPTS)} attempts`, percent(chanceOfProfit(), 1)],
    ],
    key: (nets) => [
      ['Succeeded', successes(nets)],
      ['Total points', signed(totalOf(nets), 0)],
      ['Average', average(nets)],
    ],
  },
};
