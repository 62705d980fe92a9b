import { OUTCOME_NAMES, SHORTEST_COUP } from '../rules/coup.ts';
import { resultInWords, rulingsOf, sumInWords } from '../rules/explain.ts';
import { i18n } from '../text/i18n.ts';
import { paragraph } from '../text/punctuation.ts';
import {
  type Answer,
  type Drill,
  handAskedAbout,
  type DrillQuestion,
  type Topic,
} from './drill.ts';
import { reasonFor } from './wording.ts';

export const TOPIC_NAMES: Record<Topic, string> = {
  totals: i18n._('Totals'),
  draws: i18n._('Third cards'),
  winners: i18n._('Winners'),
};

const ANSWER_NAMES = {
  ...OUTCOME_NAMES,
  draws: i18n._('Draws'),
  stands: i18n._('Stands'),
  'nobody-draws': i18n._('Nobody draws'),
};

export function answerName(answer: Answer): string {
  return typeof answer === 'number' ? String(answer) : ANSWER_NAMES[answer];
}

export function questionInWords({ topic, side, cards }: DrillQuestion): string {
  const hand = OUTCOME_NAMES[side];
  if (topic === 'winners') return i18n._('Who wins?');
  if (topic === 'draws') return i18n._('What does {hand} do?', { hand });
  return cards > SHORTEST_COUP
    ? i18n._('What is {hand}’s total now?', { hand })
    : i18n._('What is {hand}’s total?', { hand });
}

/** Whether the latest answer was right, and why. */
export function markInWords({
  game,
  coup,
  marked,
}: Drill): { verdict: string; reason: string } | undefined {
  if (!marked) return undefined;
  const { given, right, question } = marked;
  const verdict = right
    ? i18n._('Right.')
    : i18n._('Not “{given}”: the call is “{answer}”.', {
        given: answerName(given),
        answer: answerName(question.answer),
      });
  if (question.topic === 'winners') return { verdict, reason: resultInWords(coup) };
  if (question.topic === 'totals')
    return { verdict, reason: sumInWords(handAskedAbout(coup, question)) };
  const forBoth = right && given === 'nobody-draws';
  const rulings = rulingsOf(coup).filter(
    ({ cell }) => forBoth || cell?.hand === question.cell?.hand,
  );
  return {
    verdict,
    reason: paragraph(...rulings.map((ruling) => reasonFor(game.drawing, ruling))),
  };
}
