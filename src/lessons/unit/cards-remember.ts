import { beyondCards } from '../old.ts';
import {
  CUT_CARD_BETS,
  CutCardRuns,
  type MeasuredEdge,
  measureEdges,
  readShifts,
  shiftEstimate,
  writeShifts,
} from '../../experiments/edges.ts';
import { DECKS, edgeIn, FAIR, freshGame } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import type { Rank } from '../../rules/cards.ts';
import { type Outcome, OUTCOME_NAMES, OUTCOMES } from '../../rules/coup.ts';
import type { Game } from '../../rules/game.ts';
import { Z95 } from '../../stats/normal.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent, signed } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { defineLesson, type Scene } from '../old.ts';
import type { Answers } from '../old.ts';
import { keyFigure, rightOrNot, SHOE, STANDARDS } from '../wording.ts';

type Edges = Record<Outcome, MeasuredEdge>;
interface Result {
  decks: Edges[];
  removed: Edges[];
}

const SIZES = [1, DECKS];
const SIZE_COUPS = 10_000_000;
const RANKS_OUT: Rank[] = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'K'];
const REMOVAL_COUPS = 4_000_000;
const LONG_RUN = 'long-run';
const LONG_RUN_COUPS = 1e9;
const COPIES = 4 * DECKS;
const HANDS = ['banker', 'player'] as const;
const BET_NAMES = { ...OUTCOME_NAMES, small: i18n._('Small') };

const exactEdge = (game: Game, bet: Outcome): number => edgeIn(game, bet).exact.mean;
const [one, eight] = SIZES.map((decks) => percent(exactEdge(freshGame(decks), 'tie')));
const sizes = { one, eight, copies: COPIES, decks: DECKS };
const decksText = (n: number): string => i18n._('{n, plural, one {# deck} other {# decks}}', { n });
const leastEdge = (): number =>
  Math.min(
    ...RANKS_OUT.flatMap((rank) => HANDS.map((bet) => exactEdge(freshGame(DECKS, [rank]), bet))),
  );
const leastSeen = ({ removed }: Result): number =>
  Math.min(...removed.flatMap((edges) => HANDS.map((bet) => edges[bet].mean)));

function edgesText(edges: Edges, bets: readonly Outcome[]): string {
  return paragraph(
    ...bets.map((bet) =>
      i18n._('The edge on {bet} was {seen} (in theory {exact}).', {
        bet: OUTCOME_NAMES[bet],
        seen: percent(edges[bet].mean),
        exact: percent(edges[bet].exact),
      }),
    ),
  );
}

async function run(lab: Lab): Promise<Result> {
  const result: Result = { decks: [], removed: [] };
  for (const decks of SIZES)
    result.decks.push(await measureEdges(lab, freshGame(decks), SIZE_COUPS));
  for (const rank of RANKS_OUT)
    result.removed.push(await measureEdges(lab, freshGame(DECKS, [rank]), REMOVAL_COUPS));
  return result;
}

function yourLongRun(answers: Answers): string[] {
  const long = readShifts(answers[LONG_RUN]);
  const effect = i18n._(
    'Over very long runs, the cut card raises Small’s edge by a hundredth or two of a percentage point. Banker and Player move by too little to see.',
  );
  if (!long)
    return [
      paragraph(
        i18n._('You have not dealt the billion coups yet. Go back and see what you can catch.'),
        effect,
      ),
    ];
  const { mean, distance } = shiftEstimate(
    'small',
    long.cut[CUT_CARD_BETS.indexOf('small')],
    long.coups,
  );
  const early = long.coups < LONG_RUN_COUPS;
  const [caught, missed] = early
    ? [
        i18n._('That looks like more than luck, but you chose when to stop, which can fool you.'),
        i18n._('You stopped early, and luck could still explain that.'),
      ]
    : [
        i18n._('That is more than luck easily explains: you caught the cards remembering.'),
        i18n._('Luck could explain that: even a billion coups sometimes miss it.'),
      ];
  return [
    paragraph(
      i18n._(
        'In your {coups} coups with a cut card, Small’s edge ended {shift} percentage points from its exact value.',
        { coups: count(long.coups), shift: signed(100 * mean, 3) },
      ),
      distance > Z95 ? caught : missed,
    ),
    effect,
  ];
}

