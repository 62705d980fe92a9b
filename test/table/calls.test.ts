import { describe, expect, test } from 'vitest';
import { rankOf } from '../../src/rules/cards.ts';
import { PUNTO_BANCO } from '../../src/rules/drawing.ts';
import { rulingsOf } from '../../src/rules/explain.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { answer, nextRound, openDrill, questionsOf, readProgress } from '../../src/table/drill.ts';
import { markInWords } from '../../src/table/drill-wording.ts';
import { handsAt, stepsOf } from '../../src/table/steps.ts';
import { callInWords, reasonFor } from '../../src/table/wording.ts';
import { coupOf, tableOf } from './support.ts';

const handlers = { banker: 1, player: 6 };
const { values } = tableOf();
const game = gameOf(values);

test.each([
  ['2A329K', '23|?? 23|A? 23|A2 239|A2 239|A2K 239|A2K'],
  ['KK6K9', 'K6|?? K6|K? K6|KK K6|KK K6|KK9 K6|KK9'],
  ['89KK', '8K|?? 8K|9? 8K|9K 8K|9K 8K|9K'],
])('%s is dealt face down in turn, and Player’s hand is turned first', (ranks, rest) => {
  const coup = coupOf(ranks);
  const text = (hand) => hand.map((card) => (card === undefined ? '?' : rankOf(card))).join('');
  const views = stepsOf(coup, handlers).map((step) =>
    Object.values(handsAt(coup, step)).map(text).join('|'),
  );
  expect(views.join(' ')).toBe(`?| ?|? ??|? ??|?? ${ranks[0]}?|?? ${rest}`);
});

test('the caller announces totals, naturals, draws and the winner', () => {
  const briefly = (ranks) =>
    stepsOf(coupOf(ranks), handlers).flatMap(({ brief }) =>
      brief ? callInWords(brief, values) : [],
    );
  expect(briefly('89KK')).toEqual([
    'Player has 8, le petit natural.',
    'Banker has 9, le grand natural.',
    'Nobody draws.',
    'Banker wins, 9 to 8.',
  ]);
  expect(briefly('2232K').slice(2)).toEqual([
    'Player draws the king of spades and has 5.',
    'Banker stands on 4.',
    'Player wins, 5 to 4.',
  ]);
});

test('card by card, the caller shows how a hand adds up', () => {
  expect(callInWords(stepsOf(coupOf('5K7K9'), handlers)[5].call, values)).toBe(
    'Seat 6 turns Player’s second card: the 7 of spades. 5 + 7 = 12, and only the last digit counts: 2. Player has 2.',
  );
});

test.each([
  ['2232K', 0, 'Player draws on 0 to 5 and stands on 6 or 7.'],
  ['2232K', 1, 'on 4, Banker draws only against 2 to 7.'],
  ['2A328', 1, 'on 3, Banker draws against any card but 8.'],
  ['KK264', 1, 'on 6, Banker draws only against 6 or 7.'],
  ['KK6K9', 1, 'Banker draws on 0 to 5 and stands on 6 or 7.'],
  ['KK2K99', 1, 'on 0, Banker always draws.'],
  ['KK279', 1, 'on 7, Banker always stands.'],
  ['89KK', 0, 'so nobody draws.'],
])('the reason in %s', (ranks, index, words) => {
  expect(reasonFor(PUNTO_BANCO, rulingsOf(coupOf(ranks))[index])).toContain(words);
});

describe('the drill', () => {
  test.each([
    ['2A329K', '5 3 draws 4 draws 3 player', '4445566'],
    ['KK6K9', '6 0 stands draws 9 banker', '444455'],
    ['2A328', '5 3 draws 3 stands tie', '444555'],
    ['89KK', '8 9 nobody-draws banker', '4444'],
  ])('asks about %s without showing a card early', (ranks, answers, cards) => {
    const questions = questionsOf(coupOf(ranks));
    expect(questions.map(({ answer }) => answer).join(' ')).toBe(answers);
    expect(questions.map(({ cards }) => cards).join('')).toBe(cards);
  });

  test('corrects a wrong call, and scores only the first try', () => {
    const start = openDrill(game, 'drill');
    const right = start.questions[0].answer;
    const wrong = answer(start, (right + 1) % 10);
    expect(wrong).toMatchObject({ progress: { at: 0 }, marked: { right: false } });
    expect(markInWords(wrong).reason).toMatch(/\d \+ \d = \d+/);
    expect(answer(wrong, right).progress).toMatchObject({
      at: 1,
      score: { totals: { right: 0, asked: 1 } },
    });
    expect(answer(start, 'banker')).toBe(start);
  });

  test('takes “nobody draws” when both hands stand, but not when Banker draws', () => {
    const asked = (ranks) => {
      const start = openDrill(game, 'drill');
      const coup = coupOf(ranks);
      return {
        ...start,
        coup,
        questions: questionsOf(coup),
        progress: { ...start.progress, at: 2 },
      };
    };
    const both = answer(asked('67KK'), 'nobody-draws');
    expect(both.questions[both.progress.at].topic).toBe('winners');
    expect(markInWords(both)).toEqual({
      verdict: 'Right.',
      reason: expect.stringMatching(/stands on 6.*stands on 7/),
    });
    expect(answer(asked('67KK'), 'stands').progress.at).toBe(3);
    expect(answer(asked('65KK9'), 'nobody-draws').marked.right).toBe(false);
  });

  test('goes on from what was stored, and another seed keeps the score', () => {
    const start = openDrill(game, 'drill');
    const { progress } = answer(start, start.questions[0].answer);
    const stored = readProgress(JSON.parse(JSON.stringify(progress)));
    expect(openDrill(game, 'drill', stored)).toEqual({ ...start, progress });
    expect(openDrill(game, 'other', stored).progress).toMatchObject({
      at: 0,
      score: progress.score,
    });
    expect(readProgress({ ...progress, at: -1 })).toBeUndefined();
  });

  test('goes on past a batch of coups', () => {
    let drill = openDrill(game, 'drill');
    for (let round = 0; round < 101; round++) {
      drill = nextRound(drill.questions.reduce((now, next) => answer(now, next.answer), drill));
    }
    expect(drill.progress.score.winners).toEqual({ right: 101, asked: 101 });
  });
});
