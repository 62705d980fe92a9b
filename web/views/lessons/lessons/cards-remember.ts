import { type MeasuredEdge, measureEdges } from '../../../../src/experiments/edges.ts';
import { DECKS, edgeIn, FAIR, freshGame } from '../../../../src/experiments/game.ts';
import type { Lab } from '../../../../src/experiments/lab.ts';
import type { Rank } from '../../../../src/rules/cards.ts';
import { type Outcome, OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import type { Game } from '../../../../src/rules/game.ts';
import { count, counted, percent } from '../../../../src/text/numbers.ts';
import { dotsChart } from '../charts/dots.ts';
import type { Lesson } from '../lesson.ts';
import { cutCardScene, yourLongRun, yourMainBets } from './cut-card.ts';
import { STANDARDS } from './words.ts';

type Edges = Record<Outcome, MeasuredEdge>;
interface Result {
  decks: Edges[];
  removed: Edges[];
}

const SIZES = [1, DECKS];
const SIZE_COUPS = 10_000_000;
const RANKS_OUT: Rank[] = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'K'];
const REMOVAL_COUPS = 4_000_000;
const COPIES = 4 * DECKS;
const HANDS = ['banker', 'player'] as const;

const exactEdge = (game: Game, bet: Outcome): number => edgeIn(game, bet).exact.mean;
const [ONE_DECK, EIGHT_DECKS] = SIZES.map((decks) => percent(exactEdge(freshGame(decks), 'tie')));
const leastEdge = (): number =>
  Math.min(
    ...RANKS_OUT.flatMap((rank) => HANDS.map((bet) => exactEdge(freshGame(DECKS, [rank]), bet))),
  );
const leastSeen = ({ removed }: Result): number =>
  Math.min(...removed.flatMap((edges) => HANDS.map((bet) => edges[bet].mean)));
const inWords = ({ mean, exact }: MeasuredEdge): string =>
  `${percent(mean)} (in theory ${percent(exact)})`;

async function run(lab: Lab): Promise<Result> {
  const result: Result = { decks: [], removed: [] };
  for (const decks of SIZES)
    result.decks.push(await measureEdges(lab, freshGame(decks), SIZE_COUPS));
  for (const rank of RANKS_OUT)
    result.removed.push(await measureEdges(lab, freshGame(DECKS, [rank]), REMOVAL_COUPS));
  return result;
}

