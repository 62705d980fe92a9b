import { beyondCards } from '../old.ts';
import { CHANCE, FAIR, once } from '../../experiments/game.ts';
import { OUTCOME_NAMES } from '../../rules/coup.ts';
import { dealPaths } from '../../samples/draw.ts';
import { type TwoWay, twoWayChances, twoWayOf } from '../../samples/events.ts';
import { exactPaths, type Paths } from '../../samples/paths.ts';
import { chancesAt, type Tree, treeOf } from '../../samples/tree.ts';
import { EVENT_NAMES } from '../../samples/wording.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { shareEstimate } from '../figures.ts';
import { defineLesson } from '../old.ts';
import { keyShare, outOf, rightOrNot, STANDARDS } from '../wording.ts';

interface Counted {
  tree: Tree;
  /** A natural, against a tie. */
  table: TwoWay;
}

const COUPS = 100_000;
const BRANCHES = ['natural', 'player-stands', 'player-draws'] as const;
type Key = (typeof BRANCHES)[number];
const HANDS = ['banker', 'player'] as const;

const counted = (paths: Paths): Counted => ({
  tree: treeOf(paths),
  table: twoWayOf(paths, 'natural', 'tie'),
});
const exactIn = once((game: typeof FAIR) => counted(exactPaths(game)));
const exactAt = (key: Key): ReturnType<typeof chancesAt> => chancesAt(exactIn(FAIR).tree, key);
const nameOf = (key: Key): string => EVENT_NAMES[key][0];
const coupsAt = ({ tree }: Counted, key: Key): number => tree.get(key)?.weight ?? 0;
const winsAt = ({ tree }: Counted, key: Key, hand: (typeof HANDS)[number]): number =>
  tree.get(key)?.outcomes[hand] ?? 0;
const bankerAt = ({ tree }: Counted, key: Key): number => chancesAt(tree, key).then.banker;
const best = (): Key =>
  BRANCHES.reduce((a, b) => (exactAt(b).then.banker > exactAt(a).then.banker ? b : a));

function bothWays(table: TwoWay): Record<'tie' | 'natural', string> {
  const { firstGivenSecond, secondGivenFirst } = twoWayChances(table);
  return { tie: percent(secondGivenFirst, 1), natural: percent(firstGivenSecond, 1) };
}

