import {
  CUT_CARD_BETS,
  CutCardRuns,
  type Measured,
  measureEdges,
  readShifts,
  shiftEstimate,
  writeShifts,
} from '../../experiments/edges.ts';
import { coupsOf, DECKS, edgeIn, FAIR, freshGame, once } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import type { Twig } from '../../questions/diagram.ts';
import type { Answers } from '../../questions/question.ts';
import {
  A_CHANCE,
  A_COUNT,
  A_PERCENTAGE,
  aNumber,
  ANY_NUMBER,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import { USUAL_PAY } from '../../rules/bets.ts';
import { type Card, DECK, type Rank, rankOf, SUITS } from '../../rules/cards.ts';
import { type Outcome, OUTCOME_NAMES, OUTCOMES } from '../../rules/coup.ts';
import type { Game } from '../../rules/game.ts';
import { Z95 } from '../../stats/normal.ts';
import { chancesOf } from '../../systems/chances.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent, signed } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import type { Columns, Estimates, Figure } from '../figures.ts';
import {
  type Deal,
  defineLesson,
  type LongRun,
  type Point,
  type Prediction,
  type Seen,
} from '../lesson.ts';
import { cite, keyFigure, SHOE } from '../wording.ts';

interface Result {
  decks: Measured[];
  removed: Measured[];
}
type Found = Record<'one' | 'eight' | 'least', number>;

const SIZES = [1, DECKS];
const ONE_DECK = freshGame(1);
const SIZE_COUPS = 10_000_000;
/** So many hands are drawn one by one. */
const DRAWN = 100;
const RANKS_OUT: Rank[] = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'K'];
const REMOVAL_COUPS = 4_000_000;
const LONG_RUN = 'long-run';
const LONG_RUN_COUPS = 1e9;
const COPIES = SUITS.length * DECKS;
const HANDS = ['banker', 'player'] as const;
const BET_NAMES = { ...OUTCOME_NAMES, small: i18n._('Small') };
/** Sums by hand are about so many bets of one point. */
const BETS = 100_000;
const TIE_PAYS = USUAL_PAY.tiePays;
/** A supposed rise in Small's edge, of about the size that the cut card makes. */
const RISE = 0.0002;

const exactEdge = (game: Game, bet: Outcome): number => edgeIn(game, bet).exact.mean;
const [one, eight] = [ONE_DECK, FAIR].map((game) => percent(exactEdge(game, 'tie'), 1));
const sizes = {
  one,
  eight,
  copies: COPIES,
  decks: DECKS,
  bets: count(BETS),
  pays: TIE_PAYS,
  rise: decimal(100 * RISE, 2),
};
const EDGE = i18n._('Edge');
const decksText = (n: number): string => i18n._('{n, plural, one {# deck} other {# decks}}', { n });
const leastEdge = (): number =>
  Math.min(
    ...RANKS_OUT.flatMap((rank) => HANDS.map((bet) => exactEdge(freshGame(DECKS, [rank]), bet))),
  );
const leastSeen = ({ removed }: Result): number =>
  Math.min(...removed.flatMap((edges) => HANDS.map((bet) => edges[bet].mean)));

/** What is in a shoe once its first card is out. */
const leftIn = (decks: number): { matching: number; cards: number } => ({
  matching: SUITS.length * decks - 1,
  cards: DECK.length * decks - 1,
});
const pairChance = (decks: number): number => leftIn(decks).matching / leftIn(decks).cards;

async function run(lab: Lab): Promise<Result> {
  const result: Result = { decks: [], removed: [] };
  for (const decks of SIZES)
    result.decks.push(await measureEdges(lab, freshGame(decks), SIZE_COUPS));
  for (const rank of RANKS_OUT)
    result.removed.push(await measureEdges(lab, freshGame(DECKS, [rank]), REMOVAL_COUPS));
  return result;
}

