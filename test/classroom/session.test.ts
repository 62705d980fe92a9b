import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { codeSetting, seatSetting, seedOf } from '../../src/classroom/seat.ts';
import {
  afterLink,
  afterWord,
  hidesExact,
  NO_SESSION,
  readSession,
  withoutClass,
  writeSession,
} from '../../src/classroom/session.ts';
import { normalSeed } from '../../src/rules/seed.ts';
import { Refusal } from '../../src/settings/setting.ts';

const LOCK = lockOf('walrus');
const seated = { ...NO_SESSION, code: '7b', seat: 7, hide: LOCK, without: ['table'] };
const after = (session, hash) => afterLink(session, hash).session;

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

  test('has a code that a link, storage and the dashboard all leave as it is', () => {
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
});

describe('a link', () => {
  test('that invites keeps a seat in the same class only, and replaces the restrictions', () => {
    expect(after(seated, '#/class?code=7B')).toEqual({ ...NO_SESSION, code: '7b', seat: 7 });
    expect(after(seated, '#/class?code=8c&without=systems,chemin')).toEqual({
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

  test('to the teacher’s page joins nothing', () => {
    expect(after(NO_SESSION, `#/class?role=teacher&code=7b&hide=${LOCK}`)).toEqual(NO_SESSION);
  });

  test('with a bad value says so, and loses nothing', () => {
    const { session, problems } = afterLink(seated, '#/odds?hide=walrus&without=odds');
    expect(session).toEqual(seated);
    expect(problems[0]).toMatch(/hide must be .* not "walrus"/);
    expect(problems[1]).toMatch(/"odds" cannot be left out/);
    expect(after(seated, '#/class?code=&hide=none').code).toBeNull();
  });

  test.each([`#/class?code=7b&seat=7&hide=${LOCK}`, `#/odds?hide=${LOCK}&decks=1&without=table`])(
    'does not bring back a class that was left: %s',
    (hash) => {
      expect(after(NO_SESSION, withoutClass(hash))).toEqual(NO_SESSION);
      expect(withoutClass(hash).includes('decks=1')).toBe(hash.includes('decks=1'));
    },
  );
});

test('the word shows the exact values until another link has another word', () => {
  expect(hidesExact(seated)).toBe(true);
  expect(afterWord(seated, 'seal')).toBeUndefined();
  const opened = afterWord(seated, ' WALRUS ');
  expect(hidesExact(opened)).toBe(false);
  expect(hidesExact(after(opened, `#/class?code=7b&hide=${LOCK}`))).toBe(false);
  expect(hidesExact(after(opened, `#/class?code=7b&hide=${lockOf('seal')}`))).toBe(true);
});

test('version 1 of the stored session, and the lock in a printed link, stay readable', () => {
  const saved = JSON.parse('{"code":"7b","seat":"7","hide":"79acff24","without":"table"}');
  expect(readSession(saved)).toEqual(seated);
  for (const damaged of [null, 'x', { seat: 7 }, { seat: '0' }]) {
    expect(readSession(damaged)).toBeUndefined();
  }
});
