import { beyondCards } from '../old.ts';
import { type Betting, planFor, playBettors } from '../../experiments/bettors.ts';
import { expectationOf, observedChances } from '../../experiments/expectation.ts';
import { CHANCE, edgeIn, FAIR, once, resultsOf } from '../../experiments/game.ts';
import { howMany, sumOf } from '../../experiments/running-counts.ts';
import { USUAL_PAY } from '../../rules/bets.ts';
import { type Outcome, OUTCOME_NAMES, OUTCOMES } from '../../rules/coup.ts';
import type { Chances } from '../../systems/chances.ts';
import { flatOdds } from '../../systems/flat.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, figure, percent, signed } from '../../text/numbers.ts';
import { commaList, paragraph } from '../../text/punctuation.ts';
import type {} from '../figures.ts';
import type { Table } from '../old.ts';
import { defineLesson, type Prediction, type Scene, type Seen } from '../old.ts';
import {
  inHeading,
  keyShare,
  outOf,
  PERCENTAGE,
  rightOrNot,
  STANDARDS,
  verdictOn,
} from '../wording.ts';

interface Result {
  /** Used in the tables while the exact chances are hidden. */
  observed: Chances;
  /** For each stay, every bettor's result. */
  nets: number[][];
}
type Stay = 'short' | 'long';
/** Bettors ahead after each stay, and the place of the bets' order in `ORDERS`. */
type Found = Record<Stay | 'order', number>;

const BETTORS = 2000;
const STAYS = { short: 100, long: 10_000 };
/** The tables are for this many coups, at one point each, which keeps their numbers friendly. */
const TABLE_COUPS = STAYS.short;
const OBSERVED_COUPS = 4_000_000;
const NEAR = 6;
const BETTING: Betting = {
  system: { side: 'banker', staking: 'flat' },
  limits: { unit: 1 },
  stops: Object.values(STAYS),
};
const ORDERS = OUTCOMES.flatMap((best) =>
  OUTCOMES.filter((second) => second !== best).map((second) => [
    ...new Set([best, second, ...OUTCOMES]),
  ]),
);
const sizes = {
  bettors: count(BETTORS),
  short: count(STAYS.short),
  long: count(STAYS.long),
  pays: figure(1 - USUAL_PAY.commission / 100),
};

const chancesFor = ({ result, theory }: Seen<Result>): Chances => theory ?? result.observed;
const costOf = (bet: Outcome, chances = CHANCE): number => -expectationOf(bet, chances).total;
const ranking = (chances: Chances): string =>
  [...OUTCOMES].sort((a, b) => costOf(a, chances) - costOf(b, chances)).join('-');
const inOrder = (bets: readonly Outcome[]): string =>
  commaList(bets.map((bet) => OUTCOME_NAMES[bet]));
const inPoints = (perCoup: number): string => signed(TABLE_COUPS * perCoup, 3);
const netsAfter = ({ nets }: Result, stay: Stay): number[] => nets[stay === 'short' ? 0 : 1];
const ahead = (result: Result, stay: Stay): number =>
  howMany(netsAfter(result, stay), (net) => net > 0);
const luckIn = (coups: number): number => edgeIn(FAIR, 'banker').exact.sd * Math.sqrt(coups);
const chanceAhead = once(
  (stay: Stay) => flatOdds(planFor(BETTING), CHANCE, [STAYS[stay]])?.ahead ?? NaN,
);

function tableOf({ theory }: Seen<Result>, title: string, head: string[], rows: string[][]): Table {
  const note = theory
    ? i18n._('The averages come from the exact chances. Figures are rounded.')
    : i18n._(
        'The averages come from {coups} coups that you have just dealt. Figures are rounded.',
        { coups: count(OBSERVED_COUPS) },
      );
  return {
    kind: 'table',
    title,
    note,
    head: [i18n._('Result'), i18n._('Times, on average'), ...head],
    rows,
    total: true,
  };
}

/** The Banker bet, with its total left for the student. */
function bankerTable(seen: Seen<Result>): Table {
  const rows = expectationOf('banker', chancesFor(seen)).rows.map(
    ({ result, chance, pay, part }) => [
      OUTCOME_NAMES[result],
      decimal(TABLE_COUPS * chance, 3),
      `× ${signed(pay, 2)}`,
      `= ${inPoints(part)}`,
    ],
  );
  return tableOf(
    seen,
    i18n._('One point on Banker, {short} times', sizes),
    [i18n._('Points each time'), i18n._('Points in all')],
    [...rows, [i18n._('Sum'), '', '', '?']],
  );
}