function twoBooks(): Figure {
  return {
    kind: 'columns',
    title: i18n._('What two books say'),
    note: i18n._('One bar is the edge on Tie.'),
    along: i18n._('Book'),
    columns: ['A', 'B'],
    quantity: EDGE,
    shares: true,
    format: (edge) => percent(edge, 1),
    series: [
      { name: EDGE, colour: 'tie', values: [ONE_DECK, FAIR].map((game) => exactEdge(game, 'tie')) },
    ],
    range: { low: 0, high: 0.16 },
  };
}

/** Player's first two cards, in the first coups of the run from one deck. */
const firstHands = once((seed: string): Card[][] => {
  const coups = coupsOf(seed, 0, ONE_DECK);
  return Array.from({ length: DRAWN }, () => coups.next().value.player.slice(0, 2));
});
const isPair = ([first, second]: Card[]): boolean => rankOf(first) === rankOf(second);

function pairsChart({ decks }: Result): Columns {
  return {
    kind: 'columns',
    title: i18n._('Pairs from two shoes'),
    note: i18n._('One bar is the share of pairs in {hands} hands.', { hands: count(SIZE_COUPS) }),
    along: SHOE,
    columns: SIZES.map(decksText),
    quantity: i18n._('Pairs'),
    shares: true,
    format: (share) => percent(share),
    series: [{ name: i18n._('Pairs'), colour: 'player', values: decks.map(({ pairs }) => pairs) }],
    worked: { name: i18n._('Worked out'), values: SIZES.map(pairChance) },
    range: { low: 0, high: 0.08 },
  };
}

function pairsPicture({ result, seed, dealt }: Seen<Result>): Figure {
  if (dealt > DRAWN) return pairsChart(result);
  return {
    kind: 'crowd',
    title: i18n._('Hands from one deck'),
    note: i18n._('A pair is a cross. Any other hand is a dot.'),
    along: i18n._('Hand'),
    room: DRAWN,
    colour: 'player',
    crossed: firstHands(seed).slice(0, dealt).map(isPair),
  };
}

const deal: Deal<Result> = {
  id: 'hands',
  first: i18n._('Deal one hand'),
  stops: [1, 10, DRAWN, SIZE_COUPS],
  counted: (n) => i18n._('{n, plural, one {# hand} other {# hands}}', { n }),
  mostOpened: DRAWN,
  open: ({ seed }, index) => {
    const player = firstHands(seed)[index];
    return {
      cards: { player },
      text: isPair(player) ? i18n._('This hand is a pair.') : i18n._('This hand is not a pair.'),
    };
  },
};

function tieEdges({ decks }: Result): Estimates {
  return {
    kind: 'estimates',
    title: i18n._('The edge on Tie in two shoes'),
    note: i18n._('One dot is a bet’s edge in {coups} coups, with its 95% interval.', {
      coups: count(SIZE_COUPS),
    }),
    along: SHOE,
    columns: SIZES.map(decksText),
    quantity: EDGE,
    series: [{ name: OUTCOME_NAMES.tie, colour: 'tie', estimates: decks.map(({ tie }) => tie) }],
    decimals: 2,
  };
}

function removalChart({ removed }: Result): Estimates {
  return {
    kind: 'estimates',
    title: i18n._('The edges with one rank missing'),
    note: i18n._('One dot is a bet’s edge in {coups} coups, with its 95% interval.', {
      coups: count(REMOVAL_COUPS),
    }),
    along: i18n._('The kind of card that is missing'),
    columns: RANKS_OUT,
    quantity: EDGE,
    series: HANDS.map((bet) => ({
      name: OUTCOME_NAMES[bet],
      colour: bet,
      estimates: removed.map((edges) => edges[bet]),
    })),
    decimals: 2,
    rule: { value: 0, label: i18n._('a fair bet') },
    range: { low: 0, high: 0.025 },
  };
}