const cutCardScene: Scene<Result> = {
  id: 'cut',
  heading: i18n._('A billion coups'),
  text: [
    i18n._(
      'A casino does not shuffle for every coup. It deals on until it reaches a marker near the end of the shoe, the <dfn>cut card</dfn>. Does that change the edges? We deal both ways and compare.',
    ),
    i18n._(
      'We also follow <dfn>Small</dfn>, a side bet that the coup uses only four cards. This may take a minute, and you can pause at any time.',
    ),
  ],
  longRun: {
    coups: LONG_RUN_COUPS,
    dealtIn: (answers) => readShifts(answers[LONG_RUN])?.coups ?? 0,
    begin: ({ pool, seed }) => {
      const runs = new CutCardRuns(pool, seed);
      return (signal, note) => {
        runs.onProgress = () => note({ [LONG_RUN]: writeShifts(runs.tally) });
        return runs.advanceTo(LONG_RUN_COUPS, signal);
      };
    },
  },
  figure: ({ answers }) => {
    const long = readShifts(answers[LONG_RUN]);
    const shifts = (dealing: 'cut' | 'fresh'): (ReturnType<typeof shiftEstimate> | undefined)[] =>
      CUT_CARD_BETS.map(
        (bet, index) => long && shiftEstimate(bet, long[dealing][index], long.coups),
      );
    return {
      kind: 'estimates',
      title: i18n._('Does any bet drift away from its exact edge?'),
      note: i18n._(
        'One dot is a bet’s edge so far, minus its exact edge. Its line is the 95% interval, which shrinks as the coups pile up.',
      ),
      along: i18n._('Bet'),
      columns: CUT_CARD_BETS.map((bet) => BET_NAMES[bet]),
      quantity: i18n._('Edge minus exact edge'),
      series: [
        { name: i18n._('To the cut card'), colour: 'other', estimates: shifts('cut') },
        { name: i18n._('Fresh shoes'), colour: 'amber', estimates: shifts('fresh') },
      ],
      decimals: 4,
      rule: { value: 0, label: i18n._('no change') },
      range: { low: -0.0002, high: 0.0003 },
    };
  },
  items: {
    name: i18n._('Bet'),
    count: CUT_CARD_BETS.length,
    open: ({ answers }, bet) => {
      const long = readShifts(answers[LONG_RUN]);
      if (!long) return { text: i18n._('Not dealt yet.') };
      const [cut, fresh] = [long.cut[bet], long.fresh[bet]].map((shift) => signed(100 * shift, 4));
      return {
        text: i18n._(
          '{bet} was {cut} percentage points from its exact edge with the cut card, and {fresh} with fresh shoes.',
          { bet: BET_NAMES[CUT_CARD_BETS[bet]], cut, fresh },
        ),
      };
    },
  },
};

