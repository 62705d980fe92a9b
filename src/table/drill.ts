// "You be the caller": the calls of a coup as questions.

import { dealShoe } from '../reference/shoe.ts';
import { type Card, valueOf } from '../rules/cards.ts';
import { type Coup, OUTCOME_NAMES, SHORTEST_COUP, totalOf, winnerOf } from '../rules/coup.ts';
import { type DrawingCell, resultInWords, type Ruling, rulingsOf } from '../rules/explain.ts';
import { BATCH_COUPS, type Game } from '../rules/game.ts';
import { reasonFor } from './reasons.ts';
import type { HandSide } from './steps.ts';

export const TOPICS = ['totals', 'draws', 'winners'] as const;
type Topic = (typeof TOPICS)[number];

export interface Question {
  topic: Topic;
  /** How many cards are on the table, all face up. */
  cards: number;
  prompt: string;
  choices: readonly string[];
  answer: string;
  reason: string;
  cell?: DrawingCell;
}

export interface Drill {
  game: Game;
  seed: string;
  /** Coups finished before this one. */
  round: number;
  coup: Coup;
  questions: Question[];
  /** The index of the open question, or the number of questions once the coup is called. */
  at: number;
  /** The latest answer, and the question that it was given to. */
  marked?: { given: string; right: boolean; question: Question };
  /** First tries only. */
  score: Record<Topic, { right: number; asked: number }>;
}

/** The table deals trial 0, so the drill gives none of its cards away. */
const DRILL_TRIAL = 1;
const DIGITS = Array.from({ length: 10 }, (_, digit) => String(digit));
const [DRAWS, STANDS, NATURAL] = ['Draws', 'Stands', 'Nobody draws'];

function sumInWords(hand: readonly Card[]): string {
  const values = hand.map(valueOf);
  const sum = values.reduce((a, b) => a + b);
  const dropped = sum > 9 ? `, and dropping the tens digit leaves ${totalOf(hand)}` : '';
  const zeros = values.includes(0) ? ' Tens and court cards count 0.' : '';
  return `${values.join(' + ')} = ${sum}${dropped}.${zeros}`;
}

function totalQuestion(side: HandSide, hand: readonly Card[], cards: number): Question {
  return {
    topic: 'totals',
    cards,
    prompt: `What is ${OUTCOME_NAMES[side]}’s total${hand.length > 2 ? ' now' : ''}?`,
    choices: DIGITS,
    answer: String(totalOf(hand)),
    reason: sumInWords(hand),
  };
}

/** Whether a hand draws, and if it does, what it then has. */
function drawQuestions(game: Game, coup: Coup, ruling: Ruling): Question[] {
  const { cell } = ruling;
  const side = cell?.hand ?? 'player';
  const cards = side === 'player' ? SHORTEST_COUP : 2 + coup.player.length;
  const draws = coup[side].length > 2;
  const byTable = draws ? DRAWS : STANDS;
  const question: Question = {
    topic: 'draws',
    cards,
    prompt: `What does ${OUTCOME_NAMES[side]} do?`,
    choices: side === 'player' ? [DRAWS, STANDS, NATURAL] : [DRAWS, STANDS],
    answer: cell ? byTable : NATURAL,
    reason: reasonFor(game.drawing, ruling),
    cell,
  };
  return draws ? [question, totalQuestion(side, coup[side], cards + 1)] : [question];
}

export function questionsOf(game: Game, coup: Coup): Question[] {
  return [
    totalQuestion('player', coup.player.slice(0, 2), SHORTEST_COUP),
    totalQuestion('banker', coup.banker.slice(0, 2), SHORTEST_COUP),
    ...rulingsOf(coup).flatMap((ruling) => drawQuestions(game, coup, ruling)),
    {
      topic: 'winners',
      cards: coup.player.length + coup.banker.length,
      prompt: 'Who wins?',
      choices: [OUTCOME_NAMES.player, OUTCOME_NAMES.banker, OUTCOME_NAMES.tie],
      answer: OUTCOME_NAMES[winnerOf(coup)],
      reason: resultInWords(coup),
    },
  ];
}

function atRound(drill: Pick<Drill, 'game' | 'seed' | 'score'>, round: number): Drill {
  const { game, seed, score } = drill;
  const batch = 1 + Math.floor(round / BATCH_COUPS);
  const { coups } = dealShoe({ ...game, deal: 'fresh' }, seed, batch, DRILL_TRIAL);
  const coup = coups[round % BATCH_COUPS];
  return { game, seed, score, round, coup, questions: questionsOf(game, coup), at: 0 };
}

export function startDrill(game: Game, seed: string): Drill {
  const none = { right: 0, asked: 0 };
  return atRound({ game, seed, score: { totals: none, draws: none, winners: none } }, 0);
}

export function nextRound(drill: Drill): Drill {
  return atRound(drill, drill.round + 1);
}

/** A wrong call is corrected, and the question stays open until the right one is made. */
export function answer(drill: Drill, given: string): Drill {
  const question = drill.questions.at(drill.at);
  if (!question?.choices.includes(given)) return drill;
  const right = given === question.answer;
  const before = drill.score[question.topic];
  const firstTry = drill.marked?.question !== question;
  const after = firstTry
    ? { right: before.right + Number(right), asked: before.asked + 1 }
    : before;
  return {
    ...drill,
    at: drill.at + Number(right),
    marked: { given, right, question },
    score: { ...drill.score, [question.topic]: after },
  };
}
