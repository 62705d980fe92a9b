import { CHANCE, chanceThat, coupsOf, FAIR, once } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { sumOf } from '../../experiments/running-counts.ts';
import type { Slot, TableDiagram, TreeDiagram, Twig } from '../../questions/diagram.ts';
import {
  A_CHANCE,
  aNumber,
  blank,
  fillIn,
  mistake,
  oneOf,
  type Task,
} from '../../questions/task.ts';
import { type Coup, isNatural, OUTCOME_NAMES, totalOf, winnerOf } from '../../rules/coup.ts';
import type { Game } from '../../rules/game.ts';
import { dealPaths } from '../../samples/draw.ts';
import { type TwoWay, twoWayChances, twoWayOf } from '../../samples/events.ts';
import { exactPaths } from '../../samples/paths.ts';
import { chancesAt, type Tree, treeOf } from '../../samples/tree.ts';
import { EVENT_NAMES } from '../../samples/wording.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, figure, percent, signed } from '../../text/numbers.ts';
import type { Columns, Figure } from '../figures.ts';
import {
  type Deal,
  defineLesson,
  type Given,
  type Point,
  type Prediction,
  type Seen,
} from '../lesson.ts';
import { cite, coupsText, keyShare } from '../wording.ts';

const COUPS = 100_000;
/** So many coups are dealt card by card, and the student divides their counts. */
const FEW = 100;
const BRANCHES = ['natural', 'player-stands', 'player-draws'] as const;
type Branch = (typeof BRANCHES)[number];
const HANDS = ['banker', 'player'] as const;

/** Banker follows Player's rule, whatever Player's third card is. */
const SAME_RULE: Game = {
  ...FAIR,
  drawing: {
    player: FAIR.drawing.player,
    banker: FAIR.drawing.banker.map((row, total) => row.map(() => FAIR.drawing.player[total])),
  },
};

interface Dealt {
  coups: Coup[];
  /** A natural, against a Banker win. */
  table: TwoWay;
  real: Tree;
  /** The same cards, played by the other rules. */
  sameRule: Tree;
}
type Found = Record<'natural' | 'stands' | 'draws', number>;

/** The cells of a two-way table, which are also the paths of the small tree. */
const CELLS = [
  ['both', 'firstOnly'],
  ['secondOnly', 'neither'],
] as const;
/** A row is a first branch, with a natural or none. A column is a second one, with Banker's win or not. */
interface Cell {
  row: number;
  column: number;
}
const BANKER_PATHS: Cell[] = [0, 1].map((row) => ({ row, column: 0 }));

function cellOf(coup: Coup): Cell {
  const natural = [coup.player, coup.banker].some((hand) => isNatural(totalOf(hand.slice(0, 2))));
  return { row: natural ? 0 : 1, column: winnerOf(coup) === 'banker' ? 0 : 1 };
}

function firstCoups(seed: string): Coup[] {
  const coups = coupsOf(seed, 0);
  return Array.from({ length: FEW }, () => coups.next().value);
}

function sorted(coups: readonly Coup[]): TwoWay {
  const table = { both: 0, firstOnly: 0, secondOnly: 0, neither: 0 };
  for (const { row, column } of coups.map(cellOf)) table[CELLS[row][column]]++;
  return table;
}

const inCell = (table: TwoWay, { row, column }: Cell): number => table[CELLS[row][column]];
const inRow = (table: TwoWay, row: number): number => table[CELLS[row][0]] + table[CELLS[row][1]];
const inColumn = (table: TwoWay, column: number): number =>
  table[CELLS[0][column]] + table[CELLS[1][column]];

async function run(lab: Lab): Promise<Dealt> {
  const paths = await dealPaths(lab, FAIR, COUPS);
  return {
    coups: firstCoups(lab.seed),
    table: twoWayOf(paths, 'natural', 'banker'),
    real: treeOf(paths),
    sameRule: treeOf(await dealPaths(lab, SAME_RULE, COUPS)),
  };
}

