import { BANKER_IF_DECIDED, FAIR } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { howMany, sumOf } from '../../experiments/running-counts.ts';
import { SEQUENCE_LENGTH, sequenceOf } from '../../experiments/sequences.ts';
import {
  A_CHANCE,
  A_COUNT,
  aNumber,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import { dealShoe } from '../../reference/shoe.ts';
import { type Outcome, OUTCOME_NAMES, winnerOf } from '../../rules/coup.ts';
import { BATCH_COUPS } from '../../rules/game.ts';
import {
  afterStreak,
  afterStreaks,
  countStreaks,
  type Hand,
  type StreakCounts,
} from '../../systems/streaks.ts';
import { i18n } from '../../text/i18n.ts';
import { count, percent } from '../../text/numbers.ts';
import type { Beads, Columns, Figure, Spot } from '../figures.ts';
import {
  type Deal,
  defineLesson,
  type Given,
  type Point,
  type Prediction,
  type Seen,
} from '../lesson.ts';
import { cite, keyShare, outOf, PERCENTAGE } from '../wording.ts';

const COUPS = 10_000_000;
const ASKED = 4;
/** So many streaks of four are looked at one by one. */
const CASES = 500;
const MOST_BEADS = 100;
const LENGTHS = [1, 2, 3, 4, 5, 6];
const HANDS: readonly Hand[] = ['banker', 'player'];
const CHANCE = BANKER_IF_DECIDED;

interface Dealt {
  /** Who won next, after each of the first streaks of four Bankers. */
  cases: Outcome[];
  counts: StreakCounts;
}
type Next = { wins: number; streaks: number };

/** How often a streak was followed by a decided coup, and how often Banker won that. */
function after(counts: StreakCounts, hand: Hand, length = ASKED): Next {
  const { banker, player } = afterStreak(counts, hand, length).next;
  return { wins: banker, streaks: banker + player };
}

/** Banker's share of the decided coups, whatever came before them. */
function usualShare(counts: StreakCounts): number {
  const all = HANDS.flatMap((hand) => afterStreaks(counts, hand)).map(({ next }) => next);
  return (
    sumOf(all.map(({ banker }) => banker)) / sumOf(all.map(({ banker, player }) => banker + player))
  );
}

/** These are the first of the streaks that `countStreaks` counts: each batch starts with none. */
function firstCases(seed: string): Outcome[] {
  const cases: Outcome[] = [];
  for (let batch = 1; cases.length < CASES; batch++) {
    let streak = 0;
    for (const winner of dealShoe(FAIR, seed, batch).coups.map(winnerOf)) {
      if (winner === 'tie') continue;
      if (streak === ASKED) cases.push(winner);
      streak = winner === 'banker' ? streak + 1 : 0;
    }
  }
  return cases.slice(0, CASES);
}

async function run({ pool, seed, signal, dealt }: Lab): Promise<Dealt> {
  let reported = 0;
  const all = { game: FAIR, seed, shoes: COUPS / BATCH_COUPS };
  const counts = await countStreaks(pool, all, signal, (_, shoes) => {
    dealt?.((shoes - reported) * BATCH_COUPS);
    reported = shoes;
  });
  return { cases: firstCases(seed), counts };
}

const FOUR_BANKERS = Array<Outcome>(ASKED).fill('banker');
const bankersAmong = (results: readonly Outcome[]): number =>
  howMany(results, (winner) => winner === 'banker');
const placesAfterBanker = (results: readonly Outcome[]): number[] =>
  [...results.keys()].filter((place) => results[place - 1] === 'banker');
const ONE_CIRCLE = i18n._('One circle is one result: B for Banker, P for Player.');

function shortGame({ seed }: Seen<Dealt>): Beads {
  const results = sequenceOf(seed, 0);
  return {
    kind: 'beads',
    title: i18n._('{length} real results', { length: SEQUENCE_LENGTH }),
    note: i18n._('Every result that comes just after a B is marked.'),
    rows: [{ name: '', results, lit: placesAfterBanker(results) }],
  };
}

function casesPicture({ result, dealt, picked }: Seen<Dealt>): Figure {
  const results = result.cases.slice(0, dealt);
  const banker = bankersAmong(results);
  const title = i18n._('Who won after four Bankers');
  if (dealt <= MOST_BEADS) {
    const says = i18n._('Banker {banker}, Player {player}', { banker, player: dealt - banker });
    const lit = picked === undefined || dealt === MOST_BEADS ? [] : [picked];
    return {
      kind: 'beads',
      title,
      note: i18n._('One circle is the result that came next, after one streak.'),
      rows: [{ name: '', results, room: MOST_BEADS, lit, says }],
    };
  }
  const streaks = i18n._('Streaks');
  return {
    kind: 'columns',
    title,
    note: i18n._('Each streak makes one bar taller by 1.'),
    along: i18n._('Next winner'),
    columns: HANDS.map((hand) => OUTCOME_NAMES[hand]),
    quantity: streaks,
    format: count,
    series: [{ name: streaks, colour: 'other', colours: HANDS, values: [banker, dealt - banker] }],
    range: { low: 0, high: 0.7 * CASES },
  };
}

function lengthsChart({ counts }: Dealt, hand: Hand, upTo = Infinity): Columns {
  const quantity = i18n._('How often Banker won next');
  const values = LENGTHS.map((length) => {
    const { wins, streaks } = after(counts, hand, length);
    return length <= upTo ? wins / streaks : undefined;
  });
  return {
    kind: 'columns',
    title: hand === 'banker' ? i18n._('After Banker’s streaks') : i18n._('After Player’s streaks'),
    note: i18n._('One bar is for all the streaks of that length in {coups} coups.', {
      coups: count(COUPS),
    }),
    along: i18n._('{hand} wins in a row so far', { hand: OUTCOME_NAMES[hand] }),
    columns: LENGTHS.map((length) => count(length)),
    quantity,
    shares: true,
    format: (share) => percent(share, 1),
    series: [{ name: quantity, colour: 'banker', values }],
    rule: {
      value: usualShare(counts),
      label: i18n._('after any result: {share}', { share: percent(usualShare(counts), 1) }),
    },
    range: { low: 0, high: 0.85 },
  };
}

const deal: Deal<Dealt> = {
  id: 'streaks',
  first: i18n._('Deal until Banker wins four in a row'),
  stops: [1, 10, MOST_BEADS, CASES],
  mostOpened: MOST_BEADS,
  counted: (n) => i18n._('{n, plural, one {# streak} other {# streaks}}', { n }),
  open: ({ result }, index) => ({
    results: [...FOUR_BANKERS, result.cases[index]],
    lit: [ASKED],
    text: i18n._('After this streak, {hand} won next.', {
      hand: OUTCOME_NAMES[result.cases[index]],
    }),
  }),
};

function afterFour(hand: Hand, { wins, streaks }: Next): string {
  return i18n._('{hand} won four in a row {times} times. Banker won next in {share} of them.', {
    hand: OUTCOME_NAMES[hand],
    times: count(streaks),
    share: percent(wins / streaks, 1),
  });
}

const chance: Prediction<Next> = {
  ...PERCENTAGE,
  id: 'chance',
  ask: i18n._(
    'Banker has just won four in a row. Ignoring ties, what is the chance that Banker wins the next coup too?',
  ),
  truth: () => 100 * CHANCE,
  happened: (found) => afterFour('banker', found),
};

function shareAfterOne({ seed }: Given): Task {
  const results = sequenceOf(seed, 0);
  const next = placesAfterBanker(results).map((place) => results[place]);
  const wins = bankersAmong(next);
  const onlyMarked = i18n._(
    'Use only the marked results, for the top and the bottom of the fraction.',
  );
  return {
    id: 'after-one',
    ask: i18n._('What fraction of the marked results are B?'),
    ...aNumber(A_CHANCE, `${wins}/${next.length}`, [
      mistake(`${wins}/${SEQUENCE_LENGTH}`, onlyMarked),
      mistake(`${bankersAmong(results)}/${SEQUENCE_LENGTH}`, onlyMarked),
      mistake(
        `${next.length - wins}/${next.length}`,
        i18n._('That is the fraction for P. Count the marked results that are B.'),
      ),
    ]),
    hint: i18n._('Count the marked results that are B. Divide by the number of marked results.'),
    working: [
      {
        says: i18n._(
          'This is Banker’s share just after a Banker win. With so few results, luck can move it a long way.',
        ),
        formula: `${wins}/${next.length} ≈ ${percent(wins / next.length, 0)}`,
      },
    ],
  };
}

/** So many people each watch a game. The number halves five times. */
const WATCHERS = 3200;
const seeing = (results: number): number => WATCHERS / 2 ** results;
const watchers = {
  all: count(WATCHERS),
  four: count(seeing(ASKED)),
  five: count(seeing(ASKED + 1)),
};
const STARTS = ['B', 'BB', 'BBB', 'BBBB', 'BBBBB', 'BBBBP'];
const START = i18n._('The game starts with');
const PEOPLE = i18n._('People');

const halving = (): Task => ({
  id: 'halving',
  ask: i18n._('About how many people see their game start in each way?'),
  ...fillIn({
    kind: 'table',
    head: [START, PEOPLE],
    rows: STARTS.map((start) => {
      const people = seeing(start.length);
      if (start.length === 1) return [start, count(people)];
      const mistakes = start.endsWith('P')
        ? [
            mistake(
              people / 2,
              i18n._('This row comes from BBBB, just as BBBBB does. Halve that number.'),
            ),
            mistake(WATCHERS - people, i18n._('Only the people who saw BBBB can see this.')),
          ]
        : [
            mistake(
              WATCHERS / (2 * start.length),
              i18n._('Each new result halves the number again.'),
            ),
          ];
      return [start, blank(A_COUNT, people, mistakes)];
    }),
  }),
  hint: i18n._('Of the people who saw B, half see another B. Keep halving.'),
  working: [
    {
      says: i18n._('Each new result halves the number again.'),
      formula: [1, 2, 3, 4].map((results) => count(seeing(results))).join(' → '),
    },
    {
      says: i18n._('Half of the people who saw BBBB see B next, and half see P.'),
      formula: `${watchers.four}/2 = ${watchers.five}`,
    },
  ],
});

const watchersChart = (): Columns => ({
  kind: 'columns',
  title: i18n._('What {all} people see', watchers),
  note: i18n._('One bar counts the people whose game starts in that way.'),
  along: START,
  columns: STARTS,
  quantity: PEOPLE,
  format: count,
  series: [
    {
      name: PEOPLE,
      colour: 'banker',
      colours: STARTS.map((start) => (start.endsWith('P') ? 'player' : 'banker')),
      values: STARTS.map(({ length }) => seeing(length)),
    },
  ],
  range: { low: 0, high: seeing(1) },
});

function twoQuestions(): Task {
  const ofAll = `${seeing(ASKED + 1)}/${WATCHERS}`;
  const ofFour = `${seeing(ASKED + 1)}/${seeing(ASKED)}`;
  const before = i18n._('Before the game starts');
  const later = i18n._('After BBBB');
  const everybody = i18n._(
    'Before the game starts, all {all} people could still see it.',
    watchers,
  );
  const onlyFour = i18n._('Only the people who saw BBBB can see this.');
  return {
    id: 'two-questions',
    ask: i18n._('What is the probability of BBBBB at each moment? Write fractions.'),
    ...fillIn({
      kind: 'table',
      head: ['', i18n._('Probability')],
      rows: [
        [
          before,
          blank(A_CHANCE, ofAll, [
            mistake(ofFour, everybody),
            mistake(`${seeing(ASKED + 1)}/${seeing(1)}`, everybody),
          ]),
        ],
        [later, blank(A_CHANCE, ofFour, [mistake(ofAll, onlyFour)])],
      ],
    }),
    hint: i18n._('{five} people see BBBBB. Out of how many?', watchers),
    working: [
      { says: before, formula: `${watchers.five}/${watchers.all} = 1/${2 ** (ASKED + 1)}` },
      { says: later, formula: `${watchers.five}/${watchers.four} = 1/2` },
    ],
  };
}

const BALLS = { across: 7, all: 49, away: 23, recent: 7 };

const ballsGrid = (): Figure => ({
  kind: 'grid',
  title: i18n._('The balls in the machine'),
  note: i18n._('Every week, all the balls go back in.'),
  down: '',
  across: '',
  rows: Array<string>(BALLS.all / BALLS.across).fill(''),
  columns: Array<string>(BALLS.across).fill(''),
  texts: Array.from({ length: BALLS.all }, (_, index) => count(index + 1)),
  lit: [BALLS.recent - 1, BALLS.away - 1],
});

const lottery = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'In a lottery, ball 23 has not come out for a whole year. Ball 7 came out last week and the week before. The machine is fair.',
  ),
  ask: i18n._('Which ball is more likely to come up this week?'),
  ...oneOf('same', {
    overdue: {
      says: i18n._('Ball 23 is a little more likely'),
      reply: i18n._(
        'That is Sam’s idea again. Nothing about ball 23 has changed during that year.',
      ),
    },
    hot: {
      says: i18n._('Ball 7 is a little more likely'),
      reply: i18n._('That is Ana’s idea again. A fair machine treats every ball in the same way.'),
    },
    same: { says: i18n._('They are equally likely') },
  }),
  hint: i18n._('Is there anything in the machine that records the earlier weeks?'),
  working: [
    {
      says: i18n._(
        'All the balls go back in, so the weeks are independent. Every ball has the same probability, every week.',
      ),
    },
  ],
});

