// "You be the caller": the calls of a coup as questions.

import * as v from 'valibot';
import { dealShoe } from '../reference/shoe.ts';
import {
  cardsUsed,
  type Coup,
  type Outcome,
  SHORTEST_COUP,
  totalOf,
  winnerOf,
} from '../rules/coup.ts';
import { cellsOf, type DrawingCell } from '../rules/explain.ts';
import { BATCH_COUPS, type Game } from '../rules/game.ts';
import { natural } from '../settings/stored.ts';
import type { HandSide } from './calls.ts';

export const TOPICS = ['totals', 'draws', 'winners'] as const;
export type Topic = (typeof TOPICS)[number];

export type Answer = number | 'draws' | 'stands' | 'nobody-draws' | Outcome;

export interface DrillQuestion {
  topic: Topic;
  /** The hand that it asks about. Who wins is asked of both, and names Player. */
  side: HandSide;
  /** How many cards are on the table, all face up. */
  cards: number;
  choices: readonly Answer[];
  answer: Answer;
  cell?: DrawingCell;
}

const tally = v.object({ right: natural, asked: natural });

/** All that is stored of a drill. */
const progressSchema = v.object({
  seed: v.string(),
  /** Coups finished before this one. */
  round: natural,
  /** The index of the open question, or the number of questions once the coup is called. */
  at: natural,
  /** Whether the open question has had a wrong answer. Only first tries are scored. */
  missed: v.boolean(),
  score: v.object({ totals: tally, draws: tally, winners: tally }),
});
export type Progress = v.InferOutput<typeof progressSchema>;

export function readProgress(data: unknown): Progress | undefined {
  const { success, output } = v.safeParse(progressSchema, data);
  return success ? output : undefined;
}

export interface Drill {
  game: Game;
  progress: Progress;
  coup: Coup;
  questions: DrillQuestion[];
  /** The latest answer, and the question that it was given to. */
  marked?: { given: Answer; right: boolean; question: DrillQuestion };
}

/** The table deals trial 0, so the drill gives none of its cards away. */
const DRILL_TRIAL = 1;
const DIGITS = Array.from({ length: 10 }, (_, digit) => digit);
const NONE = { right: 0, asked: 0 };

/** A total after the first four cards is of two cards, and a later one of three. */
export function handAskedAbout(
  coup: Coup,
  { side, cards }: Pick<DrillQuestion, 'side' | 'cards'>,
): Coup[HandSide] {
  return coup[side].slice(0, cards > SHORTEST_COUP ? 3 : 2);
}

function totalQuestion(coup: Coup, side: HandSide, cards: number): DrillQuestion {
  const answer = totalOf(handAskedAbout(coup, { side, cards }));
  return { topic: 'totals', side, cards, choices: DIGITS, answer };
}

/** Whether a hand draws, and if it does, what it then has. With no cell, there is a natural. */
function drawQuestions(coup: Coup, cell?: DrawingCell): DrillQuestion[] {
  const side = cell?.hand ?? 'player';
  const cards = side === 'player' ? SHORTEST_COUP : 2 + coup.player.length;
  const draws = coup[side].length > 2;
  const move = draws ? 'draws' : 'stands';
  const choices: Answer[] =
    side === 'player' ? ['draws', 'stands', 'nobody-draws'] : ['draws', 'stands'];
  const question: DrillQuestion = {
    topic: 'draws',
    side,
    cards,
    choices,
    answer: cell ? move : 'nobody-draws',
    cell,
  };
  return draws ? [question, totalQuestion(coup, side, cards + 1)] : [question];
}

export function questionsOf(coup: Coup): DrillQuestion[] {
  const [player, banker] = cellsOf(coup) as (DrawingCell | undefined)[];
  const choices: Answer[] = ['player', 'banker', 'tie'];
  return [
    totalQuestion(coup, 'player', SHORTEST_COUP),
    totalQuestion(coup, 'banker', SHORTEST_COUP),
    ...drawQuestions(coup, player),
    ...(banker ? drawQuestions(coup, banker) : []),
    { topic: 'winners', side: 'player', cards: cardsUsed(coup), choices, answer: winnerOf(coup) },
  ];
}

function drillAt(game: Game, progress: Progress): Drill {
  const { seed, round } = progress;
  const batch = 1 + Math.floor(round / BATCH_COUPS);
  const coup = dealShoe({ ...game, deal: 'fresh' }, seed, batch, DRILL_TRIAL).coups[
    round % BATCH_COUPS
  ];
  const questions = questionsOf(coup);
  return {
    game,
    coup,
    questions,
    progress: { ...progress, at: Math.min(progress.at, questions.length) },
  };
}

/** It goes on from earlier progress with this seed. With another, it keeps only the score. */
export function openDrill(game: Game, seed: string, earlier?: Progress): Drill {
  const score = earlier?.score ?? { totals: NONE, draws: NONE, winners: NONE };
  return drillAt(
    game,
    earlier?.seed === seed ? earlier : { seed, round: 0, at: 0, missed: false, score },
  );
}

export function nextRound({ game, progress }: Drill): Drill {
  return drillAt(game, { ...progress, round: progress.round + 1, at: 0 });
}

/** A wrong call is corrected, and the question stays open until the right one is made. */
export function answer(drill: Drill, given: Answer): Drill {
  const { coup, questions, progress } = drill;
  const question = questions.at(progress.at);
  if (!question?.choices.includes(given)) return drill;
  // When both hands stand, as 6 against 7, "nobody draws" is true, and answers for Banker too.
  const forBoth = given === 'nobody-draws' && cardsUsed(coup) === SHORTEST_COUP;
  const right = forBoth || given === question.answer;
  const before = progress.score[question.topic];
  const after = progress.missed
    ? before
    : { right: before.right + Number(right), asked: before.asked + 1 };
  return {
    ...drill,
    marked: { given, right, question },
    progress: {
      ...progress,
      at: forBoth ? questions.length - 1 : progress.at + Number(right),
      missed: !right,
      score: { ...progress.score, [question.topic]: after },
    },
  };
}