export const lesson = defineLesson({
  id: 'why-banker',
  day: 3,
  order: 1,
  title: i18n._('Why does Banker win more often?'),
  topic: i18n._('Tree diagrams and conditional probability'),
  opening: [
    i18n._(
      'Both hands get their cards from the same shoe, yet Banker wins a little more often. The reason must be in the rules for the third card.',
    ),
    i18n._(
      'A coup starts down one of three branches. If either hand has 8 or 9, that is a <dfn>natural</dfn>, and nobody draws. If not, Player <dfn>stands</dfn> on 6 or 7, or <dfn>draws</dfn> a third card on 0 to 5. Banker goes last, and its rule depends on what Player got.',
    ),
    i18n._('Where does Banker get its lead?'),
  ],
  action: i18n._('Deal {coups} coups', { coups: count(COUPS) }),
  coups: COUPS,
  run: async (lab) => counted(await dealPaths(lab, FAIR, COUPS)),
  find: ({ result }) => ({
    natural: bankerAt(result, 'natural'),
    stands: bankerAt(result, 'player-stands'),
    draws: bankerAt(result, 'player-draws'),
  }),
  predictions: [
    {
      id: 'branch',
      kind: 'choice',
      ask: i18n._('On which branch is Banker most likely to win?'),
      options: {
        ...Object.fromEntries(BRANCHES.map((key) => [key, nameOf(key)])),
        same: i18n._('The same on all three'),
      },
      truth: best,
      scene: 'branches',
      happened: ({ natural, stands, draws }) =>
        i18n._(
          'Banker won {natural} of the coups with a natural, {stands} when Player stood, and {draws} when Player drew.',
          { natural: percent(natural, 1), stands: percent(stands, 1), draws: percent(draws, 1) },
        ),
    },
  ],
  scenes: [
    {
      id: 'tree',
      heading: i18n._('Follow the coups down the tree'),
      text: [
        i18n._(
          'A <dfn>tree diagram</dfn> splits the coups at each step of the rules. Open a branch to see the next step. Can you find the places where Banker does best?',
        ),
      ],
      figure: ({ result, theory }) => ({
        kind: 'tree',
        title: i18n._('Every coup takes one path'),
        note: i18n._('One row is a branch, with the coups that went that way and who won them.'),
        dealt: result.tree,
        exact: theory && exactIn(FAIR).tree,
      }),
    },
    {
      id: 'branches',
      heading: i18n._('One branch at a time'),
      text: [
        i18n._(
          'Now look only at the coups on one branch, and ask how many of those Banker won. That is a <dfn>conditional probability</dfn>: the chance that Banker wins, given the branch.',
        ),
      ],
      figure: ({ result, theory }) => ({
        kind: 'estimates',
        title: i18n._('Banker leads on only one branch'),
        note: i18n._(
          'One dot is a hand’s share of the coups on that branch. Its line is the 95% interval.',
        ),
        along: i18n._('Branch'),
        columns: BRANCHES.map(nameOf),
        quantity: i18n._('Share of coups won'),
        series: HANDS.map((hand) => ({
          name: OUTCOME_NAMES[hand],
          colour: hand,
          estimates: BRANCHES.map((key) =>
            shareEstimate(
              winsAt(result, key, hand),
              coupsAt(result, key),
              theory && exactAt(key).then[hand],
            ),
          ),
        })),
        decimals: 1,
        range: { low: 0, high: 0.8 },
      }),
      items: {
        name: i18n._('Branch'),
        count: BRANCHES.length,
        open: ({ result }, index) => {
          const key = BRANCHES[index];
          const [banker, player] = HANDS.map((hand) => count(winsAt(result, key, hand)));
          return {
            text: i18n._(
              '{coups} coups came this way. Banker won {banker} of them, and Player won {player}.',
              { coups: outOf(coupsAt(result, key), COUPS), banker, player },
            ),
          };
        },
      },
    },
    {
      id: 'table',
      heading: i18n._('Turn the question round'),
      text: [
        i18n._(
          'Here are the same coups in a <dfn>two-way table</dfn>. “How many naturals are ties?” and “How many ties are naturals?” sound alike. Both start from the same cell, but they divide it by different totals.',
        ),
      ],
      figure: ({ result, theory }) => ({
        kind: 'two-way',
        title: i18n._('The same cell answers two different questions'),
        note: i18n._('One cell counts the coups that fit both its row and its column.'),
        first: EVENT_NAMES.natural,
        second: EVENT_NAMES.tie,
        dealt: result.table,
        exact: theory && exactIn(FAIR).table,
      }),
      says: ({ result }) =>
        i18n._(
          'Of the naturals, {tie} were ties. Of the ties, {natural} were naturals.',
          bothWays(result.table),
        ),
    },
  ],
  observations: [
    {
      id: 'overall',
      kind: 'text',
      ask: i18n._(
        'Player’s lead when it stands is much bigger than Banker’s lead when Player draws. How can Banker still be ahead overall?',
      ),
      model: i18n._(
        'Player draws about three times as often as it stands. A smaller lead on a much bigger branch adds up to more coups.',
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('Multiply along, add across'),
      text: ({ answers }) => {
        const [natural, stands, draws] = BRANCHES.map((key) =>
          percent(exactAt(key).joint.banker, 1),
        );
        return [
          paragraph(
            i18n._(
              'Banker does best when Player draws. Player had a weak hand, and Banker’s rule can then react to the card that Player got. With a natural, the rules treat both hands alike.',
            ),
            rightOrNot(answers.branch === best()),
          ),
          i18n._(
            'Player draws in {branch} of coups, and Banker wins {then} of those. Multiply along the path: {draws} of all coups end that way.',
            {
              branch: percent(exactAt('player-draws').overall, 1),
              then: percent(exactAt('player-draws').then.banker, 1),
              draws,
            },
          ),
          i18n._(
            'No coup takes two paths: they are <dfn>mutually exclusive</dfn>. So add across them: {natural} + {stands} + {draws} gives Banker {banker}. The same sum gives Player {player}.',
            {
              natural,
              stands,
              draws,
              banker: percent(CHANCE.banker, 1),
              player: percent(CHANCE.player, 1),
            },
          ),
        ];
      },
      formulas: () => [
        [
          i18n._('The chance of a path: the chance of A, times the chance of B given A.'),
          'P(A ∩ B) = P(A) × P(B | A)',
        ],
        [
          i18n._('Add up all the paths that end in a Banker win.'),
          `P(B) = ${BRANCHES.map((key) => `${decimal(exactAt(key).overall, 3)} × ${decimal(exactAt(key).then.banker, 3)}`).join(' + ')} ≈ ${decimal(CHANCE.banker, 3)}`,
        ],
      ],
    },
    {
      heading: i18n._('“Given” does not work backwards'),
      text: () => [
        i18n._(
          'The chance of a tie given a natural is {tie}. The chance of a natural given a tie is {natural}. They differ because naturals are much more common than ties.',
          bothWays(exactIn(FAIR).table),
        ),
        i18n._(
          'The word after “given” tells you which coups to keep. Throw the others away, and find the share among those that are left.',
        ),
      ],
      formulas: () => [
        [
          i18n._('The same cell, divided by its row’s total or by its column’s:'),
          'P(B | A) = {P(A ∩ B)}/{P(A)};  P(A | B) = {P(A ∩ B)}/{P(B)}',
        ],
      ],
    },
  ],
  takeaway: i18n._(
    'Multiply along a path, and add across paths. The chance of A given B is not the chance of B given A.',
  ),
  transfer: beyondCards({
    heading: i18n._('Tall people and basketball'),
    story: i18n._(
      'Nine out of ten professional basketball players are very tall. On a train, you meet a very tall stranger.',
    ),
    ask: i18n._('How likely is it that the stranger is a professional basketball player?'),
    right: 'small',
    options: {
      same: [
        i18n._('About nine in ten'),
        i18n._(
          'That is the chance of being tall, given that someone is a player. You were asked it the other way round.',
        ),
      ],
      half: [
        i18n._('About one in two'),
        i18n._(
          'There are two possible answers, but they are not equally likely. Think of how many tall people there are.',
        ),
      ],
      small: [
        i18n._('Very unlikely'),
        i18n._(
          'Keep only the tall people. There are millions of them, and only a few thousand play for a living.',
        ),
      ],
    },
  }),
  workbench: { first: 'natural', second: 'tie' },
  onTree: true,
  teacher: {
    aims: [
      i18n._('Multiply along the branches of a tree, and add across them.'),
      i18n._('Read a conditional probability from a two-way table, in either direction.'),
    ],
    minutes: [5, 12, 9, 4],
    standards: [
      STANDARDS.twoWay,
      STANDARDS.independence,
      i18n._('A-level Mathematics: tree diagrams, two-way tables and conditional probability.'),
    ],
    misconception: i18n._('That the chance of A given B is the same as the chance of B given A.'),
    tips: [
      i18n._(
        'Draw the three branches on the board, and have students fill in their own counts. Then multiply and add, to get Banker’s overall share back.',
      ),
      i18n._('For each conditional probability, ask first: “Out of which coups?”'),
    ],
    exact: () => [
      ...BRANCHES.flatMap((key): [string, string][] => [
        [nameOf(key), percent(exactAt(key).overall)],
        [
          i18n._('Banker wins, given: {branch}', { branch: nameOf(key) }),
          percent(exactAt(key).then.banker),
        ],
      ]),
      [i18n._('A tie, given a natural'), bothWays(exactIn(FAIR).table).tie],
      [i18n._('A natural, given a tie'), bothWays(exactIn(FAIR).table).natural],
    ],
    key: (result) =>
      BRANCHES.map((key) =>
        keyShare(
          `Banker given ${key}`,
          i18n._('Banker wins, given: {branch}', { branch: nameOf(key) }),
          winsAt(result, key, 'banker'),
          coupsAt(result, key),
        ),
      ),
  },
});