function threeTables(seen: Seen<Result>): Table {
  const bets = OUTCOMES.map((bet) => expectationOf(bet, chancesFor(seen)));
  const rows = bets[0].rows.map(({ result, chance }, row) => [
    OUTCOME_NAMES[result],
    decimal(TABLE_COUPS * chance, 3),
    ...bets.map(({ rows: each }) => `× ${signed(each[row].pay, 2)}\n${inPoints(each[row].part)}`),
  ]);
  return tableOf(
    seen,
    i18n._('Points gained in {short} coups, on average', sizes),
    OUTCOMES.map((bet) => i18n._('Bet on {bet}', { bet: OUTCOME_NAMES[bet] })),
    [...rows, [i18n._('Sum'), '', ...bets.map(({ total }) => inPoints(total))]],
  );
}

function aheadPrediction(stay: Stay, ask: string): Prediction<Found> {
  return {
    ...PERCENTAGE,
    id: stay,
    ask,
    truth: () => 100 * chanceAhead(stay),
    within: NEAR,
    scene: stay,
    happened: (found) =>
      i18n._('{many} were ahead after {coups} coups.', {
        many: outOf(found[stay], BETTORS),
        coups: sizes[stay],
      }),
  };
}

function crowdScene(stay: Stay, title: string, text: string): Scene<Result> {
  const reach = 4 * Math.sqrt(STAYS[stay]);
  return {
    id: stay,
    heading: i18n._('After {coups} coups', { coups: sizes[stay] }),
    text: [text],
    figure: ({ result }) => ({
      kind: 'histogram',
      title,
      note: i18n._(
        'Each bar is a pile of bettors with about the same result, {bettors} in all.',
        sizes,
      ),
      quantity: i18n._('Points won or lost'),
      piles: [{ name: i18n._('Bettors'), colour: 'banker', values: netsAfter(result, stay) }],
      rules: [{ value: 0, label: i18n._('Ahead →') }],
      // Results come in clumps about a point apart, and narrower bars would show a comb.
      range: { low: -reach, high: reach },
    }),
    items: {
      name: i18n._('Bettor'),
      count: BETTORS,
      open: ({ result, seed }, index) => ({
        text: paragraph(
          ...[...new Set<Stay>(['short', stay])].map((each) =>
            i18n._('After {coups} coups this bettor stood at {net} points.', {
              coups: sizes[each],
              net: signed(netsAfter(result, each)[index], 2),
            }),
          ),
        ),
        results: resultsOf(seed, index + 1, STAYS.short),
      }),
    },
    says: ({ result }) =>
      i18n._('The average result was {net} points.', {
        net: signed(sumOf(netsAfter(result, stay)) / BETTORS, 1),
      }),
  };
}

function yourSum(seen: Seen<Result>): string {
  const given = Number(seen.answers.total);
  const sums = { given: figure(given), total: inPoints(-costOf('banker', chancesFor(seen))) };
  const fits = (chances: Chances): boolean =>
    Math.abs(given + TABLE_COUPS * costOf('banker', chances)) < 0.06;
  if (fits(chancesFor(seen)))
    return i18n._('Your total for Banker was right: {total} points.', sums);
  // The sum may have been done before the teacher's word changed the table.
  return fits(seen.result.observed)
    ? i18n._(
        'Your total for Banker fits the coups that you dealt. The exact chances give {total}.',
        sums,
      )
    : i18n._(
        'You made Banker’s total {given}. It is {total}: the losses just outweigh the wins.',
        sums,
      );
}

