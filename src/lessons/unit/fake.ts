import { howMany, sumOf } from '../../experiments/running-counts.ts';
import {
  chanceOfStreak,
  chanceOfStreaks,
  dealSequences,
  EXPECTED_STREAKS,
  SEQUENCE_LENGTH,
  sequenceOf,
} from '../../experiments/sequences.ts';
import { lettersOf } from '../../questions/kinds/sequence.ts';
import type { Answers } from '../../questions/question.ts';
import {
  A_COUNT,
  A_PERCENTAGE,
  aNumber,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import type { Outcome } from '../../rules/coup.ts';
import { BATCH_COUPS } from '../../rules/game.ts';
import { type Runs, runsOf } from '../../stats/runs.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import type { Beads, Figure, Histogram, Spot } from '../figures.ts';
import {
  type Deal,
  defineLesson,
  type Given,
  type Point,
  type Prediction,
  type Seen,
} from '../lesson.ts';
import { cite, keyFigure, keyShare, outOf } from '../wording.ts';

const SEQUENCES = 10_000;
const LONG = 5;
/** The test may accuse at most this share of real sequences. */
const LEVEL = 0.05;
/** The test accuses so many streaks or more. It comes from exact chances, so no seat's luck moves it. */
const LINE = Array.from({ length: SEQUENCE_LENGTH }, (_, index) => index + 1).filter(
  (streaks) => chanceOfStreaks(streaks) <= LEVEL,
)[0];
const sizes = {
  sequences: count(SEQUENCES),
  length: SEQUENCE_LENGTH,
  long: LONG,
  level: percent(LEVEL, 0),
  line: LINE,
};

/** The student's longest streak, and the shares of the real sequences with at most it and at least it. */
type Found = { value: number; atMost: number; atLeast: number };

/** It may be half typed. */
function ownResults({ sequence = '' }: Answers): Outcome[] {
  const letters = lettersOf(sequence).match(/[BP]/g) ?? [];
  return letters.slice(0, SEQUENCE_LENGTH).map((letter) => (letter === 'B' ? 'banker' : 'player'));
}

const own = (answers: Answers): Runs => runsOf(ownResults(answers));
const withLongStreak = (real: Runs[]): number => howMany(real, ({ longest }) => longest >= LONG);

/** Lighting one letter makes the streaks easy to count. */
const bankersIn = (results: readonly Outcome[]): number[] =>
  [...results.keys()].filter((place) => results[place] === 'banker');

function longestIn(results: readonly Outcome[]): number[] {
  const { longest } = runsOf(results);
  const start = results.findIndex(
    (_, place) => runsOf(results.slice(place, place + longest)).longest === longest,
  );
  return Array.from({ length: longest }, (_, step) => start + step);
}

const STREAKS = i18n._('Number of streaks');
const LONGEST = i18n._('Longest streak');
const YOURS = i18n._('Your sequence');
const REAL = i18n._('Real sequences');
const streaksText = (n: number): string =>
  i18n._('{n, plural, one {# streak} other {# streaks}}', { n });
const orMore = (value: number): string => i18n._('{value} or more', { value });

function ownBeads(answers: Answers, lit = false): Beads {
  const results = ownResults(answers);
  return {
    kind: 'beads',
    title: YOURS,
    note: i18n._('One circle is one result: B for Banker, P for Player.'),
    rows: [{ name: '', results, room: SEQUENCE_LENGTH, lit: lit ? bankersIn(results) : [] }],
  };
}

function sideBySide({ answers, seed }: Seen<Runs[]>): Beads {
  const row = (name: string, results: Outcome[]): Beads['rows'][number] => ({
    name,
    results,
    lit: longestIn(results),
    says: streaksText(runsOf(results).runs),
  });
  const real = [1, 2, 3].map((number) =>
    row(i18n._('Real sequence {number}', { number }), sequenceOf(seed, number)),
  );
  return {
    kind: 'beads',
    title: i18n._('Yours, and three real ones'),
    note: i18n._('The longest streak in each is marked.'),
    rows: [row(YOURS, ownResults(answers)), ...real],
  };
}

const MEASURES = {
  runs: { name: STREAKS, range: { low: 5, high: 26 } },
  longest: { name: LONGEST, range: { low: 1, high: 14 } },
};
const from = (least: number): Spot[] => [{ x: { low: least - 0.5, high: Infinity } }];

function pilesOf(seen: Seen<Runs[]>, measure: keyof Runs, dealt = SEQUENCES): Histogram {
  const value = own(seen.answers)[measure];
  const { name, range } = MEASURES[measure];
  const values = seen.result.slice(0, dealt).map((real) => real[measure]);
  return {
    kind: 'histogram',
    title: name,
    note:
      dealt < SEQUENCES
        ? i18n._('One dot is one real sequence. The line marks yours.')
        : i18n._(
            'Each bar is a pile of real sequences, {sequences} in all. The line marks yours.',
            sizes,
          ),
    quantity: name,
    format: count,
    piles: [{ name: REAL, colour: 'other', values, step: 1 }],
    rules: [{ value, label: i18n._('Yours: {value}', { value }) }],
    range,
  };
}

function dealOf(id: keyof Runs, stops: number[], light: typeof longestIn): Deal<Runs[]> {
  return {
    id,
    first: i18n._('Deal one real sequence'),
    stops,
    counted: (n) => i18n._('{n, plural, one {# sequence} other {# sequences}}', { n }),
    open: ({ result, seed }, index) => {
      const results = sequenceOf(seed, index + 1);
      const text = i18n._(
        'This real sequence has {runs, plural, one {# streak} other {# streaks}}, and the longest is {longest}.',
        { ...result[index] },
      );
      return { text, results, lit: light(results) };
    },
  };
}

/** Looking towards the nearer end. */
function rarity({ value, atMost, atLeast }: Found): string {
  const least = Math.min(atMost, atLeast);
  const share = percent(least, least < 0.01 ? 2 : 0);
  return atMost < atLeast
    ? i18n._('Of the real sequences, {share} had {value} or less.', { share, value })
    : i18n._('Of the real sequences, {share} had {value} or more.', { share, value });
}

const sequence: Prediction<Found> = {
  id: 'sequence',
  kind: 'sequence',
  ask: i18n._(
    'Make up {length} results, B or P, that look as random as you can. No coins allowed.',
    sizes,
  ),
  happened: (found) => paragraph(i18n._('Your longest streak was {value}.', found), rarity(found)),
};

function countStreaks({ answers }: Given): Task {
  const { runs, longest } = own(answers);
  const lengths = (answers.sequence ?? '').match(/B+|P+/g) ?? [];
  const ofLetter = (letter: string): number => howMany(lengths, (each) => each.startsWith(letter));
  const oneLetter = i18n._('Count the streaks of B and the streaks of P.');
  return {
    id: 'count-streaks',
    ask: i18n._('How many streaks does your sequence have?'),
    ...aNumber(A_COUNT, runs, [
      mistake(
        runs - 1,
        i18n._('One is missing. If you counted the changes of letter, add 1 for the first streak.'),
      ),
      mistake(
        howMany(lengths, ({ length }) => length > 1),
        i18n._('One letter alone counts as a streak too.'),
      ),
      mistake(ofLetter('B'), oneLetter),
      mistake(ofLetter('P'), oneLetter),
      mistake(
        longest,
        i18n._('That is the length of your longest streak. Count how many streaks there are.'),
      ),
    ]),
    hint: oneLetter,
    working: [
      {
        says: i18n._('Add the streaks of B and the streaks of P.'),
        formula: `${ofLetter('B')} + ${ofLetter('P')} = ${runs}`,
      },
    ],
  };
}

/** The rows of the student's table. The last stands for itself and all above it. */
const NEAR_LINE = [LINE - 2, LINE - 1, LINE, LINE + 1];
/** In percent, rounded for sums by hand. */
const TAILS = NEAR_LINE.map((streaks) => Number((100 * chanceOfStreaks(streaks)).toFixed(1)));
const EACH = TAILS.map((tail, row) => tail - (TAILS.at(row + 1) ?? 0));
const inPercent = (value: number): string => percent(value / 100, 1);

function addTails(): Task {
  const last = NEAR_LINE.length - 1;
  const rows = NEAR_LINE.map((streaks, row) => {
    if (row === last)
      return [orMore(streaks), inPercent(EACH[row]), inPercent(TAILS[row])] as const;
    const mistakes = [
      mistake(EACH[row], i18n._('That is for exactly this many. Add all the rows below it too.')),
      mistake(TAILS[row + 1], i18n._('“Or more” includes this row itself.')),
      mistake(EACH[row] + EACH[row + 1], i18n._('Add all the rows below, not only the next one.')),
    ];
    return [
      count(streaks),
      inPercent(EACH[row]),
      blank(A_PERCENTAGE, TAILS[row], mistakes),
    ] as const;
  });
  return {
    id: 'add-tails',
    ask: i18n._('Find the probability of each number of streaks or more. Start at the bottom.'),
    ...fillIn({
      kind: 'table',
      head: [STREAKS, i18n._('Probability'), i18n._('This many or more')],
      rows,
    }),
    hint: i18n._('For {line} or more, add {first} and {second}.', {
      ...sizes,
      first: inPercent(EACH[last - 1]),
      second: inPercent(EACH[last]),
    }),
    working: [2, 1, 0].map((row) => ({
      says: orMore(NEAR_LINE[row]),
      formula: `${inPercent(EACH[row])} + ${inPercent(TAILS[row + 1])} = ${inPercent(TAILS[row])}`,
    })),
  };
}

const testsTable = (): Figure => ({
  kind: 'table',
  title: i18n._('Four possible tests'),
  note: i18n._('These are the probabilities that you found.'),
  head: [STREAKS, i18n._('Real sequences accused')],
  rows: NEAR_LINE.map((streaks, row) => [orMore(streaks), inPercent(TAILS[row])]),
});

const chooseLine = (): Task => ({
  id: 'choose-line',
  ask: i18n._('What is the lowest number of streaks that the test may accuse?'),
  ...aNumber({ ...A_COUNT, max: SEQUENCE_LENGTH }, LINE, [
    ...[LINE - 2, LINE - 1].map((streaks) =>
      mistake(streaks, i18n._('That would accuse more than {level} of real sequences.', sizes)),
    ),
    mistake(
      LINE + 1,
      i18n._('That keeps the rule, but a lower number keeps it too, and catches more fakes.'),
    ),
  ]),
  hint: i18n._('Find the first probability that is not above {level}.', sizes),
  working: [
    {
      says: i18n._('The test accuses any sequence with {line} streaks or more.', sizes),
      formula: `${percent(chanceOfStreaks(LINE), 1)} < ${sizes.level} < ${percent(chanceOfStreaks(LINE - 1), 1)}`,
    },
  ],
});

function verdict(runs: number): string {
  const values = { ...sizes, runs };
  if (runs >= LINE)
    return i18n._(
      'Your number of streaks is {runs}, so the test accuses your sequence. That is evidence, not proof: a few real sequences have as many.',
      values,
    );
  const passed = i18n._(
    'Your number of streaks is {runs}, which is under {line}. The test does not accuse your sequence, but that does not show that it is real.',
    values,
  );
  const veryFew = 1 - chanceOfStreaks(runs + 1) <= LEVEL;
  return paragraph(
    passed,
    veryFew
      ? i18n._('So few streaks are rare too, but this test looks only for too many.')
      : undefined,
  );
}

function judgeOwn({ answers }: Given): Task {
  const { runs } = own(answers);
  const lookAgain = i18n._('Is your number of streaks {line} or more?', sizes);
  return {
    id: 'verdict',
    ask: i18n._('What does the test say about your sequence?'),
    ...oneOf(runs >= LINE ? 'evidence' : 'not-enough', {
      evidence: { says: i18n._('There is evidence that it is made up'), reply: lookAgain },
      'not-enough': { says: i18n._('There is not enough evidence to accuse it'), reply: lookAgain },
      real: {
        says: i18n._('There is good evidence that it is real'),
        reply: i18n._('This test cannot show that. Many made-up sequences pass it too.'),
      },
    }),
    hint: i18n._('Look at whether your line is in the marked part of the chart.'),
    working: [{ says: verdict(runs) }],
  };
}

/** Jo's songs, ten to a row. A 1 is a song by the singer. */
const SONGS = [...'100101100001111010010011010110'].map(Number);
const HEARD = { first: 11, inARow: 4 };
const SONGS_ACROSS = 10;

/** The chance that the singer, who has half of the songs, is heard so many times in a row. */
function chanceOfSinger(): number {
  // The chances of having no such streak yet, by the length of the present one.
  let without = Array.from({ length: HEARD.inARow }, (_, length) => Number(length === 0));
  for (let song = 0; song < SONGS.length; song++)
    without = [sumOf(without), ...without.slice(0, -1)].map((chance) => chance / 2);
  return 1 - sumOf(without);
}

const songsGrid = (): Figure => ({
  kind: 'grid',
  title: i18n._('Jo’s songs, in order'),
  note: i18n._('One cell is one song. ♪ is a song by that singer.'),
  down: '',
  across: '',
  rows: [0, 1, 2].map((row) => `+${row * SONGS_ACROSS}`),
  columns: Array.from({ length: SONGS_ACROSS }, (_, column) => count(column + 1)),
  texts: SONGS.map((singer) => (singer ? '♪' : '')),
  lit: Array.from({ length: HEARD.inARow }, (_, step) => HEARD.first + step),
});

const shuffle = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'Half of the songs on Jo’s very long playlist are by one singer. She listens to 30 songs on shuffle, and at one point hears that singer four times in a row.',
  ),
  ask: i18n._('What should she conclude?'),
  ...oneOf('nothing', {
    biased: {
      says: i18n._('This is evidence that the app prefers that singer'),
      reply: i18n._(
        'That would need a result that is rare by luck. Was a streak of four rare in your real sequences?',
      ),
    },
    nothing: { says: i18n._('This is normal when an app chooses at random') },
    due: {
      says: i18n._('This means that the singer will now be played less'),
      reply: i18n._(
        'Her 30 songs are not evidence for that. Ask only whether a streak of four is rare.',
      ),
    },
  }),
  hint: i18n._(
    'Her songs are like a real sequence of B and P. Think of the longest streaks in those.',
  ),
  working: [
    {
      says: i18n._(
        'A random shuffle gives that singer four in a row, somewhere in 30 songs, with a probability of {chance}. So it is no evidence of a fault.',
        { chance: percent(chanceOfSinger(), 0) },
      ),
    },
  ],
});