function withoutRank({ result, dial }: Seen<Result>): Columns {
  const valuesOf = (edges: Measured): number[] => HANDS.map((bet) => edges[bet].mean);
  return {
    kind: 'columns',
    title: i18n._('The edges with one rank missing'),
    note: i18n._('One bar is a bet’s edge in millions of coups.'),
    along: i18n._('Bet'),
    columns: HANDS.map((bet) => OUTCOME_NAMES[bet]),
    quantity: EDGE,
    shares: true,
    format: (edge) => percent(edge),
    series: [
      { name: i18n._('Full shoe'), colour: 'other', values: valuesOf(result.decks[1]) },
      {
        name: i18n._('Without {rank}', { rank: RANKS_OUT[dial] }),
        colour: 'amber',
        values: valuesOf(result.removed[dial]),
      },
    ],
    range: { low: 0, high: 0.022 },
  };
}

const longRun: LongRun = {
  coups: LONG_RUN_COUPS,
  dealtIn: (answers) => readShifts(answers[LONG_RUN])?.coups ?? 0,
  begin: ({ pool, seed }) => {
    const runs = new CutCardRuns(pool, seed);
    return (signal, note) => {
      runs.onProgress = () => note({ [LONG_RUN]: writeShifts(runs.tally) });
      return runs.advanceTo(LONG_RUN_COUPS, signal);
    };
  },
};