const exactTree = once((game: Game) => treeOf(exactPaths(game)));
const bankerAt = (tree: Tree, branch: Branch): number => chancesAt(tree, branch).then.banker;

/** Banker's wins minus Player's on a branch, in whole coups, so that a table of them adds up. */
function leadAt(tree: Tree, branch: Branch): number {
  const { banker, player } = chancesAt(tree, branch).joint;
  return Math.round(COUPS * (banker - player));
}

const wholeLead = (tree: Tree): number => sumOf(BRANCHES.map((branch) => leadAt(tree, branch)));

const rounded = (chance: number): number => Number(chance.toFixed(2));
const NATURAL = chanceThat(({ player, banker }) => player.natural || banker.natural);
const NATURAL_WIN = chanceThat(
  ({ player, banker, winner }) => (player.natural || banker.natural) && winner === 'banker',
);
/** The small tree's chances, rounded for sums by hand. */
const FIRST = [rounded(NATURAL), 1 - rounded(NATURAL)];
const SECOND = [NATURAL_WIN / NATURAL, (CHANCE.banker - NATURAL_WIN) / (1 - NATURAL)]
  .map(rounded)
  .map((wins) => [wins, 1 - wins]);
const productAt = ({ row, column }: Cell): number => FIRST[row] * SECOND[row][column];
const productSum = (cell: Cell): string =>
  `${figure(FIRST[cell.row])} × ${figure(SECOND[cell.row][cell.column])} = ${figure(productAt(cell))}`;
const [WITH_NATURAL, WITHOUT] = BANKER_PATHS.map(productAt);
const BANKER_SUM = `${figure(WITH_NATURAL)} + ${figure(WITHOUT)} = ${figure(WITH_NATURAL + WITHOUT)}`;

const BRANCH_NAMES: Record<Branch, string> = {
  natural: EVENT_NAMES.natural[0],
  'player-stands': EVENT_NAMES['player-stands'][0],
  'player-draws': i18n._('Player takes a third card'),
};
const GAME_NAMES = { real: i18n._('Real rules'), sameRule: i18n._('Same rule for both') };
const GAMES = ['real', 'sameRule'] as const;
const TOTAL = i18n._('In all');
const BRANCH = i18n._('Branch');
const WHOLE_PATH = i18n._('Whole path');
const LEAD = i18n._('Banker’s wins minus Player’s wins');

interface TreeSlots {
  first(row: number): Slot;
  second?(cell: Cell): Slot;
  end(cell: Cell): Slot;
}

function smallTree(slots: TreeSlots, ends: string, lit: readonly Cell[] = []): TreeDiagram {
  const twigs = EVENT_NAMES.natural.map((label, row): Twig => ({
    label,
    chance: slots.first(row),
    lit: lit.some((cell) => cell.row === row),
    next: EVENT_NAMES.banker.map((label, column) => ({
      label,
      chance: slots.second?.({ row, column }),
      end: slots.end({ row, column }),
      lit: lit.some((cell) => cell.row === row && cell.column === column),
    })),
  }));
  return { kind: 'tree', twigs, ends };
}

const titleOf = (n: number): string =>
  i18n._('{n, plural, =0 {No coups yet} one {# coup, sorted} other {# coups, sorted}}', { n });

function countsTree({ result, dealt, picked }: Seen<Dealt>): Figure {
  const table = sorted(result.coups.slice(0, dealt));
  const slots: TreeSlots = {
    first: (row) => count(inRow(table, row)),
    end: (cell) => count(inCell(table, cell)),
  };
  return {
    ...smallTree(
      slots,
      i18n._('Coups'),
      picked === undefined ? [] : [cellOf(result.coups[picked])],
    ),
    title: titleOf(dealt),
    note: i18n._('Each number counts the coups that went that way.'),
  };
}