export const lesson = defineLesson<Result, Found>({
  id: 'win-and-lose',
  day: 4,
  order: 1,
  title: i18n._('Can you win more often and still lose?'),
  topic: i18n._('Expected value'),
  aboutBets: true,
  opening: [
    i18n._('You can bet a point on any of three results. If you are wrong, you lose the point.'),
    i18n._(
      'Player pays 1 point when it wins. Banker wins a little more often than Player, but pays only {pays}, because the casino keeps a <dfn>commission</dfn> of {commission}. On a tie, both of those bets get their point back. Tie wins about one coup in ten, and pays {tie} points.',
      { ...sizes, commission: percent(USUAL_PAY.commission / 100, 0), tie: USUAL_PAY.tiePays },
    ),
    i18n._(
      'So a Banker bet wins more often than it loses. Surely, if you keep going, you must come out ahead?',
    ),
  ],
  action: i18n._('Run the experiment'),
  coups: BETTORS * STAYS.long,
  run: async (lab) => ({
    observed: await observedChances(lab, OBSERVED_COUPS),
    nets: await playBettors(lab, BETTING, BETTORS),
  }),
  find: (seen) => ({
    order: ORDERS.findIndex((order) => order.join('-') === ranking(chancesFor(seen))),
    short: ahead(seen.result, 'short'),
    long: ahead(seen.result, 'long'),
  }),
  predictions: [
    {
      id: 'ranking',
      kind: 'choice',
      ask: i18n._('Rank the three bets, from best for you to worst.'),
      options: Object.fromEntries(ORDERS.map((order) => [order.join('-'), inOrder(order)])),
      truth: () => ranking(CHANCE),
      scene: 'bets',
      happened: ({ order }) =>
        i18n._('From best to worst: {bets}. All three lose, and the top two are very close.', {
          bets: inOrder(ORDERS[order] ?? []),
        }),
    },
    aheadPrediction(
      'short',
      i18n._(
        'A crowd of people each bet 1 point on Banker, {short} times. What percentage finish ahead?',
        sizes,
      ),
    ),
    aheadPrediction(
      'long',
      i18n._('What percentage of Banker bettors are ahead after {long} coups?', sizes),
    ),
  ],
  scenes: [
    {
      id: 'table',
      heading: i18n._('What is a bet worth?'),
      text: [
        i18n._(
          'Take each thing that can happen. Multiply how often it happens by what it pays. Then add them all up. The total is the bet’s <dfn>expected value</dfn>: what it gains on average.',
        ),
      ],
      figure: bankerTable,
      question: {
        id: 'total',
        kind: 'number',
        ask: i18n._('Add up the last column. What is the total for {short} bets on Banker?', sizes),
        min: -100,
        max: 100,
        unit: i18n._('points'),
        truth: () => -TABLE_COUPS * costOf('banker'),
        // Three standard errors of the table that is shown while exact values are hidden.
        within: (3 * TABLE_COUPS) / Math.sqrt(OBSERVED_COUPS),
      },
    },
    {
      id: 'bets',
      heading: i18n._('All three bets'),
      text: [
        i18n._(
          'Here is the same sum for each bet. The results come just as often, whatever you bet on. Only the payouts differ.',
        ),
      ],
      figure: threeTables,
      says: yourSum,
    },
    crowdScene(
      'short',
      i18n._('After a short stay, nearly half are ahead'),
      i18n._(
        'An average does not tell you what happens to one person. So {bettors} people each bet on Banker, at a table of their own.',
        sizes,
      ),
    ),
    crowdScene(
      'long',
      i18n._('After a long stay, few are ahead'),
      i18n._(
        'The same people carry on, making the same bet. Notice that the scale has changed, and where zero now lies.',
      ),
    ),
  ],
  observations: [
    {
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
  ],
  explanations: [
    {
      heading: i18n._('How often is only half the story'),
      text: ({ answers }) => [
        paragraph(
          rightOrNot(answers.ranking === ranking(CHANCE)),
          i18n._(
            'Tie’s big prize makes it look better than it is. But even the best of the three bets loses.',
          ),
        ),
        i18n._(
          'In {short} coups, a Banker bet averages {lead} more wins than losses, which would be worth as many points. But the commission on every win adds up to {commission} points. You win more often, and still lose.',
          {
            ...sizes,
            lead: decimal(TABLE_COUPS * (CHANCE.banker - CHANCE.player), 1),
            commission: decimal(CHANCE.banker * USUAL_PAY.commission, 1),
          },
        ),
        i18n._(
          'The average loss for each point that you stake is called the <dfn>edge</dfn>. It is {banker} on Banker, {player} on Player, and {tie} on Tie.',
          Object.fromEntries(OUTCOMES.map((bet) => [bet, percent(costOf(bet))])),
        ),
      ],
      formulas: () => [
        [
          i18n._(
            'Expected value is each payout times its chance, added up. The edge is its negative.',
          ),
          'E(X) = ∑ x P(X = x)',
        ],
        [
          i18n._('For one point on Banker:'),
          `${sizes.pays} × ${decimal(CHANCE.banker, 4)} − 1 × ${decimal(CHANCE.player, 4)} ≈ {${decimal(-costOf('banker'), 3)}}`,
        ],
      ],
    },
    {
      heading: i18n._('Luck is loud, but the edge is patient'),
      text: ({ answers }) => {
        const after = (stay: Stay): Record<string, string> => ({
          coups: sizes[stay],
          cost: count(STAYS[stay] * costOf('banker')),
          luck: count(luckIn(STAYS[stay])),
          ahead: percent(chanceAhead(stay), 0),
        });
        const verdict = (stay: Stay): string =>
          verdictOn(answers[stay], 100 * chanceAhead(stay), NEAR);
        return [
          paragraph(
            i18n._(
              'In {coups} coups the edge costs you about {cost} point. Luck typically moves you {luck} either way: that is the <dfn>standard deviation</dfn>. So luck drowns the edge, and {ahead} of bettors go home ahead.',
              after('short'),
            ),
            verdict('short'),
          ),
          paragraph(
            i18n._(
              'Play a hundred times as long, and the edge costs a hundred times as much: {cost} points. But luck grows only ten times, to {luck}. Now just {ahead} are ahead.',
              after('long'),
            ),
            verdict('long'),
          ),
          i18n._(
            'This is why almost everyone knows somebody who won. It is also why the casino, which plays every coup at every table, does not need luck.',
          ),
        ];
      },
      formulas: () => [
        [
          i18n._('For the total T of n bets, each with mean μ and standard deviation σ:'),
          'E(T) = nμ;  SD(T) = σ√n',
        ],
        [
          i18n._('For one point on Banker:'),
          `μ = {${decimal(-costOf('banker'), 4)}};  σ = ${decimal(luckIn(1), 3)}`,
        ],
        [
          i18n._('So, by the central limit theorem, the chance of being ahead is'),
          'P(T > 0) ≈ Φ({μ√n}/σ) → 0',
        ],
      ],
    },
  ],
  takeaway: i18n._(
    'Judge a bet by how often it wins and by how much. A small edge decides everything in the end.',
  ),
  transfer: beyondCards({
    heading: i18n._('Insuring a phone'),
    story: i18n._(
      'Insurance for your phone costs $60 a year. There is a 1 in 10 chance that you will break the phone this year. If you do, the insurer pays for a $300 repair.',
    ),
    ask: i18n._('What is the expected value of buying the insurance?'),
    right: 'small',
    options: {
      gain: [
        i18n._('A gain of $240'),
        i18n._(
          'That is what happens in the one year in ten when the phone breaks. The other nine count too.',
        ),
      ],
      small: [
        i18n._('A loss of $30'),
        i18n._(
          'You always pay $60, and get back $300 × 1/10 = $30 on average. The insurer has an edge, like the casino. It can still be worth paying, if the repair is a bill that you could not manage.',
        ),
      ],
      whole: [
        i18n._('A loss of $60'),
        i18n._(
          'That is the most likely result. But one year in ten you get $300 back, and the average has to include it.',
        ),
      ],
    },
  }),
  workbench: { of: 'banker', size: STAYS.short, samples: BETTORS, 'at-least': 0 },
  teacher: {
    aims: [
      i18n._('Work out an expected value from chances and payouts.'),
      i18n._('Tell the chance of winning a bet from its value.'),
      i18n._('Explain why the share of people ahead falls as play goes on.'),
    ],
    minutes: [5, 10, 7, 3],
    standards: [
      STANDARDS.expectation,
      i18n._('AP Statistics: the mean and standard deviation of a random variable, and of a sum.'),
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
        inPoints(-costOf(bet)),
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
    key: (result) =>
      (['short', 'long'] as const).map((stay) =>
        keyShare(
          `Ahead after ${inHeading(STAYS[stay])}`,
          i18n._('Ahead after {coups} coups', { coups: sizes[stay] }),
          ahead(result, stay),
          BETTORS,
        ),
      ),
  },
});