function shiftsChart(answers: Answers): Estimates {
  const long = readShifts(answers[LONG_RUN]);
  const shifts = (dealing: 'cut' | 'fresh'): Estimates['series'][number]['estimates'] =>
    CUT_CARD_BETS.map((bet, index) => long && shiftEstimate(bet, long[dealing][index], long.coups));
  return {
    kind: 'estimates',
    title: i18n._('Does any bet move away from its exact edge?'),
    note: i18n._(
      'One dot is a bet’s edge so far, minus its exact edge. Its line is the 95% interval.',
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
}

function yourLongRun(answers: Answers): string {
  const long = readShifts(answers[LONG_RUN]);
  if (!long)
    return i18n._('You have not dealt the billion coups yet. Go back and see what you can catch.');
  const { mean, distance } = shiftEstimate(
    'small',
    long.cut[CUT_CARD_BETS.indexOf('small')],
    long.coups,
  );
  const beyondLuck = Math.abs(distance) > Z95;
  const stoppedEarly = beyondLuck
    ? i18n._('That looks like more than luck, but you chose when to stop, which can fool you.')
    : i18n._('You stopped early, and luck could still explain that.');
  const finished = beyondLuck
    ? i18n._('Luck would seldom do that, so it is evidence that the cut card changes the edge.')
    : i18n._('Luck could explain that: even a billion coups sometimes miss it.');
  return paragraph(
    i18n._(
      'In your {coups} coups with a cut card, Small’s edge ended {shift} percentage points from its exact value.',
      {
        coups: count(long.coups),
        shift: signed(100 * mean, 3),
      },
    ),
    long.coups < LONG_RUN_COUPS ? stoppedEarly : finished,
  );
}

const book: Prediction<Found> = {
  id: 'book',
  kind: 'choice',
  ask: i18n._('Which edge for Tie is right?'),
  options: { higher: one, lower: eight, both: i18n._('Both'), neither: i18n._('Neither') },
  truth: () => 'both',
  happened: (found) =>
    i18n._('Tie’s edge came out at {one} with one deck, and {eight} with {decks}.', {
      ...sizes,
      one: percent(found.one),
      eight: percent(found.eight),
    }),
};

const removal: Prediction<Found> = {
  id: 'removal',
  kind: 'choice',
  ask: i18n._(
    'Suppose that all the cards of one rank, such as the fours, have left a shoe. What can that do to the bets on Banker and Player?',
  ),
  options: {
    nothing: i18n._('Leave their edges just as they were'),
    little: i18n._('Only change how much they lose'),
    beat: i18n._('Turn one of them into a winning bet'),
  },
  truth: () => 'little',
  happened: ({ least }) =>
    i18n._(
      'The edges moved. The lowest, for any missing rank, was {least}. A winning bet would be below 0%.',
      { least: percent(least) },
    ),
};

function sevens(): Task {
  const copies = SUITS.length;
  const { matching, cards } = leftIn(1);
  const seven = i18n._('A seven');
  const other = i18n._('Not a seven');
  const fewerCards = i18n._('One card has gone, so only {cards} are left.', { cards });
  const second = (left: number, wrong: number, reply: string): Twig[] => [
    {
      label: seven,
      chance: blank(A_CHANCE, `${left}/${cards}`, [
        mistake(`${copies}/${DECK.length}`, fewerCards),
        mistake(`${matching}/${DECK.length}`, fewerCards),
        mistake(`${wrong}/${cards}`, reply),
      ]),
    },
    {
      label: other,
      chance: blank(A_CHANCE, `${cards - left}/${cards}`, [
        mistake(`${DECK.length - copies}/${DECK.length}`, fewerCards),
      ]),
    },
  ];
  return {
    id: 'sevens',
    ask: i18n._('Fill in the probabilities for the second card, as fractions.'),
    ...fillIn({
      kind: 'tree',
      twigs: [
        {
          label: seven,
          chance: `${copies}/${DECK.length}`,
          next: second(matching, copies, i18n._('On this branch, one of the sevens has gone.')),
        },
        {
          label: other,
          chance: `${DECK.length - copies}/${DECK.length}`,
          next: second(
            copies,
            matching,
            i18n._('On this branch, all four sevens are still there.'),
          ),
        },
      ],
    }),
    hint: i18n._(
      'For each branch, count the sevens that are left, and all the cards that are left.',
    ),
    working: [
      {
        says: i18n._(
          'The first card changes the probability for the second. Such events are <dfn>dependent</dfn>.',
        ),
        formula: `${matching}/${cards} ≠ ${copies}/${cards}`,
      },
    ],
  };
}

function pairs(): Task {
  const gone = i18n._('The first card has gone. Do not count it.');
  return {
    id: 'pairs',
    ask: i18n._(
      'The first card is out. What is the chance that the second makes a pair? Give one decimal place.',
    ),
    ...fillIn({
      kind: 'table',
      head: ['', ...SIZES.map(decksText)],
      rows: [
        [
          i18n._('Matching cards left'),
          ...SIZES.map(leftIn).map(({ matching }) =>
            blank(A_COUNT, matching, [
              mistake(matching + 1, gone),
              mistake(
                DECKS * leftIn(1).matching,
                i18n._('Only one card has gone, and not one from each deck.'),
              ),
            ]),
          ),
        ],
        [
          i18n._('All cards left'),
          ...SIZES.map(leftIn).map(({ cards }) =>
            blank(A_COUNT, cards, [mistake(cards + 1, gone)]),
          ),
        ],
        [
          i18n._('Chance of a pair'),
          ...SIZES.map((decks) =>
            blank({ ...A_PERCENTAGE, within: 0.05 }, 100 * pairChance(decks)),
          ),
        ],
      ],
    }),
    hint: i18n._(
      '{decks} decks have {decks} × 4 cards of each rank, and {decks} × 52 cards in all. Take one away from each, and divide.',
      sizes,
    ),
    working: SIZES.map((decks) => ({
      says: decksText(decks),
      formula: `${leftIn(decks).matching}/${leftIn(decks).cards} = ${percent(pairChance(decks), 1)}`,
    })),
  };
}

function tieBets(game: Game): Record<'ties' | 'won' | 'lost' | 'edge', number> {
  const ties = Math.round(BETS * chancesOf(game).tie);
  const won = TIE_PAYS * ties;
  const lost = BETS - ties;
  return { ties, won, lost, edge: (lost - won) / BETS };
}

function edgeTask(): Task {
  const large = tieBets(FAIR);
  const { ties, won, lost, edge } = tieBets(ONE_DECK);
  return {
    id: 'tie-edge',
    ask: i18n._(
      'The column for {decks} decks is done. Do the same for one deck. Give the edge to one decimal place.',
      sizes,
    ),
    ...fillIn({
      kind: 'table',
      head: ['', decksText(DECKS), decksText(1)],
      rows: [
        [i18n._('Ties'), count(large.ties), count(ties)],
        [
          i18n._('Points won'),
          count(large.won),
          blank(A_COUNT, won, [mistake(won + ties, i18n._('Each tie wins {pays} points.', sizes))]),
        ],
        [
          i18n._('Points lost'),
          count(large.lost),
          blank(A_COUNT, lost, [
            mistake(
              BETS,
              i18n._('A bet that wins does not lose its point. Subtract only the bets that lost.'),
            ),
          ]),
        ],
        [EDGE, percent(large.edge, 1), blank({ ...A_PERCENTAGE, within: 0.05 }, 100 * edge)],
      ],
    }),
    hint: i18n._(
      'Every coup that is not a tie loses 1 point. For the edge, subtract the points won from the points lost, and divide by {bets}.',
      sizes,
    ),
    working: [
      {
        says: i18n._('There are only slightly fewer ties, but each one is worth many points.'),
        formula: `{${count(lost)} − ${count(won)}}/${count(BETS)} = ${percent(edge, 1)}`,
      },
    ],
  };
}

function costChart(solved: boolean): Columns {
  const loss = BETS * edgeIn(FAIR, 'small').exact.mean;
  const quantity = i18n._('Points lost');
  return {
    kind: 'columns',
    title: i18n._('{bets} bets on Small', sizes),
    note: i18n._('One bar is the average loss.'),
    along: SHOE,
    columns: [i18n._('Fresh shoes'), i18n._('To the cut card')],
    quantity,
    format: count,
    series: [
      {
        name: quantity,
        colour: 'amber',
        colours: ['amber', 'other'],
        values: [loss, solved ? loss + BETS * RISE : undefined],
      },
    ],
    range: { low: 0, high: 1.1 * loss },
  };
}

const cost = (): Task => ({
  id: 'cost',
  ask: i18n._(
    'You make {bets} bets of 1 point. How many more points do you lose, on average?',
    sizes,
  ),
  ...aNumber(ANY_NUMBER, BETS * RISE, [
    mistake(
      100 * BETS * RISE,
      i18n._('{rise}% means {rise} out of 100. Divide by 100 too.', sizes),
    ),
    mistake(
      Math.round(BETS * (edgeIn(FAIR, 'small').exact.mean + RISE)),
      i18n._('That is the whole loss. Give only the extra part.'),
    ),
  ]),
  hint: i18n._('Find {rise}% of {bets}.', sizes),
  working: [
    {
      says: i18n._('Compare the two bars.'),
      formula: `${decimal(RISE, 4)} × ${sizes.bets} = ${count(BETS * RISE)}`,
    },
  ],
});

function inkChart(): Figure {
  const quantity = i18n._('Mean mark');
  return {
    kind: 'columns',
    title: i18n._('The result of the study'),
    note: i18n._('One bar is five million students.'),
    along: i18n._('Ink'),
    columns: [i18n._('Blue'), i18n._('Black')],
    quantity,
    format: (mark) => decimal(mark, 2),
    series: [
      { name: quantity, colour: 'other', colours: ['player', 'other'], values: [62.05, 62] },
    ],
    range: { low: 0, high: 90 },
  };
}

const transfer = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'In a study of ten million students, those who write in blue ink score 0.05 marks more, out of 100, than those who use black. The p-value is below 0.01%.',
  ),
  ask: i18n._('What is the best description of this result?'),
  ...oneOf('tiny', {
    important: {
      says: i18n._('Probably real, and large enough to matter'),
      reply: i18n._(
        'A small p-value is evidence that a difference exists. It does not say that the difference is large.',
      ),
    },
    luck: {
      says: i18n._('Probably luck, and too small to matter'),
      reply: i18n._(
        'Look at the p-value. With ten million students, luck would seldom make even this small difference.',
      ),
    },
    tiny: { says: i18n._('Probably real, and too small to matter') },
  }),
  hint: i18n._(
    'Ask two questions. Would luck often do this? And would a student notice the difference?',
  ),
  working: [
    {
      says: i18n._(
        'With enough data you can detect almost anything, so always ask how big an effect is. And the study has not even shown that the ink is the cause.',
      ),
    },
  ],
});