function chancesTree(lit: readonly Cell[]): Figure {
  const slots: TreeSlots = {
    first: (row) => figure(FIRST[row]),
    second: ({ row, column }) => figure(SECOND[row][column]),
    end: (cell) => figure(productAt(cell)),
  };
  return {
    ...smallTree(slots, WHOLE_PATH, lit),
    title: i18n._('The tree that you filled in'),
    note: i18n._('Each number is a probability.'),
  };
}

function sharesTree({ table }: Dealt): Figure {
  const slots: TreeSlots = {
    first: (row) => decimal(inRow(table, row) / COUPS, 2),
    second: (cell) => decimal(inCell(table, cell) / inRow(table, cell.row), 2),
    end: (cell) => decimal(inCell(table, cell) / COUPS, 3),
  };
  return {
    ...smallTree(slots, WHOLE_PATH, BANKER_PATHS),
    title: titleOf(COUPS),
    note: i18n._('Each number is a share of your own coups.'),
  };
}

interface TableNames {
  rows: readonly string[];
  columns: readonly string[];
}

/** `outOf` is the total to light, beside the first cell. */
function twoWayTable(table: TwoWay, names: TableNames, outOf?: 'row' | 'column'): TableDiagram {
  const line = (name: string, [first, second]: number[]) =>
    [name, count(first), count(second), count(first + second)] as const;
  const totalAt = { row: { row: 0, column: 2 }, column: { row: 2, column: 0 } };
  return {
    kind: 'table',
    head: ['', ...names.columns, TOTAL],
    rows: [
      ...CELLS.map((cells, row) =>
        line(
          names.rows[row],
          cells.map((cell) => table[cell]),
        ),
      ),
      line(TOTAL, [inColumn(table, 0), inColumn(table, 1)]),
    ],
    total: true,
    lit: outOf ? [{ row: 0, column: 0 }, totalAt[outOf]] : [],
  };
}

const COUP_NAMES = { rows: EVENT_NAMES.natural, columns: EVENT_NAMES.banker };

const coupsTable = ({ coups }: Dealt, outOf?: 'row' | 'column'): Figure => ({
  ...twoWayTable(sorted(coups), COUP_NAMES, outOf),
  title: titleOf(FEW),
  note: i18n._('One cell counts the coups that fit both its row and its column.'),
});

const BRANCH_COLUMNS = {
  kind: 'columns',
  along: BRANCH,
  columns: [BRANCH_NAMES.natural, BRANCH_NAMES['player-stands'], i18n._('Third card')],
} as const;

const branchesChart = ({ real }: Dealt): Columns => ({
  ...BRANCH_COLUMNS,
  title: i18n._('Who wins on each branch'),
  note: i18n._('One bar is a hand’s share of the coups on that branch. The rest are ties.'),
  quantity: i18n._('Share of coups won'),
  shares: true,
  format: (share) => percent(share, 0),
  series: HANDS.map((hand) => ({
    name: OUTCOME_NAMES[hand],
    colour: hand,
    values: BRANCHES.map((branch) => chancesAt(real, branch).then[hand]),
  })),
  range: { low: 0, high: 0.7 },
});

function leadsChart(result: Dealt, game: (typeof GAMES)[number]): Columns {
  const values = BRANCHES.map((branch) => leadAt(result[game], branch));
  const colours = values.map((lead) => (lead < 0 ? 'player' : 'banker'));
  return {
    ...BRANCH_COLUMNS,
    title: GAME_NAMES[game],
    note: i18n._(
      'One bar is Banker’s lead on that branch, in {coups} coups. Below zero, Player is ahead.',
      { coups: count(COUPS) },
    ),
    quantity: i18n._('Banker’s lead'),
    format: (lead) => signed(lead, 0),
    series: [{ name: LEAD, colour: 'other', colours, values }],
    range: { low: -0.085 * COUPS, high: 0.085 * COUPS },
  };
}