export const cardsRemember: Lesson<Result> = {
  id: 'cards-remember',
  title: 'Do the cards remember?',
  topic: 'Drawing without replacement',
  needsExact: true,
  opening: [
    'A coin has no memory. But a card that has been dealt is gone from the shoe, so it changes the chances for the next card.',
    `Does that matter? Here is a clue. A bet’s *edge* is the share of your stake that you lose on average. One book says that the edge on Tie is ${ONE_DECK}. Another says ${EIGHT_DECKS}. They use the same rules and the same payout, and neither says how many decks are in its shoe.`,
    'Has one of them made a mistake?',
  ],
  predictions: [
    {
      id: 'book',
      kind: 'choice',
      ask: 'Which edge for Tie is right?',
      options: { higher: ONE_DECK, lower: EIGHT_DECKS, both: 'Both can be', neither: 'Neither' },
      scene: 'decks',
      happened: ({ result }) =>
        `Tie’s edge came out at ${percent(result.decks[0].tie.mean)} with one deck, and ${percent(result.decks[1].tie.mean)} with eight.`,
    },
    {
      id: 'removal',
      kind: 'choice',
      ask: `Suppose that all ${COPIES} cards of one kind, such as the fours, have left the shoe. What can that do to the edges on Banker and Player?`,
      options: {
        nothing: 'Nothing',
        little: 'Change them, but both bets still lose',
        beat: 'Turn one of them into a winning bet',
      },
      scene: 'removal',
      happened: ({ result }) =>
        `The edges moved, but the lowest of them was still ${percent(leastSeen(result))} against the bettor.`,
    },
  ],
  action: 'Deal from different shoes',
  coups: SIZES.length * SIZE_COUPS + RANKS_OUT.length * REMOVAL_COUPS,
  run,
  scenes: [
    {
      id: 'decks',
      heading: 'One deck against eight',
      text: [
        'If cards had no memory, the size of the shoe could not matter: one deck has the same mix of cards as eight. We shuffle before every coup, and bet on Tie.',
      ],
      chart: ({ result }, picker) =>
        dotsChart({
          title: 'The same bet costs more in a smaller shoe',
          subtitle: `One dot is the edge on Tie in ${count(SIZE_COUPS)} coups. Its line shows how far luck could have moved it (a 95% interval).`,
          columns: SIZES.map((decks) => counted(decks, 'deck')),
          along: 'Size of the shoe',
          quantity: 'Edge on Tie',
          series: [{ name: 'Tie', colour: 'tie', dots: result.decks.map(({ tie }) => tie) }],
          decimals: 2,
          picker,
        }),
      dots: {
        noun: 'shoe',
        count: SIZES.length,
        open: ({ result }, size) => {
          const { tie, banker, player } = result.decks[size];
          return {
            text: `With ${counted(SIZES[size], 'deck')}, the edges were ${inWords(tie)} on Tie, ${inWords(banker)} on Banker, and ${inWords(player)} on Player.`,
          };
        },
      },
    },
    {
      id: 'removal',
      heading: 'Take some cards away',
      text: [
        `If missing cards change the odds, perhaps someone who kept track of them could win. We try an extreme case: eight decks, with all ${COPIES} of one kind gone. An edge below zero would be a winning bet.`,
      ],
      chart: ({ result }, picker) =>
        dotsChart({
          title: 'The edges move, but stay above zero',
          subtitle: `One dot is a bet’s edge in ${count(REMOVAL_COUPS)} coups, with its 95% interval. Tens, jacks and queens act like kings.`,
          columns: RANKS_OUT,
          along: 'The kind of card that is missing',
          quantity: 'Edge against the bettor',
          series: HANDS.map((bet) => ({
            name: OUTCOME_NAMES[bet],
            colour: bet,
            dots: result.removed.map((edges) => edges[bet]),
          })),
          decimals: 2,
          line: { value: 0, label: 'a fair bet' },
          range: { low: 0, high: 0.025 },
          picker,
        }),
      dots: {
        noun: 'shoe',
        count: RANKS_OUT.length,
        open: ({ result }, rank) => ({
          text: `With every ${RANKS_OUT[rank]} gone, the edges were ${inWords(result.removed[rank].banker)} on Banker, and ${inWords(result.removed[rank].player)} on Player.`,
        }),
      },
    },
    cutCardScene,
  ],
  observations: [
    {
      id: 'evidence',
      kind: 'text',
      ask: 'What is your best evidence that the cards remember? What is your best evidence that it hardly matters to a Banker or Player bettor?',
      model:
        'Tie’s edge differs between one deck and eight, and every edge moves when cards are removed. Yet with 32 of a kind gone both main bets still lose, and a billion coups show no useful effect of the cut card on them.',
    },
  ],
  explanations: [
    {
      heading: 'Both books are right',
      text: ({ answers }) => [
        `${answers.book === 'both' ? 'You were right: neither made a mistake. The' : 'Neither made a mistake. The'} two books describe different shoes. The edge on Tie works out at ${ONE_DECK} with one deck, and ${EIGHT_DECKS} with eight.`,
        `Deal a 7 from one deck, and only 3 of the 51 cards left are sevens: ${percent(3 / 51, 1)}. Deal it from eight decks, and ${COPIES - 1} of ${52 * DECKS - 1} are: ${percent((COPIES - 1) / (52 * DECKS - 1), 1)}. A small shoe makes matching cards harder to find, so the two hands tie less often.`,
        'When one event changes the chances of another, they are *dependent*. Cards from the same shuffle always are.',
      ],
      formulas: () => [
        [
          'With d decks, the chance that the second card has the same rank as the first is',
          '(4d − 1) / (52d − 1) → 1/13 as d grows',
        ],
        [
          'Tie pays 8 to 1, so a small change in its chance t is multiplied by nine.',
          'edge = 1 − 9t',
        ],
      ],
    },
    {
      heading: 'Real, and too small to use',
      text: (seen) => [
        `Missing cards do move the main bets${seen.answers.removal === 'little' ? ', as you predicted' : ''}. But with all ${COPIES} of any one kind gone, the best edge you can get is still ${percent(leastEdge())} against you. A real shoe very seldom gets lopsided enough to favour you, and then only near its end.`,
        yourLongRun(seen),
        `${yourMainBets(seen)} So a streak still tells you nothing that you can use.`,
      ],
      formulas: () => [
        [
          'To see a shift δ in an edge, at z standard errors, when one bet has standard deviation σ, you need',
          'n = (zσ/δ)² coups',
        ],
        [
          'A shift of 0.01%, with σ near 1, at three standard errors:',
          `n = (3 / 0.0001)² = ${count((3 / 0.0001) ** 2)}`,
        ],
      ],
    },
  ],
  takeaway: '“Is it real?” and “Is it big enough to matter?” are two different questions.',
  transfer: {
    heading: 'A very large study',
    story:
      'A study of ten million students finds that those who write in blue ink score 0.02 marks more out of 100 than those who use black. The difference is far too consistent to be luck.',
    question: {
      id: 'transfer',
      kind: 'choice',
      ask: 'What is the best description of this result?',
      options: {
        important: 'Real, so it is important',
        luck: 'So small that it must be luck',
        tiny: 'Real, but too small to matter',
      },
    },
    right: 'tiny',
    replies: {
      important:
        'Ruling out luck shows that a difference exists. It says nothing about whether it is big.',
      luck: 'With ten million students, luck averages away to even less than that, as it did in a billion coups.',
      tiny: 'With enough data you can detect almost anything, so always ask how big an effect is. And the study has not even shown that the ink is the cause.',
    },
  },
  teacher: {
    aims: [
      'Explain why drawing without replacement makes events dependent.',
      'See that a probability belongs to a model, whose assumptions must be stated.',
      'Tell statistical significance from practical importance.',
    ],
    minutes: [4, 11, 7, 3],
    standards: [
      STANDARDS.independence,
      'AP Statistics: sampling without replacement; statistical and practical significance.',
    ],
    misconception:
      'That dependence is all or nothing: either past cards are irrelevant, or keeping track of them must beat the game.',
    tips: [
      'On slow laptops, run the billion coups once on the projector. Students who stop early get an explanation that says so.',
      'Expect Small with the cut card to end clearly above the line on most machines. Of the other five intervals, one will miss now and then by luck.',
    ],
    exact: () => [
      ['Edge on Tie, one deck', ONE_DECK],
      ['Edge on Tie, eight decks', EIGHT_DECKS],
      ...HANDS.map((bet): [string, string] => [
        `Edge on ${OUTCOME_NAMES[bet]}, eight decks`,
        percent(exactEdge(FAIR, bet)),
      ]),
      ['Lowest of those two edges with one kind of card gone', percent(leastEdge())],
    ],
    key: (result) => [
      ...SIZES.map((decks, size): [string, string] => [
        `Tie, ${counted(decks, 'deck')}`,
        percent(result.decks[size].tie.mean),
      ]),
      ['Lowest edge with cards gone', percent(leastSeen(result))],
    ],
  },
};