function explain({ result, answers }: Seen<Result>): Point[] {
  return [
    {
      says: i18n._(
        'One missing card changes a small shoe more than a large one. So ties are rarer with one deck, and both books are right: the edge is {one} with one deck, and {eight} with {decks}.',
        sizes,
      ),
      picture: { ...tieEdges(result), spots: [{ x: { low: -0.5, high: 0.5 } }] },
    },
    {
      says: i18n._(
        'Missing cards move the edges on Banker and Player too. But with any one rank gone, the lowest exact edge is {least}. Both bets still lose.',
        { least: percent(leastEdge()) },
      ),
      picture: { ...removalChart(result), spots: [{ y: { low: 0, high: leastEdge() } }] },
    },
    {
      says: yourLongRun(answers),
      picture: { ...shiftsChart(answers), spots: [{ x: { low: 1.5, high: 2.5 } }] },
    },
    {
      says: i18n._(
        'Over very long runs, the cut card raises Small’s edge by one or two hundredths of a percentage point. An effect can be <dfn>statistically significant</dfn>, and still be too small to matter.',
      ),
      picture: costChart(true),
    },
  ];
}

export const lesson = defineLesson<Result, Found>({
  id: 'cards-remember',
  title: i18n._('Do the cards remember?'),
  topic: i18n._('Drawing without replacement'),
  minutes: 40,
  aboutBets: true,
  needsExact: true,
  coups: SIZES.length * SIZE_COUPS + RANKS_OUT.length * REMOVAL_COUPS,
  run,
  find: ({ result }) => ({
    one: result.decks[0].tie.mean,
    eight: result.decks[1].tie.mean,
    least: leastSeen(result),
  }),
  steps: [
    {
      heading: i18n._('Two books'),
      text: [
        i18n._(
          'A bet’s <dfn-edge>edge</dfn-edge> is the share of your stake that you lose on average. Two books give the edge for a bet that a <dfn-coup>coup</dfn-coup> ends in a tie. Both use the same rules, the same payout, and a shuffled <dfn-shoe>shoe</dfn-shoe>.',
        ),
      ],
      picture: twoBooks,
      predict: [book, removal],
    },
    {
      heading: i18n._('Two cards from one deck'),
      text: [
        i18n._(
          'A deck has 52 cards, and 4 of them are sevens. You take one card, keep it, and take a second. This is called taking cards <dfn>without replacement</dfn>.',
        ),
      ],
      task: sevens,
    },
    {
      heading: i18n._('A larger shoe'),
      text: [
        i18n._(
          'A <dfn>pair</dfn> is two cards of the same rank, such as two sevens or two kings. Compare one deck with {decks} decks shuffled together.',
          sizes,
        ),
      ],
      task: pairs,
    },
    {
      heading: i18n._('Count the pairs'),
      text: [
        i18n._(
          'Test your answers. Start with one deck, and shuffle before every hand. The last press deals from both shoes.',
        ),
      ],
      picture: pairsPicture,
      deal,
    },
    {
      heading: i18n._('From pairs to ties'),
      text: [
        i18n._(
          'The size of the shoe changes the chance of a tie too. Here is what {bets} bets on Tie do, on average. A tie wins {pays} points, and any other coup loses 1.',
          sizes,
        ),
        i18n._('The edge is the points lost minus the points won, as a percentage of the bets.'),
      ],
      task: edgeTask,
      compare: [book],
    },
    {
      heading: i18n._('Take some cards away'),
      text: [
        i18n._(
          'Could somebody win by remembering the cards that have gone? Take all {copies} cards of one rank out of {decks} decks, and try each rank. Tens, jacks and queens act like kings.',
          sizes,
        ),
      ],
      picture: withoutRank,
      dial: {
        id: 'rank',
        label: i18n._('The kind of card that is missing'),
        values: [...RANKS_OUT.keys()],
        initial: 0,
        inWords: (place) => RANKS_OUT[place],
      },
      compare: [removal],
    },
    {
      heading: i18n._('A billion coups'),
      text: [
        i18n._(
          'A casino does not shuffle for every coup. It deals on until the <dfn-cut-card>cut card</dfn-cut-card>. Does that change the edges? We deal both ways, and also follow <dfn>Small</dfn>, a bet that the coup uses only four cards. This may take a minute.',
        ),
      ],
      picture: ({ answers }) => shiftsChart(answers),
      longRun,
      says: ({ answers }) =>
        longRun.dealtIn(answers) < LONG_RUN_COUPS ? '' : yourLongRun(answers),
    },
    {
      heading: i18n._('What would it cost?'),
      text: [
        i18n._('Suppose that the cut card raises Small’s edge by {rise} percentage points.', sizes),
      ],
      picture: ({ solved }) => costChart(solved),
      task: cost,
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => removalChart(result),
      write: {
        id: 'evidence',
        kind: 'text',
        ask: i18n._(
          'Do the cards remember? How much does it matter to somebody who bets on Banker or Player? Give your best evidence for each answer.',
        ),
        model: i18n._(
          'Yes: a card that has gone changes the next chances, so pairs and ties are rarer with one deck than with {decks}. It matters very little: even with a whole rank gone, the bets on Banker and Player still lose.',
          sizes,
        ),
      },
    },
    { heading: i18n._('Real, and too small to use'), text: [], explain },
    { heading: i18n._('A very large study'), text: [], picture: inkChart, task: transfer },
  ],
  takeaway: i18n._('“Is it real?” and “Is it big enough to matter?” are two different questions.'),
  further: { view: 'samples', settings: { of: 'tie', size: 10_000, samples: 1000, decks: 1 } },
  paper: {
    deck: [
      i18n._(
        'Take the four aces and the four kings from one deck. Shuffle them, and deal two. Are they a pair? Do this 20 times.',
      ),
      i18n._(
        'Do it 20 more times, but now put the first card back and shuffle before you take the second.',
      ),
      i18n._('Add up the results of your class. Work out both probabilities, and compare.'),
    ],
    blanks: [
      {
        caption: i18n._('Count the pairs'),
        blank: {
          kind: 'table',
          head: ['', i18n._('Pairs'), i18n._('Hands'), i18n._('Share'), i18n._('Probability')],
          rows: [i18n._('First card kept'), i18n._('First card put back')].map((way) => [
            way,
            '',
            '',
            '',
            '',
          ]),
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Explain why drawing without replacement makes events dependent.'),
      i18n._('See that a probability belongs to a model, whose assumptions must be stated.'),
      i18n._('Tell statistical significance from practical importance.'),
    ],
    standards: [
      cite('GCSE P8', i18n._('Students complete a tree for two dependent events.')),
      cite(
        'Common Core HSS-MD.B.5',
        i18n._('Students work out the expected loss of one bet in two shoes, and compare them.'),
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
      [
        i18n._('Edge on {bet}, {shoe}', { bet: OUTCOME_NAMES.tie, shoe: decksText(1) }),
        percent(exactEdge(ONE_DECK, 'tie')),
      ],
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