function leadsTable(trees: readonly Tree[], title: string, lit: Cell[] = []): Figure {
  const line = (name: string, leadIn: (tree: Tree) => number) =>
    [name, ...trees.map((tree) => signed(leadIn(tree), 0))] as const;
  return {
    kind: 'table',
    title,
    note: LEAD,
    head: [BRANCH, ...GAMES.map((game) => GAME_NAMES[game])],
    rows: [
      ...BRANCHES.map((branch) => line(BRANCH_NAMES[branch], (tree) => leadAt(tree, branch))),
      line(TOTAL, wholeLead),
    ],
    total: true,
    lit,
  };
}

const deal: Deal<Dealt> = {
  id: 'coups',
  first: i18n._('Deal one coup'),
  stops: [1, 10, FEW, COUPS],
  counted: coupsText,
  mostOpened: FEW,
  open: ({ result }, index) => {
    const { row, column } = cellOf(result.coups[index]);
    const path = { first: EVENT_NAMES.natural[row], second: EVENT_NAMES.banker[column] };
    return { cards: result.coups[index], text: i18n._('Its path: {first} → {second}', path) };
  },
};

const branch: Prediction<Found> = {
  id: 'branch',
  kind: 'choice',
  ask: i18n._('On which branch is Banker most likely to win?'),
  options: { ...BRANCH_NAMES, same: i18n._('The same on all three') },
  truth: () =>
    BRANCHES.reduce((a, b) =>
      bankerAt(exactTree(FAIR), b) > bankerAt(exactTree(FAIR), a) ? b : a,
    ),
  happened: ({ natural, stands, draws }) =>
    i18n._(
      'Banker won {natural} of the coups with a natural, {stands} when Player stood, and {draws} when Player took a third card.',
      { natural: percent(natural, 1), stands: percent(stands, 1), draws: percent(draws, 1) },
    ),
};

function fillTree(): Task {
  const addToOne = i18n._('The branches from one point add up to 1.');
  const multiply = i18n._('Multiply along the path. Do not add.');
  const slots: TreeSlots = {
    first: (row) =>
      row === 0 ? figure(FIRST[0]) : blank(A_CHANCE, FIRST[1], [mistake(FIRST[0], addToOne)]),
    second: ({ row, column }) =>
      column === 0
        ? figure(SECOND[row][0])
        : blank(A_CHANCE, SECOND[row][1], [
            mistake(SECOND[row][0], addToOne),
            mistake(SECOND[1 - row][1], addToOne),
          ]),
    end: (cell) =>
      blank(A_CHANCE, productAt(cell), [
        mistake(FIRST[cell.row] + SECOND[cell.row][cell.column], multiply),
        mistake(
          SECOND[cell.row][cell.column],
          i18n._('That is only the second branch. Multiply it by the first.'),
        ),
      ]),
  };
  return {
    id: 'fill-tree',
    ask: i18n._(
      'Fill in the missing branches. Then find the probability of each whole path, to at least two decimal places.',
    ),
    ...fillIn(smallTree(slots, WHOLE_PATH)),
    hint: i18n._('The branches from one point add up to 1. The top path is {first} × {second}.', {
      first: figure(FIRST[0]),
      second: figure(SECOND[0][0]),
    }),
    working: [
      {
        says: addToOne,
        formula: [FIRST, ...SECOND]
          .map(([given, rest]) => `1 − ${figure(given)} = ${figure(rest)}`)
          .join('; '),
      },
      ...EVENT_NAMES.natural.map((says, row) => ({
        says,
        formula: [0, 1].map((column) => productSum({ row, column })).join('; '),
      })),
    ],
  };
}

/** To two decimal places, the plain mean of the two second branches would pass. */
const THREE_PLACES = { ...A_CHANCE, within: 0.0005 };