const columnsFrom = (first: number, last: number): Spot[] => [
  { x: { low: first - 0.5, high: last + 0.5 } },
];

function explain({ result }: Seen<Dealt>): Point[] {
  return [
    {
      says: i18n._(
        'Here the cards are put back and shuffled before each coup. Nothing in the shoe records who won. So after any streak, Banker’s probability is the usual {chance}.',
        { chance: percent(CHANCE, 1) },
      ),
      picture: { ...lengthsChart(result, 'banker'), spots: columnsFrom(ASKED - 1, ASKED - 1) },
    },
    {
      says: i18n._(
        'Events like these are <dfn-independent>independent</dfn-independent>. Believing that a side is due after it has lost many times is called the <dfn>gambler’s fallacy</dfn>. A fallacy is a mistake in reasoning.',
      ),
      picture: {
        ...lengthsChart(result, 'player'),
        spots: columnsFrom(ASKED - 1, LENGTHS.length - 1),
      },
    },
    {
      says: i18n._(
        'Five Bankers in a row are rare before you start: {five}. But BBBBP is about as rare: {four}. The unlikely part is the first four, and that has already happened.',
        { five: percent(CHANCE ** 5, 2), four: percent(CHANCE ** 4 * (1 - CHANCE), 2) },
      ),
      picture: { ...watchersChart(), spots: columnsFrom(ASKED, ASKED + 1) },
    },
  ];
}

