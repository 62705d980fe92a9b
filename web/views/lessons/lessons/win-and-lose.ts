import {
  type Betting,
  planFor,
  playBettors,
  totalOf,
} from '../../../../src/experiments/bettors.ts';
import { expectationOf, observedChances } from '../../../../src/experiments/expectation.ts';
import { CHANCE, edgeIn, FAIR, resultsOf } from '../../../../src/experiments/game.ts';
import { howMany } from '../../../../src/experiments/samples.ts';
import { USUAL_PAY } from '../../../../src/rules/bets.ts';
import { type Outcome, OUTCOME_NAMES, OUTCOMES } from '../../../../src/rules/coup.ts';
import type { Chances } from '../../../../src/systems/chances.ts';
import { flatOdds } from '../../../../src/systems/flat.ts';
import { count, decimal, figure, percent, signed } from '../../../../src/text/numbers.ts';
import { frequencies, openableHistogram } from '../charts/picking.ts';
import type { Lesson, Prediction, Scene, Seen } from '../lesson.ts';
import { bankerTable, inPoints, TABLE_COUPS, threeTables } from './expectation-tables.ts';
import { outOf, STANDARDS, verdictOn } from './words.ts';

interface Result {
  /** Used in the tables while the exact chances are hidden. */
  observed: Chances;
  /** For each stay, every bettor's result. */
  nets: number[][];
}

const BETTORS = 2000;
const [SHORT, LONG] = [100, 10_000];
const STAYS = [SHORT, LONG];
const OBSERVED_COUPS = 4_000_000;
const BETTING: Betting = {
  system: { side: 'banker', staking: 'flat' },
  limits: { unit: 1 },
  stops: STAYS,
};
const BANKER_PAYS = figure(1 - USUAL_PAY.commission / 100);

const chancesFor = ({ result, hidden }: Seen<Result>): Chances =>
  hidden ? result.observed : CHANCE;
const sourceOf = ({ hidden }: Seen<Result>): string =>
  `${hidden ? `The averages come from ${count(OBSERVED_COUPS)} coups that you have just dealt.` : 'The averages come from the exact chances.'} Figures are rounded.`;
const costOf = (bet: Outcome, chances = CHANCE): number => -expectationOf(bet, chances).total;
const ranking = (chances: Chances): Outcome[] =>
  [...OUTCOMES].sort((a, b) => costOf(a, chances) - costOf(b, chances));
const inOrder = (bets: readonly Outcome[]): string =>
  bets.map((bet) => OUTCOME_NAMES[bet]).join(', ');
const netsAfter = ({ nets }: Result, coups: number): number[] => nets[STAYS.indexOf(coups)];
const ahead = (result: Result, coups: number): number =>
  howMany(netsAfter(result, coups), (net) => net > 0);
const luckIn = (coups: number): number => edgeIn(FAIR, 'banker').exact.sd * Math.sqrt(coups);

const known = new Map<number, number>();
/** Worked out when first wanted: a long stay takes some millions of steps. */
function chanceAhead(coups: number): number {
  const chance = known.get(coups) ?? flatOdds(planFor(BETTING), CHANCE, [coups])?.ahead ?? NaN;
  known.set(coups, chance);
  return chance;
}

const ORDERS = OUTCOMES.flatMap((best) =>
  OUTCOMES.filter((second) => second !== best).map((second) => [
    ...new Set([best, second, ...OUTCOMES]),
  ]),
);

function aheadPrediction(id: string, coups: number, ask: string): Prediction<Result> {
  const happened = ({ result }: Seen<Result>): string =>
    `${outOf(ahead(result, coups), BETTORS)} were ahead after ${count(coups)} coups.`;
  return { id, kind: 'number', ask, min: 0, max: 100, unit: '%', scene: id, happened };
}

function crowdScene(id: string, coups: number, title: string, text: string): Scene<Result> {
  return {
    id,
    heading: `After ${count(coups)} coups`,
    text: [text],
    chart: ({ result }, picker) => {
      const nets = netsAfter(result, coups);
      return openableHistogram(
        {
          title,
          subtitle: `Each bar is a pile of bettors with about the same result, ${count(BETTORS)} in all.`,
          quantity: `Points won or lost after ${count(coups)} coups`,
          noun: 'bettors',
          series: [{ name: 'Banker bettors', colour: 'banker', counts: frequencies(nets) }],
          markers: [{ value: 0, label: 'Ahead →' }],
          // Results come in clumps about a point apart, and narrower bars would show a comb.
          range: { low: -4 * Math.sqrt(coups), high: 4 * Math.sqrt(coups) },
        },
        [nets],
        'Bettor',
        picker,
      );
    },
    dots: {
      noun: 'bettor',
      count: BETTORS,
      open: ({ result, seed }, index) => {
        const [short, long] = STAYS.map((stay) => signed(netsAfter(result, stay)[index], 2));
        const later = coups === LONG ? ` and ${long} after ${count(LONG)}` : '';
        return {
          text: `This bettor stood at ${short} points after ${SHORT} coups${later}. The first ${SHORT}:`,
          results: resultsOf(seed, index + 1, SHORT),
        };
      },
    },
    says: ({ result }) =>
      `The average result was ${signed(totalOf(netsAfter(result, coups)) / BETTORS, 1)} points.`,
  };
}