const addPaths = (): Task => ({
  id: 'add-paths',
  ask: i18n._(
    'By this tree, what is the probability that Banker wins? Give at least three decimal places.',
  ),
  ...aNumber(THREE_PLACES, WITH_NATURAL + WITHOUT, [
    mistake(SECOND[0][0] + SECOND[1][0], i18n._('Use the whole paths, at the ends of the tree.')),
    mistake(
      (SECOND[0][0] + SECOND[1][0]) / 2,
      i18n._('Close. Add the whole paths, and keep three decimal places.'),
    ),
    mistake(WITH_NATURAL * WITHOUT, i18n._('A coup takes one path or the other, so add them.')),
    ...[WITH_NATURAL, WITHOUT].map((path) =>
      mistake(path, i18n._('That is one path. Banker also wins on another.')),
    ),
  ]),
  hint: i18n._('Find every path that ends in “Banker wins”.'),
  working: [
    { says: i18n._('A coup takes one path or the other, so add them.'), formula: BANKER_SUM },
  ],
});

/** The same cell, out of its row or out of its column. */
function divide({ seed }: Given, outOf: 'row' | 'column'): Task {
  const table = sorted(firstCoups(seed));
  const totals = { row: inRow(table, 0), column: inColumn(table, 0) };
  const words = {
    row: {
      id: 'given-natural',
      ask: i18n._(
        'Pick one of these coups at random. What is the probability that Banker won, given that it had a natural?',
      ),
      keep: i18n._('Keep only the coups with a natural. Divide by the total of that row.'),
    },
    column: {
      id: 'given-banker',
      ask: i18n._(
        'Pick one of these coups at random. What is the probability that it had a natural, given that Banker won?',
      ),
      keep: i18n._('Keep only the coups that Banker won. Divide by the total of that column.'),
    },
  };
  const { id, ask, keep } = words[outOf];
  const key = `${table.both}/${totals[outOf]}`;
  return {
    id,
    ask,
    ...aNumber(A_CHANCE, key, [
      mistake(
        `${table.both}/${FEW}`,
        i18n._('You divided by all the coups. “Given” means that you keep only some of them.'),
      ),
      mistake(
        `${table.both}/${totals[outOf === 'row' ? 'column' : 'row']}`,
        i18n._('That is the other way round. Look at the words after “given”.'),
      ),
    ]),
    hint: keep,
    working: [{ says: keep, formula: `${key} ≈ ${decimal(table.both / totals[outOf], 2)}` }],
  };
}

/** An imaginary city. The first event is being a player, and the second is being very tall. */
const CITY: TwoWay = { both: 90, firstOnly: 10, secondOnly: 19_910, neither: 979_990 };
const CITY_NAMES = {
  rows: [i18n._('Professional'), i18n._('Everybody else')],
  columns: [i18n._('Very tall'), i18n._('Not very tall')],
};

const cityTable = ({ solved }: Seen<Dealt>): Figure => ({
  ...twoWayTable(CITY, CITY_NAMES, solved ? 'column' : undefined),
  title: i18n._('The adults of an imaginary city'),
  note: i18n._('A professional plays basketball as a job.'),
});

const tallStranger = (): Task => ({
  id: 'transfer',
  story: i18n._(
    'Nine out of ten professional basketball players are very tall. On a train, you meet a very tall stranger.',
  ),
  ask: i18n._('How likely is it that the stranger is a professional basketball player?'),
  ...oneOf(
    'small',
    {
      same: {
        says: i18n._('About nine in ten'),
        reply: i18n._(
          'That is the chance of being tall, given that someone is a player. You were asked it the other way round.',
        ),
      },
      half: {
        says: i18n._('About one in two'),
        reply: i18n._(
          'There are two possible answers, but they are not equally likely. Think of how many tall people there are.',
        ),
      },
      small: { says: i18n._('About one in two hundred') },
    },
    'as-given',
  ),
  hint: i18n._('What do you know about the stranger? Keep only those people.'),
  working: [
    {
      says: i18n._('Keep only the very tall people. Divide by the total of that column.'),
      formula: `${CITY.both}/${count(inColumn(CITY, 0))} = ${percent(CITY.both / inColumn(CITY, 0))}`,
    },
  ],
});

