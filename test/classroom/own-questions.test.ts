import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeCode } from '../../src/classroom/code.ts';
import { bareDocument, withQuestion, withValues } from '../../src/classroom/document.ts';
import { invitationOf } from '../../src/classroom/class.ts';
import { afterLink } from '../../src/classroom/links.ts';
import { packed, unpacked } from '../../src/classroom/packed-work.ts';
import { markPart } from '../../src/classroom/marking.ts';
import { flawIn, oneLine, withoutAnswers } from '../../src/classroom/own-questions.ts';
import { ownPaper, questionOf } from '../../src/classroom/papers.ts';
import { NO_SESSION } from '../../src/classroom/session.ts';
import { workSettings } from '../../src/classroom/work.ts';
import { hashOf } from '../../src/settings/link.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { find, seat } from './support.ts';

const words = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 9 }).map(oneLine);
const noOptions = fc.constant([]);
const question = fc
  .oneof(
    fc.record({ kind: fc.constant('text'), ask: words, options: noOptions }),
    fc.record({
      kind: fc.constant('number'),
      ask: words,
      options: noOptions,
      right: fc.constantFrom('3/28', '10.7%', '-2.5'),
      within: fc.constantFrom(undefined, '0.01'),
    }),
    fc.record({
      kind: fc.constant('choice'),
      ask: words,
      options: fc.array(words, { minLength: 2, maxLength: 6 }),
      right: fc.constantFrom('1', '2'),
    }),
  )
  .filter((each) => !flawIn(each));

const classWith = (all) =>
  all.reduce((document, each) => withQuestion(document, each), bareDocument('7b'));
const linkTo = ({ values }) => hashOf('class', invitationOf(packed(values)));

test('questions pass through a link without their keys, reworded or not, and each has its own code', () => {
  const { parse, format } = workSettings.questions;
  fc.assert(
    fc.property(fc.array(question, { minLength: 1, maxLength: 30, size: 'max' }), (all) => {
      const before = classWith(all);
      const { id } = before.values.questions[0];
      const after = withQuestion(before, { ...all[0], ask: 'Reworded' }, id);
      const own = after.values.questions;
      expect([own[0].id, parse(format(own))]).toEqual([id, own]);
      expect(unpacked(afterLink(NO_SESSION, linkTo(after)).session).questions).toEqual(
        withoutAnswers(own),
      );
      const papers = [ownPaper(own)];
      for (const question of own.filter(({ kind }) => kind !== 'text').map(questionOf)) {
        const code = writeCode(seat(1), { lesson: 'teacher', question, answer: '2' });
        expect(find(code, { papers }).handIns[0].parts[0].answers).toEqual({ [question.id]: '2' });
      }
    }),
    { numRuns: 25 },
  );
});

test.each([
  [['Red', 'Blew', 'Green'], true],
  [['Blue', 'Red'], false],
  [['Pink', 'Red', 'Blue'], false],
])('Red and Blue changed to %j keeps its answers: %s', (options, keeps) => {
  const before = classWith([{ kind: 'choice', ask: 'Which?', options: ['Red', 'Blue'] }]);
  const [old] = before.values.questions;
  const { values, retired } = withQuestion(before, { ...old, options }, old.id);
  expect([values.questions[0].id === old.id, retired]).toEqual([keeps, keeps ? [] : [old]]);
});

test('a question that is removed is retired until it is put back', () => {
  const before = classWith([{ kind: 'text', ask: 'Why?', options: [] }]);
  const removed = withValues(before, { questions: [] });
  expect(removed.retired).toEqual(before.values.questions);
  expect(withValues(removed, before.values)).toEqual(before);
});

test.each([
  ['3/28', undefined, ['0.107', '0.1071', '10.7%', '6/56', '0.11'], ['0.1', '0.108', '3/29']],
  ['0.107', undefined, ['0.1071', '3/28'], ['0.106']],
  ['50%', '2%', ['0.52', '48%', '1/2'], ['0.53', '50']],
])('the key %s, within %s', (right, within, good, bad) => {
  const paper = ownPaper([{ id: 'A', kind: 'number', ask: '', options: [], right, within }]);
  const isRight = (A) => markPart(paper, seat(1), { answers: { A } })[0].verdict === 'right';
  expect([...good, ...bad].filter(isRight)).toEqual(good);
});

test.each([
  'essay\tWhy?',
  'choice\tWhich?\ta',
  'choice=3\tWhich?\ta\tb',
  'text\t',
  'text=1\tA',
  'number~1\tA',
  'number=1~-1\tA',
  'number=1/0\tA',
  'text\tA\n'.repeat(31),
])('a question cannot be %j', (text) =>
  expect(workSettings.questions.parse(text)).toBeInstanceOf(Refusal),
);

test('the students’ link holds nothing usual, is packed where that is shorter, and says if it is cut', () => {
  expect(linkTo(withValues(bareDocument('7b'), { lessons: ['due'] }))).toBe(
    '#/class?code=7b&seats=30&lessons=due',
  );
  const asks = [
    '一副牌中随机抽出两张，都是红色的概率是多少？',
    '庄家连赢四局之后，下一局谁更可能获胜？',
    '样本量变为四倍时，标准误会怎样变化？',
    '哪一种点数在两张牌的总和里最常见？',
  ];
  const options = ['明显更大一些', '明显更小一些', '和原来完全一样', '无法从题目判断'];
  const link = linkTo(classWith(asks.map((ask) => ({ kind: 'choice', ask, options }))));
  expect(link.length).toBeLessThan(500);
  const { problems } = afterLink(NO_SESSION, link.slice(0, 200));
  expect(problems[0].message(({ name }) => name)).toContain('cut short');
});