function yourSum(seen: Seen<Result>): string {
  const total = -costOf('banker', chancesFor(seen));
  const given = Number(seen.answers.total);
  const fits = (chances: Chances): boolean =>
    Math.abs(given + TABLE_COUPS * costOf('banker', chances)) < 0.06;
  if (fits(chancesFor(seen))) return `Your total for Banker was right: ${inPoints(total)} points.`;
  // The sum may have been done before the teacher's word changed the table.
  return fits(seen.result.observed)
    ? `Your total for Banker fits the coups that you dealt. The exact chances give ${inPoints(total)}.`
    : `You made Banker’s total ${figure(given)}. It is ${inPoints(total)}: the losses just outweigh the wins.`;
}

export const winAndLose: Lesson<Result> = {
  id: 'win-and-lose',
  title: 'Can you win more often and still lose?',
  topic: 'Expected value',
  opening: [
    'You can bet a point on any of three results. If you are wrong, you lose the point.',
    `*Player* pays 1 point when it wins. *Banker* wins a little more often than Player, but pays only ${BANKER_PAYS}, because the casino keeps ${USUAL_PAY.commission}%. On a tie, both of those bets get their point back. *Tie* wins about one coup in ten, and pays ${USUAL_PAY.tiePays} points.`,
    'So a Banker bet wins more often than it loses. Surely, if you keep going, you must come out ahead?',
  ],
  predictions: [
    {
      id: 'ranking',
      kind: 'choice',
      ask: 'Rank the three bets, from best for you to worst.',
      options: Object.fromEntries(ORDERS.map((order) => [order.join('-'), inOrder(order)])),
      scene: 'bets',
      happened: (seen) =>
        `From best to worst: ${inOrder(ranking(chancesFor(seen)))}. All three lose.${seen.hidden ? ' The top two are so close that luck sometimes swaps them.' : ''}`,
    },
    aheadPrediction(
      'short',
      SHORT,
      `A crowd of people each bet 1 point on Banker, ${SHORT} times. What percentage finish ahead?`,
    ),
    aheadPrediction(
      'long',
      LONG,
      `What percentage of Banker bettors are ahead after ${count(LONG)} coups?`,
    ),
  ],
  action: 'Run the experiment',
  coups: BETTORS * LONG,
  run: async (lab) => ({
    observed: await observedChances(lab, OBSERVED_COUPS),
    nets: await playBettors(lab, BETTING, BETTORS),
  }),
  scenes: [
    {
      id: 'table',
      heading: 'What is a bet worth?',
      text: [
        'Take each thing that can happen. Multiply how often it happens by what it pays. Then add them all up. The total is the bet’s *expected value*: what it gains on average.',
      ],
      figure: (seen) => bankerTable(chancesFor(seen), sourceOf(seen)),
      question: {
        id: 'total',
        kind: 'number',
        ask: `Add up the last column. What is the total for ${TABLE_COUPS} bets on Banker?`,
        min: -100,
        max: 100,
        unit: 'points',
      },
    },
    {
      id: 'bets',
      heading: 'All three bets',
      text: [
        'Here is the same sum for each bet. The results come just as often, whatever you bet on. Only the payouts differ.',
      ],
      figure: (seen) => threeTables(chancesFor(seen), sourceOf(seen)),
      says: yourSum,
    },
    crowdScene(
      'short',
      SHORT,
      'After a short stay, nearly half are ahead',
      `An average does not tell you what happens to one person. So ${count(BETTORS)} people each bet on Banker, at a table of their own.`,
    ),
    crowdScene(
      'long',
      LONG,
      'After a long stay, few are ahead',
      'The same people carry on, making the same bet. Notice that the scale has changed, and where zero now lies.',
    ),
  ],
  observations: [
    {
      id: 'friend',
      kind: 'text',
      ask: 'A friend played 100 coups, finished ahead, and says that this proves Banker is a winning bet. What do you say?',
      model:
        'Nearly half of all bettors are ahead after 100 coups, by luck alone. The bet loses on average, and the longer people play, the fewer of them are ahead.',
    },
  ],
  explanations: [
    {
      heading: 'How often is only half the story',
      text: ({ answers }) => [
        answers.ranking === ranking(CHANCE).join('-')
          ? 'You ranked the bets correctly. But even the best of them loses.'
          : `The order is ${inOrder(ranking(CHANCE))}${answers.ranking?.endsWith('tie') ? '. You had the top two the other way round, and they are very close' : '. Tie’s big prize makes it look better than it is'}.`,
        `In ${TABLE_COUPS} coups, a Banker bet averages ${decimal(TABLE_COUPS * (CHANCE.banker - CHANCE.player), 1)} more wins than losses, which would be worth as many points. But the casino takes its cut from every win, and that adds up to ${decimal(CHANCE.banker * USUAL_PAY.commission, 1)} points. You win more often, and still lose.`,
        `The average loss for each point that you bet is called the *edge*. It is ${percent(costOf('banker'))} on Banker, ${percent(costOf('player'))} on Player, and ${percent(costOf('tie'))} on Tie.`,
      ],
      formulas: () => [
        [
          'Expected value is each payout times its chance, added up. The edge is its negative.',
          'E(X) = Σ x P(X = x)',
        ],
        [
          'For one point on Banker:',
          `${BANKER_PAYS} × ${decimal(CHANCE.banker, 4)} − 1 × ${decimal(CHANCE.player, 4)} + 0 × ${decimal(CHANCE.tie, 4)} ≈ ${decimal(-costOf('banker'), 3)}`,
        ],
      ],
    },
    {
      heading: 'Luck is loud, but the edge is patient',
      text: ({ answers }) => [
        `In ${SHORT} coups the edge costs you about ${count(SHORT * costOf('banker'))} point, while luck typically moves you ${count(luckIn(SHORT))} either way. Luck drowns the edge, and ${percent(chanceAhead(SHORT), 0)} of bettors go home ahead. Your prediction ${verdictOn(Number(answers.short), 100 * chanceAhead(SHORT), 6)}.`,
        `Play a hundred times as long, and the edge costs a hundred times as much: ${count(LONG * costOf('banker'))} points. But luck grows only ten times, to ${count(luckIn(LONG))}. Now just ${percent(chanceAhead(LONG), 0)} are ahead. Here your prediction ${verdictOn(Number(answers.long), 100 * chanceAhead(LONG), 6)}.`,
        'This is why almost everyone knows somebody who won, and why the casino, which plays every coup at every table, does not need luck.',
      ],
      formulas: () => [
        [
          'After n bets, each with mean μ and standard deviation σ, the total has',
          `mean nμ and standard deviation σ√n, with μ = ${decimal(-costOf('banker'), 4)} and σ = ${decimal(luckIn(1), 3)}`,
        ],
        ['So, by the central limit theorem,', 'P(ahead) ≈ Φ(μ√n / σ) → 0'],
      ],
    },
  ],
  takeaway:
    'Judge a bet by how often it wins and by how much. A small edge decides everything in the end.',
  transfer: {
    heading: 'Insuring a phone',
    story:
      'Insurance for your phone costs $60 a year. There is a 1 in 10 chance that you will break the phone this year, and if you do, the insurer pays for a $300 repair.',
    question: {
      id: 'transfer',
      kind: 'choice',
      ask: 'What is the expected value of buying the insurance?',
      options: { gain: 'A gain of $240', small: 'A loss of $30', whole: 'A loss of $60' },
    },
    right: 'small',
    replies: {
      gain: 'That is what happens in the one year in ten when the phone breaks. The other nine count too.',
      small:
        'You always pay $60, and get back $300 × 1/10 = $30 on average. The insurer has an edge, like the casino. It can still be worth paying, if the repair is a bill that you could not manage.',
      whole:
        'That is the most likely result, but one year in ten you get $300 back, and the average has to include it.',
    },
  },
  teacher: {
    aims: [
      'Work out an expected value from chances and payouts.',
      'Tell the chance of winning a bet from its value.',
      'Explain why the share of people ahead falls as play goes on.',
    ],
    minutes: [5, 10, 7, 3],
    standards: [
      STANDARDS.expectation,
      'AP Statistics: the mean and standard deviation of a random variable, and of a sum.',
    ],
    misconception:
      'That a bet which wins more often than it loses must be profitable, and that having finished ahead shows a bet to be good.',
    tips: [
      'Have everyone open bettor 1 after 100 coups and stand if ahead. Repeat after 10,000. A lucky result should always be seen among everybody’s.',
      'Ask what commission would make Banker a fair bet.',
    ],
    exact: () => [
      ...OUTCOMES.map((bet): [string, string] => [
        `Total for ${TABLE_COUPS} bets on ${OUTCOME_NAMES[bet]}`,
        inPoints(-costOf(bet)),
      ]),
      ...STAYS.map((coups): [string, string] => [
        `Banker bettors ahead after ${count(coups)} coups`,
        percent(chanceAhead(coups), 1),
      ]),
      ['Commission that would make Banker fair', percent(1 - CHANCE.player / CHANCE.banker)],
    ],
    key: (result) =>
      STAYS.map((coups) => [`Ahead after ${count(coups)}`, outOf(ahead(result, coups), BETTORS)]),
  },
};