function explain({ result }: Seen<Dealt>): Point[] {
  const trees = [FAIR, SAME_RULE].map(exactTree);
  const title = i18n._('Expected in {coups} coups', { coups: count(COUPS) });
  const [real, sameRule] = trees.map((tree) => leadAt(tree, 'player-draws'));
  return [
    {
      says: i18n._(
        'Multiply along a path. Then add the paths that you want: no coup takes two of them, so they are <dfn>mutually exclusive</dfn>.',
      ),
      formula: BANKER_SUM,
      picture: chancesTree(BANKER_PATHS),
    },
    {
      says: i18n._(
        'The words after “given” say which total to divide by. We write “B given A” as B | A. It is usually not the same as A | B.',
      ),
      formula: 'P(B | A) = {P(A ∩ B)}/{P(A)}',
      picture: coupsTable(result, 'row'),
    },
    {
      says: i18n._(
        'With the same rule for both, each hand wins {chance} of coups. Banker still leads when Player takes a third card, because Player started low. Player’s lead when it stands cancels that exactly.',
        { chance: percent(chancesAt(trees[1], '').joint.banker, 1) },
      ),
      picture: leadsTable(
        trees,
        title,
        [1, 2, 3].map((row) => ({ row, column: 1 })),
      ),
    },
    {
      says: i18n._(
        'In the real game, Banker’s rule uses Player’s third card. That changes only one branch, and the change is Banker’s whole lead. Banker wins {banker} of coups, and Player {player}.',
        { banker: percent(CHANCE.banker, 1), player: percent(CHANCE.player, 1) },
      ),
      formula: `${count(real)} − ${count(sameRule)} = ${count(real - sameRule)}`,
      picture: leadsTable(
        trees,
        title,
        [0, 1].map((column) => ({ row: 2, column })),
      ),
    },
  ];
}

const givenBranch = (branch: Branch): string =>
  i18n._('Banker wins, given: {branch}', { branch: BRANCH_NAMES[branch] });

