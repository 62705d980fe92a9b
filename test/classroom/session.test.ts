import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addressFor, afterLink, withClass } from '../../src/classroom/links.ts';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { codeSetting, seatAmong, seedOf } from '../../src/classroom/seat.ts';
import {
  afterJoining,
  afterStanding,
  afterTeaching,
  afterWord,
  defaultsOf,
  hidesExact,
  NO_SESSION,
  readSession,
  writeSession,
} from '../../src/classroom/session.ts';
import { normalSeed } from '../../src/rules/seed.ts';
import { Refusal } from '../../src/settings/setting.ts';

const LOCK = lockOf('walrus');
const seated = { ...NO_SESSION, code: '7b', seat: 7, hide: LOCK, without: ['table'] };
const after = (session, hash) => afterLink(session, hash).session;
const problems = (session, hash) =>
  afterLink(session, hash).problems.map((problem) => problem.message(({ name }) => name));
const seatSetting = seatAmong(500);

describe('a seat', () => {
  test.each([
    ['7B', '07', '7b/7'],
    ['  Year  9 ', ' 500 ', 'year 9/500'],
    ['７Ｂ', '００７', '7b/7'],
  ])('typed as %j and %j has the seed %j', (code, seat, seed) => {
    expect(seedOf({ code: codeSetting.parse(code), number: seatSetting.parse(seat) })).toBe(seed);
  });

  test.each(['', '0', '501', '-1', '7.5', 'seven'])('cannot be %j', (text) => {
    expect(seatSetting.parse(text)).toBeInstanceOf(Refusal);
  });

  test('has a code that a link, storage and a seed all leave as it is', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (text) => {
        const code = codeSetting.parse(text);
        fc.pre(typeof code === 'string');
        const session = after(NO_SESSION, `#/class?${new URLSearchParams({ code, seat: '3' })}`);
        expect(readSession(writeSession(session))).toEqual({ ...NO_SESSION, code, seat: 3 });
        expect(normalSeed(`${code}/3`)).toBe(`${code}/3`);
      }),
    );
  });

  test('in another class does not keep this one’s shoe', () => {
    const invited = after(NO_SESSION, '#/class?code=7b&decks=1&coups=500');
    const join = (code) => defaultsOf(afterJoining(invited, { code, number: 2 }), 'simulate');
    expect(join('7b')).toMatchObject({ seed: '7b/2', decks: '1', coups: '500' });
    expect(join('8c')).toEqual({ seed: '8c/2', coups: '10000' });
  });
});

describe('a link', () => {
  test('that invites keeps a seat in the same class only, and replaces the rest', () => {
    expect(after(seated, '#/class?code=7B')).toEqual({ ...NO_SESSION, code: '7b', seat: 7 });
    expect(after(seated, '#/class?code=7b&seats=6').seat).toBeNull();
    expect(after(seated, '#/odds?class=8c&without=systems,chemin&decks=1')).toEqual({
      ...NO_SESSION,
      code: '8c',
      without: ['chemin', 'systems'],
    });
  });

  test('to another view changes only what it names', () => {
    expect(after(seated, '#/odds?decks=1&code=x&seat=2')).toEqual(seated);
    expect(after(seated, '#/class')).toEqual(seated);
    expect(after(seated, '#/lessons?hide=none')).toEqual({ ...seated, hide: null });
  });

  test('with a bad value says so, and loses nothing', () => {
    const bad = '#/odds?hide=walrus&without=odds';
    expect(after(seated, bad)).toEqual(seated);
    expect(problems(seated, bad).join()).toMatch(/hide must be .*walrus.*odds. cannot be left out/);
    const long = `#/class?code=${'x'.repeat(41)}`;
    expect(after(seated, long)).toEqual(seated);
    expect(problems(seated, long).join()).toMatch(/at most 40 characters/);
    const crowded = '#/class?code=8c&seats=30&seat=31';
    expect(after(seated, crowded)).toMatchObject({ code: '8c', seat: null });
    expect(problems(seated, crowded).join()).toMatch(/from 1 to 30, not .31/);
  });

  test.each(['#/class?code=7b', '#/odds?decks=2', '#/lessons'])(
    'that a teacher copies carries the whole class but no answer: %s',
    (hash) => {
      const question = { id: 'ABC123', kind: 'number', ask: 'How many & why?', options: [] };
      const set = { code: '7b', seats: 12, decks: 1, coups: 500, hide: LOCK, without: ['bets'] };
      const work = { ...NO_SESSION, ...set, lessons: ['due', 'fake'], note: '<b>By\nFriday</b>' };
      const teacher = afterTeaching(NO_SESSION, {
        ...work,
        questions: [{ ...question, right: '7' }],
      });
      const link = withClass(teacher, hash);
      expect(after(NO_SESSION, link)).toEqual({ ...work, questions: [question] });
      expect(after(NO_SESSION, addressFor(NO_SESSION, link))).toEqual(NO_SESSION);
    },
  );

  test('to the teacher’s page takes nobody’s seat', () => {
    expect(after(seated, '#/class?role=teacher&code=8c')).toEqual(seated);
    expect(afterTeaching(seated, { ...NO_SESSION, code: '8c' })).toEqual(seated);
  });
});

test('the word shows the exact values to the seat that typed it, until the word changes', () => {
  expect(hidesExact(seated)).toBe(true);
  expect(afterWord(seated, 'seal')).toBeUndefined();
  const opened = afterWord(seated, ' WALRUS ');
  expect(hidesExact(opened)).toBe(false);
  expect(hidesExact(after(opened, `#/class?code=7b&hide=${LOCK}`))).toBe(false);
  for (const next of [
    after(opened, `#/class?code=7b&hide=${lockOf('seal')}`),
    after(opened, `#/class?code=7b&seat=8&hide=${LOCK}`),
    after(opened, `#/class?code=8c&seat=7&hide=${LOCK}`),
    afterStanding(opened),
  ])
    expect(hidesExact(next)).toBe(true);
});

test('version 1 of the stored session, and the lock in a printed link, stay readable', () => {
  const saved = { code: '7b', seat: '7', hide: '79acff24', without: 'table', opened: '79acff24' };
  expect(readSession(saved)).toEqual({ ...seated, opened: LOCK });
  for (const damaged of [null, 'x', { seat: 7 }, { seat: '0' }]) {
    expect(readSession(damaged)).toBeUndefined();
  }
});