export const lesson = defineLesson<Dealt, Next>({
  id: 'due',
  title: i18n._('Is the other side due?'),
  topic: i18n._('Independence'),
  minutes: 20,
  coups: COUPS,
  run,
  find: ({ result }) => after(result.counts, 'banker'),
  steps: [
    {
      heading: i18n._('Four in a row'),
      text: [
        i18n._(
          'Without the ties, Banker wins about half of the <dfn-coup>coups</dfn-coup>. Now it has a <dfn-streak>streak</dfn-streak> of four wins.',
        ),
        i18n._(
          'Sam says: “It is Player’s turn now. Player is <dfn>due</dfn>.” Ana says: “Banker is lucky today. It will win again.”',
        ),
      ],
      picture: () => ({
        kind: 'beads',
        title: i18n._('What comes next?'),
        note: ONE_CIRCLE,
        rows: [{ name: '', results: FOUR_BANKERS, room: ASKED + 1 }],
      }),
      predict: [chance],
    },
    {
      heading: i18n._('Start with one win'),
      text: [
        i18n._(
          'To test Sam and Ana, find every streak and look at the next result. Try it by hand first, with the result after each B.',
        ),
      ],
      picture: shortGame,
      task: shareAfterOne,
    },
    {
      heading: i18n._('Wait for four'),
      text: [
        i18n._(
          'Now wait for four Bankers in a row, and keep only the next result. The <dfn-shoe>shoe</dfn-shoe> is shuffled before every coup.',
        ),
      ],
      picture: casesPicture,
      deal,
      says: ({ result }) =>
        i18n._('After these streaks, Banker won next in {wins}.', {
          wins: outOf(bankersAmong(result.cases), CASES),
        }),
    },
    {
      heading: i18n._('Shorter and longer streaks'),
      text: [
        i18n._(
          'These bars use many more coups. If Sam is right, they will go down as the streak gets longer. If Ana is right, they will go up.',
        ),
      ],
      picture: ({ result, dial }) => lengthsChart(result, 'banker', dial),
      dial: {
        id: 'length',
        label: i18n._('Show streaks up to'),
        values: LENGTHS,
        initial: 1,
        inWords: count,
      },
      says: ({ result, dial }) => {
        const { wins, streaks } = after(result.counts, 'banker', dial);
        return i18n._('After a streak of {length}, Banker won next in {wins}.', {
          length: dial,
          wins: outOf(wins, streaks),
        });
      },
    },
    {
      heading: i18n._('When Banker has been losing'),
      text: [
        i18n._(
          'Perhaps it works the other way round. This time Banker has been losing. Does it start to win more often?',
        ),
      ],
      picture: ({ result, dial }) => lengthsChart(result, HANDS[dial]),
      dial: {
        id: 'hand',
        label: i18n._('Whose streak'),
        values: [...HANDS.keys()],
        initial: HANDS.indexOf('player'),
        inWords: (hand) => OUTCOME_NAMES[HANDS[hand]],
      },
      says: ({ result, dial }) => afterFour(HANDS[dial], after(result.counts, HANDS[dial])),
      compare: [chance],
    },
    {
      heading: i18n._('How rare is five in a row?'),
      text: [
        i18n._(
          'Sam says: “But five in a row is rare!” Imagine that {all} people each watch a different game. For easy sums, say that B and P each come half of the time.',
          watchers,
        ),
      ],
      task: halving,
      says: ({ result }) => {
        const { wins, streaks } = after(result.counts, 'banker');
        return i18n._(
          'In your own coups, BBBB became BBBBB {banker} times, and BBBBP {player} times.',
          {
            banker: count(wins),
            player: count(streaks - wins),
          },
        );
      },
    },
    {
      heading: i18n._('Two different questions'),
      text: [i18n._('Of the {all} people, {four} see BBBB, and {five} see BBBBB.', watchers)],
      picture: watchersChart,
      task: twoQuestions,
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: ({ result }) => lengthsChart(result, 'banker'),
      write: {
        id: 'reply',
        kind: 'text',
        ask: i18n._(
          'Sam says that Player is due. Ana says that Banker will keep winning. Using the charts, what would you tell them?',
        ),
        model: i18n._(
          'The charts support neither of them. The bars are all about the same height: Banker wins just over half of the next coups after any streak, of either hand.',
        ),
      },
    },
    { heading: i18n._('Shuffled cards have no memory'), text: [], explain },
    { heading: i18n._('A lottery'), text: [], picture: ballsGrid, task: lottery },
  ],
  takeaway: i18n._('When events are independent, nothing is ever due.'),
  further: {
    view: 'samples',
    settings: { of: 'longest-streak', size: BATCH_COUPS, samples: 10_000 },
  },
  paper: {
    deck: [
      i18n._(
        'Cut the deck and look at the card. Write B for red, or P for black. Shuffle, and repeat until you have {length} results.',
        { length: SEQUENCE_LENGTH },
      ),
      i18n._('Each time that the last two results were BB or PP, tally the next result.'),
      i18n._('Add up the tallies of the whole class. Only then, work out the shares.'),
    ],
    blanks: [
      {
        caption: i18n._('What comes next?'),
        blank: {
          kind: 'table',
          head: ['', 'B', 'P', i18n._('Share of B')],
          rows: ['BB', 'PP'].map((streak) => [streak, '', '', '']),
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Explain independence in everyday words.'),
      i18n._('Estimate a conditional probability from counts.'),
      i18n._('Tell the chance of a whole streak from the chance of its next step.'),
    ],
    standards: [
      cite(
        'Common Core HSS-CP.A.5; GCSE P8',
        i18n._(
          'Students find the probability of several independent results, and explain independence in everyday words.',
        ),
      ),
    ],
    misconception: i18n._(
      'The gambler’s fallacy, that a streak makes the other result more likely; and its mirror image, that a streak tends to continue.',
    ),
    tips: [
      i18n._(
        'Students who say 50% may still feel otherwise. Ask what they would expect after ten Bankers.',
      ),
      i18n._(
        'The counts are pooled before dividing. An average of each short game’s own share would be too low, and would seem to prove the fallacy.',
      ),
      i18n._(
        'Someone will object that a casino does not shuffle before every coup. It is a good objection, and “Do the cards remember?” measures it.',
      ),
    ],
    exact: () => [
      [i18n._('Banker’s chance after any streak, ignoring ties'), percent(CHANCE)],
      [i18n._('Chance of five Bankers, before the first'), percent(CHANCE ** 5)],
    ],
    key: ({ counts }) => {
      const banker = after(counts, 'banker');
      const player = after(counts, 'player');
      return [
        keyShare(
          'Banker after four Bankers',
          i18n._('Banker after four Bankers'),
          banker.wins,
          banker.streaks,
        ),
        keyShare(
          'Banker after four Players',
          i18n._('Banker after four Players'),
          player.wins,
          player.streaks,
        ),
      ];
    },
  },
});