export const lesson = defineLesson<Dealt, Found>({
  id: 'why-banker',
  title: i18n._('Why does Banker win more often?'),
  topic: i18n._('Tree diagrams and conditional probability'),
  minutes: 40,
  coups: GAMES.length * COUPS,
  run,
  find: ({ result: { real } }) => ({
    natural: bankerAt(real, 'natural'),
    stands: bankerAt(real, 'player-stands'),
    draws: bankerAt(real, 'player-draws'),
  }),
  steps: [
    {
      heading: i18n._('Three ways to start'),
      text: [
        i18n._(
          'Both hands get cards from the same <dfn-shoe>shoe</dfn-shoe>, but Banker wins a little more often. Why?',
        ),
        i18n._(
          'A <dfn-natural>natural</dfn-natural> in either hand ends the <dfn-coup>coup</dfn-coup>. If there is none, Player <dfn>stands</dfn> (takes no card) or takes a third card. Banker goes last.',
        ),
      ],
      picture: () => {
        const when = [
          i18n._('Either hand has 8 or 9'),
          i18n._('Player has 6 or 7'),
          i18n._('Player has 0 to 5'),
        ];
        return {
          kind: 'tree',
          title: i18n._('Every coup takes one branch'),
          note: i18n._('The totals of the first two cards decide which.'),
          twigs: BRANCHES.map((branch, index) => ({
            label: BRANCH_NAMES[branch],
            chance: when[index],
          })),
        };
      },
      predict: [branch],
    },
    {
      heading: i18n._('Follow the coups down the tree'),
      text: [
        i18n._(
          'A <dfn>tree diagram</dfn> asks one question at a time. Start with a small one: was there a natural, and did Banker win? Each coup follows one path, from left to right.',
        ),
      ],
      picture: countsTree,
      deal,
      until: FEW,
    },
    {
      heading: i18n._('Fill in the tree'),
      text: [
        i18n._(
          'Now the branches show rounded probabilities. A natural comes in {first} of coups, and Banker wins {second} of those. “Of” means multiply.',
          { first: percent(FIRST[0], 0), second: percent(SECOND[0][0], 0) },
        ),
      ],
      task: fillTree,
    },
    {
      heading: i18n._('More than one path'),
      text: [i18n._('Work it out from the tree, and then test it with many coups.')],
      picture: ({ result, dealt, solved }) =>
        dealt === COUPS ? sharesTree(result) : chancesTree(solved ? BANKER_PATHS : []),
      task: addPaths,
      deal,
      says: ({ result }) =>
        i18n._('The tree gives {tree}, from rounded numbers. Banker won {share} of your coups.', {
          tree: percent(WITH_NATURAL + WITHOUT, 1),
          share: percent(inColumn(result.table, 0) / COUPS, 1),
        }),
    },
    {
      heading: i18n._('When you know something'),
      text: [
        i18n._(
          'Here are your first {few} coups in a <dfn>two-way table</dfn>. “Given” tells you something that you already know. A probability with “given” is a <dfn-conditional>conditional probability</dfn-conditional>.',
          { few: FEW },
        ),
      ],
      picture: ({ result, solved }) => coupsTable(result, solved ? 'row' : undefined),
      task: (given) => divide(given, 'row'),
      says: ({ result }) =>
        i18n._(
          'In all your {coups} coups, Banker won {share} of those with a natural. This is the number on the tree’s branch from “A natural” to “Banker wins”.',
          {
            coups: count(COUPS),
            share: percent(twoWayChances(result.table).secondGivenFirst, 1),
          },
        ),
    },
    {
      heading: i18n._('Turn the question round'),
      text: [],
      picture: ({ result, solved }) => coupsTable(result, solved ? 'column' : undefined),
      task: (given) => divide(given, 'column'),
      says: ({ result }) => {
        const { firstGivenSecond, secondGivenFirst } = twoWayChances(result.table);
        return i18n._(
          'In all your {coups} coups, this share was {share}. The other way round, it was {other}.',
          {
            coups: count(COUPS),
            share: percent(firstGivenSecond, 1),
            other: percent(secondGivenFirst, 1),
          },
        );
      },
    },
    {
      heading: i18n._('One branch at a time'),
      text: [
        i18n._(
          'Now go back to all three branches. For each one, we divide as you did: the wins on that branch, by the coups on that branch.',
        ),
      ],
      picture: ({ result }) => branchesChart(result),
      compare: [branch],
    },
    {
      heading: i18n._('Change the rules'),
      text: [
        i18n._(
          'In the real game, Banker’s rule depends on Player’s third card. What if Banker used Player’s rule, and always took a card on 0 to 5? Play the same cards both ways, and watch each bar.',
        ),
      ],
      picture: ({ result, dial }) => leadsChart(result, GAMES[dial]),
      dial: {
        id: 'game',
        label: i18n._('Rules'),
        values: [...GAMES.keys()],
        initial: 0,
        inWords: (game) => GAME_NAMES[GAMES[game]],
      },
      says: ({ result, dial }) =>
        i18n._('The three bars add up to {lead}.', {
          lead: signed(wholeLead(result[GAMES[dial]]), 0),
        }),
    },
    {
      heading: i18n._('In your own words'),
      text: [i18n._('Luck alone can move each total by several hundred.')],
      picture: ({ result }) =>
        leadsTable(
          [result.real, result.sameRule],
          i18n._('Your {coups} coups, played both ways', { coups: count(COUPS) }),
        ),
      write: {
        id: 'two-games',
        kind: 'text',
        ask: i18n._(
          'Compare the two games, branch by branch. Why does Banker win more often in the real one?',
        ),
        model: i18n._(
          'Two branches are the same in both games. Banker leads on the third in both, but by more with the real rules, where it can react to Player’s third card. That extra part is its whole lead.',
        ),
      },
    },
    { heading: i18n._('Banker’s rule uses one more fact'), text: [], explain },
    {
      heading: i18n._('Tall people and basketball'),
      text: [],
      picture: cityTable,
      task: tallStranger,
    },
  ],
  retired: [
    {
      id: 'overall',
      kind: 'text',
      ask: i18n._(
        'Player’s lead when it stands is much bigger than Banker’s lead when Player draws. How can Banker still be ahead overall?',
      ),
    },
  ],
  takeaway: i18n._(
    'Multiply along a path, and add across paths. The chance of A given B is not the chance of B given A.',
  ),
  further: { view: 'odds', settings: { tab: 'tree', first: 'natural', second: 'banker' } },
  paper: {
    deck: [
      i18n._('Shuffle one deck, and deal two cards to each hand. A total of 8 or 9 ends the coup.'),
      i18n._(
        'Otherwise, each hand with 0 to 5 takes a third card. This is the game with the same rule for both.',
      ),
      i18n._(
        'Tally 20 coups in the table, and add up the whole class. Then divide, to fill in the tree.',
      ),
    ],
    blanks: [
      {
        caption: i18n._('One cell counts the coups that fit both its row and its column.'),
        blank: {
          kind: 'table',
          head: ['', ...COUP_NAMES.columns, TOTAL],
          rows: [...COUP_NAMES.rows, TOTAL].map((name) => [name, '', '', '']),
          total: true,
        },
      },
      {
        caption: i18n._('Each number is a share of your own coups.'),
        blank: smallTree({ first: () => '', second: () => '', end: () => '' }, WHOLE_PATH),
      },
    ],
  },
  teacher: {
    aims: [
      i18n._('Multiply along the branches of a tree, and add across them.'),
      i18n._('Read a conditional probability from a two-way table, in either direction.'),
    ],
    standards: [
      cite(
        'Common Core HSS-CP.B.8; GCSE P4, P6, P8',
        i18n._('Students complete a tree diagram, multiply along its paths, and add them.'),
      ),
      cite(
        'Common Core HSS-CP.A.4, HSS-CP.B.6; GCSE P9; A-level M2',
        i18n._('Students find conditional probabilities from a two-way table, in both directions.'),
      ),
    ],
    misconception: i18n._('That the chance of A given B is the same as the chance of B given A.'),
    tips: [
      i18n._('For each conditional probability, ask first: “Out of which coups?”'),
      i18n._(
        'Many will say that Banker wins more because it leads on one branch. Point to the other game: Banker leads on that branch there too, and the game is even.',
      ),
    ],
    exact: () => [
      ...BRANCHES.flatMap((branch): [string, string][] => [
        [BRANCH_NAMES[branch], percent(chancesAt(exactTree(FAIR), branch).overall)],
        [givenBranch(branch), percent(bankerAt(exactTree(FAIR), branch))],
      ]),
      [
        i18n._('{label}: {text}', {
          label: GAME_NAMES.sameRule,
          text: givenBranch('player-draws'),
        }),
        percent(bankerAt(exactTree(SAME_RULE), 'player-draws')),
      ],
      [i18n._('A natural, given that Banker wins'), percent(NATURAL_WIN / CHANCE.banker)],
    ],
    key: ({ real }) =>
      BRANCHES.map((branch) =>
        keyShare(
          `Banker given ${branch}`,
          givenBranch(branch),
          real.get(branch)?.outcomes.banker ?? 0,
          real.get(branch)?.weight ?? 0,
        ),
      ),
  },
});