export const lesson = defineLesson({
  id: 'cards-remember',
  day: 10,
  order: 1,
  title: i18n._('Do the cards remember?'),
  topic: i18n._('Drawing without replacement'),
  aboutBets: true,
  needsExact: true,
  opening: [
    i18n._(
      'A coin has no memory. But a card that has been dealt is gone from the shoe, so it changes the chances for the next card.',
    ),
    i18n._(
      'Does that matter? Here is a clue. A bet’s <dfn>edge</dfn> is the share of your stake that you lose on average. One book says that the edge on Tie is {one}. Another says {eight}. They use the same rules and the same payout, and neither says how many decks are in its shoe.',
      sizes,
    ),
    i18n._('Has one of them made a mistake?'),
  ],
  action: i18n._('Deal from different shoes'),
  coups: SIZES.length * SIZE_COUPS + RANKS_OUT.length * REMOVAL_COUPS,
  run,
  find: ({ result }) => ({
    one: result.decks[0].tie.mean,
    eight: result.decks[1].tie.mean,
    least: leastSeen(result),
  }),
  predictions: [
    {
      id: 'book',
      kind: 'choice',
      ask: i18n._('Which edge for Tie is right?'),
      options: {
        higher: one,
        lower: eight,
        both: i18n._('Both can be'),
        neither: i18n._('Neither'),
      },
      truth: () => 'both',
      scene: 'decks',
      happened: (found) =>
        i18n._('Tie’s edge came out at {one} with one deck, and {eight} with {decks}.', {
          ...sizes,
          one: percent(found.one),
          eight: percent(found.eight),
        }),
    },
    {
      id: 'removal',
      kind: 'choice',
      ask: i18n._(
        'Suppose that all {copies} cards of one kind, such as the fours, have left the shoe. What can that do to the edges on Banker and Player?',
        sizes,
      ),
      options: {
        nothing: i18n._('Nothing at all'),
        little: i18n._('Change them, but both bets still lose'),
        beat: i18n._('Turn one of them into a winning bet'),
      },
      truth: () => 'little',
      scene: 'removal',
      happened: ({ least }) =>
        i18n._('The edges moved, but the lowest of them was still {least} against the bettor.', {
          least: percent(least),
        }),
    },
  ],
  scenes: [
    {
      id: 'decks',
      heading: i18n._('One deck against {decks}', sizes),
      text: [
        i18n._(
          'If cards had no memory, the size of the shoe could not matter: every deck has the same mix of cards. We shuffle before every coup, and bet on Tie.',
        ),
      ],
      figure: ({ result }) => ({
        kind: 'estimates',
        title: i18n._('The same bet costs more in a smaller shoe'),
        note: i18n._('One dot is a bet’s edge in {coups} coups, with its 95% interval.', {
          coups: count(SIZE_COUPS),
        }),
        along: SHOE,
        columns: SIZES.map(decksText),
        quantity: i18n._('Edge'),
        series: [
          { name: OUTCOME_NAMES.tie, colour: 'tie', estimates: result.decks.map(({ tie }) => tie) },
        ],
        decimals: 2,
      }),
      items: {
        name: SHOE,
        count: SIZES.length,
        open: ({ result }, size) => ({ text: edgesText(result.decks[size], OUTCOMES) }),
      },
    },
    {
      id: 'removal',
      heading: i18n._('Take some cards away'),
      text: [
        i18n._(
          'If missing cards change the chances, perhaps someone who kept track of them could win. We try an extreme case: {decks} decks, with all {copies} of one kind gone. An edge below zero would be a winning bet. Tens, jacks and queens act like kings.',
          sizes,
        ),
      ],
      figure: ({ result }) => ({
        kind: 'estimates',
        title: i18n._('The edges move, but stay above zero'),
        note: i18n._('One dot is a bet’s edge in {coups} coups, with its 95% interval.', {
          coups: count(REMOVAL_COUPS),
        }),
        along: i18n._('The kind of card that is missing'),
        columns: RANKS_OUT,
        quantity: i18n._('Edge'),
        series: HANDS.map((bet) => ({
          name: OUTCOME_NAMES[bet],
          colour: bet,
          estimates: result.removed.map((edges) => edges[bet]),
        })),
        decimals: 2,
        rule: { value: 0, label: i18n._('a fair bet') },
        range: { low: 0, high: 0.025 },
      }),
      items: {
        name: SHOE,
        count: RANKS_OUT.length,
        open: ({ result }, rank) => ({
          text: paragraph(
            i18n._('Every {rank} is gone.', { rank: RANKS_OUT[rank] }),
            edgesText(result.removed[rank], HANDS),
          ),
        }),
      },
    },
    cutCardScene,
  ],
  observations: [
    {
      id: 'evidence',
      kind: 'text',
      ask: i18n._(
        'What is your best evidence that the cards remember? What is your best evidence that it hardly matters to a Banker or Player bettor?',
      ),
      model: i18n._(
        'Tie’s edge differs between one deck and {decks}, and every edge moves when cards are removed. Yet with {copies} of a kind gone both main bets still lose, and a billion coups show no useful effect of the cut card on them.',
        sizes,
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('Both books are right'),
      text: ({ answers }) => [
        paragraph(
          i18n._(
            'The two books describe different shoes. The edge on Tie works out at {one} with one deck, and {eight} with {decks}.',
            sizes,
          ),
          rightOrNot(answers.book === 'both'),
        ),
        i18n._(
          'Deal a 7 from one deck, and only 3 of the 51 cards left are sevens: {few}. Deal it from {decks} decks, and {sevens} of {left} are: {more}. A small shoe makes matching cards harder to find, so the two hands tie less often.',
          {
            ...sizes,
            few: percent(3 / 51, 1),
            sevens: COPIES - 1,
            left: 52 * DECKS - 1,
            more: percent((COPIES - 1) / (52 * DECKS - 1), 1),
          },
        ),
        i18n._(
          'When one event changes the chances of another, they are <dfn>dependent</dfn>. Cards from the same shuffle always are, because they are drawn <dfn>without replacement</dfn>.',
        ),
      ],
      formulas: () => [
        [
          i18n._('With d decks, the chance that the second card has the same rank as the first is'),
          '{4d − 1}/{52d − 1} → 1/13',
        ],
        [
          i18n._('Tie pays 8 to 1, so a small change in its chance t is multiplied by nine.'),
          'E(X) = 9t − 1',
        ],
      ],
    },
    {
      heading: i18n._('Real, and too small to use'),
      text: ({ answers }) => [
        paragraph(
          i18n._(
            'Missing cards do move the main bets. But with all {copies} of any one kind gone, the best edge you can get is still {least} against you. A real shoe very seldom gets uneven enough to favour you, and then only near its end.',
            { ...sizes, least: percent(leastEdge()) },
          ),
          rightOrNot(answers.removal === 'little'),
        ),
        ...yourLongRun(answers),
        i18n._(
          'An effect can be <dfn>statistically significant</dfn>, and still be too small to matter. So a streak still tells you nothing that you can use.',
        ),
      ],
      formulas: () => [
        [
          i18n._(
            'To see a shift δ in an edge, at z standard errors, when one bet has standard deviation σ, you need n coups.',
          ),
          'n = ({zσ}/δ)^2',
        ],
        [
          i18n._('A shift of 0.01%, with σ near 1, at three standard errors:'),
          `n = (3/${decimal(0.0001, 4)})^2 = ${count((3 / 0.0001) ** 2)}`,
        ],
      ],
    },
  ],
  takeaway: i18n._('“Is it real?” and “Is it big enough to matter?” are two different questions.'),
  transfer: beyondCards({
    heading: i18n._('A very large study'),
    story: i18n._(
      'A study of ten million students finds that those who write in blue ink score 0.02 marks more out of 100 than those who use black. The difference is far too consistent to be luck.',
    ),
    ask: i18n._('What is the best description of this result?'),
    right: 'tiny',
    options: {
      important: [
        i18n._('Real, so it is important'),
        i18n._(
          'Ruling out luck shows that a difference exists. It says nothing about whether it is big.',
        ),
      ],
      luck: [
        i18n._('So small that it must be luck'),
        i18n._(
          'With ten million students, luck averages away to even less than that, as it did in a billion coups.',
        ),
      ],
      tiny: [
        i18n._('Real, but too small to matter'),
        i18n._(
          'With enough data you can detect almost anything, so always ask how big an effect is. And the study has not even shown that the ink is the cause.',
        ),
      ],
    },
  }),
  workbench: { of: 'tie', size: 10_000, samples: 1000, decks: 1 },
  teacher: {
    aims: [
      i18n._('Explain why drawing without replacement makes events dependent.'),
      i18n._('See that a probability belongs to a model, whose assumptions must be stated.'),
      i18n._('Tell statistical significance from practical importance.'),
    ],
    minutes: [4, 11, 7, 3],
    standards: [
      STANDARDS.independence,
      i18n._(
        'AP Statistics: sampling without replacement; statistical and practical significance.',
      ),
    ],
    misconception: i18n._(
      'That dependence is all or nothing: either past cards are irrelevant, or keeping track of them must beat the game.',
    ),
    tips: [
      i18n._(
        'On slow laptops, run the billion coups once on the projector. Students who stop early get an explanation that says so.',
      ),
      i18n._(
        'Expect Small with the cut card to end clearly above the line on most machines. Of the other intervals, one will miss now and then by luck.',
      ),
    ],
    exact: () => [
      [i18n._('Edge on {bet}, {shoe}', { bet: OUTCOME_NAMES.tie, shoe: decksText(1) }), one],
      ...OUTCOMES.map((bet): [string, string] => [
        i18n._('Edge on {bet}, {shoe}', { bet: OUTCOME_NAMES[bet], shoe: decksText(DECKS) }),
        percent(exactEdge(FAIR, bet)),
      ]),
      [i18n._('Lowest edge with cards gone'), percent(leastEdge())],
    ],
    key: (result) => [
      ...result.decks.map(({ tie }, size) =>
        keyFigure(
          `Tie, ${size ? `${DECKS} decks` : '1 deck'}`,
          i18n._('Edge on {bet}, {shoe}', { bet: OUTCOME_NAMES.tie, shoe: decksText(SIZES[size]) }),
          tie.mean,
          percent(tie.mean),
        ),
      ),
      keyFigure(
        'Lowest edge with cards gone',
        i18n._('Lowest edge with cards gone'),
        leastSeen(result),
        percent(leastSeen(result)),
      ),
    ],
  },
});