function explain(seen: Seen<Runs[]>): Point[] {
  return [
    {
      says: i18n._(
        'Real sequences have {expected} streaks on average. People who make one up usually change letter too often, and so they get more.',
        { expected: decimal(EXPECTED_STREAKS, 1) },
      ),
      picture: {
        ...pilesOf(seen, 'runs'),
        spots: [{ x: { low: EXPECTED_STREAKS - 1, high: EXPECTED_STREAKS + 1 } }],
      },
    },
    {
      says: i18n._(
        'Long streaks are normal, because there are many places where one can start. Of all real sequences, {chance} have a streak of {long} or more.',
        { ...sizes, chance: percent(chanceOfStreak(LONG), 1) },
      ),
      picture: { ...pilesOf(seen, 'longest'), spots: from(LONG) },
    },
    {
      says: i18n._(
        'A fair test has one rule, and it is the same for everybody. Ours accuses {chance} of real sequences by mistake. If you tried many rules, you would accuse many more.',
        { chance: percent(chanceOfStreaks(LINE), 1) },
      ),
      picture: { ...pilesOf(seen, 'runs'), spots: from(LINE) },
    },
  ];
}

export const lesson = defineLesson<Runs[], Found>({
  id: 'fake',
  title: i18n._('Can you fake randomness?'),
  topic: i18n._('Testing by simulation'),
  minutes: 20,
  coups: SEQUENCES * BATCH_COUPS,
  run: (lab) => dealSequences(lab, SEQUENCES),
  find: ({ result, answers }) => {
    const value = own(answers).longest;
    const share = (test: (real: Runs) => boolean): number => howMany(result, test) / SEQUENCES;
    return {
      value,
      atMost: share(({ longest }) => longest <= value),
      atLeast: share(({ longest }) => longest >= value),
    };
  },
  steps: [
    {
      heading: i18n._('Make it up'),
      text: [
        i18n._(
          'Without the ties, a <dfn-coup>coup</dfn-coup> is very like a coin toss: B for Banker, P for Player. Imagine that your homework is to deal {length} results, and you invent them instead. Could your teacher tell?',
          sizes,
        ),
      ],
      picture: ({ answers }) => ownBeads(answers),
      predict: [sequence],
    },
    {
      heading: i18n._('Count your streaks'),
      text: [
        i18n._(
          'A <dfn>streak</dfn> is one letter, repeated until the other letter comes. BPPPB has three streaks: B, PPP and B.',
        ),
      ],
      picture: ({ answers }) => ownBeads(answers, true),
      task: countStreaks,
    },
    {
      heading: REAL,
      text: [
        i18n._('Now deal real sequences, as long as yours. We count the streaks in each one.'),
      ],
      picture: (seen) => pilesOf(seen, 'runs', seen.dealt),
      deal: dealOf('runs', [1, 10, 100, SEQUENCES], bankersIn),
    },
    {
      heading: i18n._('How rare are many streaks?'),
      text: [
        i18n._(
          'Your teacher will accuse any sequence that has too many streaks. But real sequences can have many too. Here are their <dfn-probability>probabilities</dfn-probability>, which are the same for everybody.',
        ),
      ],
      task: addTails,
    },
    {
      heading: i18n._('Make a test'),
      text: [
        i18n._(
          'The rule is: catch as many fakes as you can, but accuse at most {level} of real sequences.',
          sizes,
        ),
      ],
      picture: (seen) =>
        seen.solved ? { ...pilesOf(seen, 'runs'), spots: from(seen.dial) } : testsTable(),
      task: chooseLine,
      dial: {
        id: 'line',
        label: i18n._('Try another test'),
        values: Array.from({ length: 9 }, (_, index) => LINE - 5 + index),
        initial: LINE,
        inWords: orMore,
      },
      says: ({ result, dial }) =>
        i18n._('Of your real sequences, this test accuses {accused}.', {
          accused: outOf(
            howMany(result, ({ runs }) => runs >= dial),
            SEQUENCES,
          ),
        }),
    },
    {
      heading: i18n._('Test your own'),
      text: [i18n._('The test accuses any sequence with {line} streaks or more.', sizes)],
      picture: (seen) => ({ ...pilesOf(seen, 'runs'), spots: from(LINE) }),
      task: judgeOwn,
    },
    {
      heading: LONGEST,
      text: [
        i18n._(
          'This is not a second test, only another look at the same sequences. The longest streak in BPPPB is 3.',
        ),
      ],
      picture: (seen) => pilesOf(seen, 'longest', seen.dealt),
      deal: dealOf('longest', [1, 100, SEQUENCES], longestIn),
      compare: [sequence],
    },
    {
      heading: i18n._('In your own words'),
      text: [],
      picture: sideBySide,
      write: {
        id: 'difference',
        kind: 'text',
        ask: i18n._(
          'Compare the real sequences with yours. What advice would you give to somebody who wants to fake one?',
        ),
        model: i18n._(
          'Made-up sequences usually have more streaks than real ones, and shorter ones. Aim for about 15 streaks, and include one of five or six.',
        ),
      },
    },
    { heading: i18n._('Real chance makes long streaks'), text: [], explain },
    { heading: i18n._('Is shuffle broken?'), text: [], picture: songsGrid, task: shuffle },
  ],
  takeaway: i18n._('Long streaks need no special cause. They are what chance looks like.'),
  further: {
    view: 'samples',
    settings: { of: 'longest-streak', size: SEQUENCE_LENGTH, samples: SEQUENCES, 'at-least': LONG },
  },
  paper: {
    deck: [
      i18n._('Write your made-up sequence first. Then shuffle one deck.'),
      i18n._(
        'Cut the deck and look at the card. Write B for red, or P for black. Shuffle, and repeat until you have {length} results.',
        sizes,
      ),
      i18n._(
        'Count the streaks in both sequences. Mark the numbers of the whole class on the axes, in two colours.',
      ),
    ],
    blanks: [
      {
        caption: i18n._('One dot is one sequence.'),
        blank: {
          kind: 'axes',
          x: { title: STREAKS, ticks: [6, 9, 12, 15, 18, 21, 24, 27].map((each) => count(each)) },
          y: { title: i18n._('How many'), ticks: [0, 2, 4, 6, 8, 10].map((each) => count(each)) },
        },
      },
    ],
  },
  teacher: {
    aims: [
      i18n._(
        'Describe a sequence by its longest streak and its number of streaks (“runs” in most textbooks).',
      ),
      i18n._('Judge one result against a simulated distribution.'),
      i18n._('Expect streaks in random data.'),
    ],
    standards: [
      cite(
        'Common Core HSS-IC.A.2',
        i18n._('Students decide whether their own sequence is consistent with a model of chance.'),
      ),
    ],
    misconception: i18n._(
      'That random sequences alternate often and look balanced even in short stretches, so that a streak must have a cause.',
    ),
    tips: [
      i18n._('Do not mention streaks before the sequences are locked.'),
      i18n._(
        'Many fakes pass the test. Ask who has more than 15 streaks: about half of real sequences do. The whole class is stronger evidence than one student.',
      ),
      i18n._('Do not discuss what comes after a streak. The next lesson asks for that prediction.'),
    ],
    exact: () => [
      ...[4, LONG, 6, 7].map((long): [string, string] => [
        i18n._('Chance of a streak of {long} or more', { long }),
        percent(chanceOfStreak(long), 1),
      ]),
      [i18n._('Expected number of streaks'), decimal(EXPECTED_STREAKS, 1)],
      [i18n._('Chance of {line} streaks or more', sizes), percent(chanceOfStreaks(LINE))],
    ],
    key: (real) => {
      const longest = Math.max(...real.map((each) => each.longest));
      return [
        keyShare(
          `With a run of ${LONG} or more`,
          i18n._('With a streak of {long} or more', sizes),
          withLongStreak(real),
          SEQUENCES,
        ),
        keyFigure('Longest run of all', LONGEST, longest, count(longest)),
      ];
    },
  },
});
