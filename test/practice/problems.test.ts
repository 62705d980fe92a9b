// A wrong key does more harm than a missing problem.

import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/lessons/course.ts';
import { kindsOf } from '../../src/practice/bank.ts';
import { problemOf } from '../../src/practice/problem.ts';
import { IN_WORDS, TESTED_LESSONS } from '../../src/practice/stored.ts';
import { amountOf, amountsAgree } from '../../src/questions/amount.ts';
import { blanksOf, placesOf } from '../../src/questions/diagram.ts';
import { MOST_PROBLEMS } from '../../web/views/lessons/settings.ts';
import { faultsOfTask } from '../support/tasks.ts';
import { ORACLES } from './oracles.ts';

const SEEDS = Array.from({ length: 1000 }, (_, index) => `7b/${index + 1}`);

function numbersIn(text) {
  return (text.match(/−?\d+(,\d{3})*(\.\d+)?%?/g) ?? []).map((each) => {
    const value = Number(each.replace('−', '-').replace(/[,%]/g, ''));
    return each.endsWith('%') ? value / 100 : value;
  });
}

/** What the student can see of a problem. */
function seenIn({ story, ask, options, shows, diagram }) {
  const text = `${story} ${ask}`;
  const table = [shows, diagram].find((each) => each?.kind === 'table');
  const cellsOf = ([, ...cells]) =>
    cells.flatMap((cell) => (typeof cell === 'string' ? numbersIn(cell) : []));
  const regions = Object.entries(shows?.regions ?? {}).map(([name, count]) => [
    name,
    Number(count),
  ]);
  return {
    text,
    options,
    n: numbersIn(text),
    rows: table && [table.head, ...table.rows].map(cellsOf),
    regions: Object.fromEntries(regions),
  };
}

const boxesOf = (problem) =>
  problem.kind === 'blanks'
    ? blanksOf(problem.diagram).map(({ slot }) => slot)
    : problem.kind === 'number'
      ? [problem]
      : [];
const isClose = (a, b, within = 1e-8) => Math.abs(a - b) <= within * Math.abs(b) + 1e-11;

/** The value of some arithmetic. Undefined for anything with a letter in it. */
function valueOf(arithmetic) {
  if (/[^\d\s.,+−×÷/^√(){}]/.test(arithmetic)) return undefined;
  const code = arithmetic
    .replaceAll(',', '')
    .replace(/√([\d.]+)/g, '√($1)')
    .replace(
      /[{}−×÷^√]/g,
      (sign) =>
        ({ '{': '(', '}': ')', '−': '-', '×': '*', '÷': '/', '^': '**', '√': 'Math.sqrt' })[sign],
    );
  return new Function(`return ${code}`)();
}

/** Each statement of the working, as the signs and values along it. */
function statementsOf({ working }) {
  return working
    .flatMap(({ formula }) => formula?.replace(/[A-Z][a-z]*\([^)]*\)/g, 'x').split(';') ?? [])
    .map((statement) => {
      const parts = statement.split(/([=≈<>])/);
      return {
        statement,
        signs: parts.filter((_, at) => at % 2),
        values: parts.filter((_, at) => at % 2 === 0).map(valueOf),
      };
    });
}

const HOLDS = {
  '=': isClose,
  '≈': (a, b) => isClose(a, b, 6e-4),
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
};

function faultsOfWorking(problem) {
  const statements = statementsOf(problem);
  const untrue = statements.filter(({ signs, values }) =>
    signs.some(
      (sign, at) =>
        values[at] !== undefined &&
        values[at + 1] !== undefined &&
        !HOLDS[sign](values[at], values[at + 1]),
    ),
  );
  const ends = statements.map(({ values }) => values.at(-1));
  const keys = boxesOf(problem).map(({ key }) => amountOf(key).value);
  const reached =
    problem.kind === 'number'
      ? ends.slice(-1)
      : [...statements.flatMap(({ values }) => values), ...seenIn(problem).n];
  return [
    ...statements.map(
      ({ statement }) => /= (\S+) = \1$/.test(statement) && `${statement} repeats its end`,
    ),
    ...untrue.map(({ statement }) => `its working says ${statement}`),
    ...keys.map(
      (key) =>
        !reached.some((end) => isClose(end, key, 6e-4)) && `its working does not reach ${key}`,
    ),
  ];
}

function faultsOfKey(problem, oracle) {
  const expected = oracle(seenIn(problem));
  const keys = boxesOf(problem).map(({ key }) => amountOf(key).value);
  const agrees =
    keys.length === 0
      ? expected === problem.key
      : [expected].flat().length === keys.length &&
        [expected].flat().every((value, at) => isClose(keys[at], value));
  return [!agrees && `its key is ${problem.key}, and should be ${expected}`];
}

function faultsOfRounding(problem) {
  const to = (figures, text) =>
    amountOf((amountOf(text).value * (1 + 1e-13)).toPrecision(figures)).plain;
  return boxesOf(problem).flatMap((box) => {
    const isLong = !box.whole && !isClose(Number(to(3, box.key)), amountOf(box.key).value);
    const asTold = box.within ? amountOf(box.key).value.toFixed(3) : to(3, box.key);
    return [
      isLong && !/ound/.test(problem.ask) && 'it does not say how to round',
      !box.whole &&
        !amountsAgree(box, asTold, box.key) &&
        `${asTold} is rounded as it says, and marked wrong`,
      ...box.mistakes.flatMap(({ answer }) =>
        [2, 3].map(
          (figures) =>
            amountsAgree(box, to(figures, answer), box.key) &&
            `the mistake ${answer} is right once rounded`,
        ),
      ),
    ];
  });
}

function faultsOfStory(problem) {
  const diagrams = [problem.shows, problem.diagram].filter(Boolean);
  const cells = diagrams
    .flatMap(placesOf)
    .flatMap(({ slot }) => (typeof slot === 'string' ? slot : []));
  const text = [problem.story, problem.ask, ...cells].join(' ');
  return [
    /\bX\b/.test(`${text} ${problem.shows?.head}`) && !/X is/.test(text) && 'X has no meaning',
    /\.\d{5}/.test(text) && 'a number is not tidy',
    /−\d/.test(text) && !/gain/.test(text) && 'a count is negative',
    numbersIn((text.match(/[\d.]+%/g) ?? []).join(' ')).some((share) => share >= 1) &&
      'a percentage is too large',
    /(?<![\d.,])1 (?!is\b)[a-z]+s\b/.test(`${problem.story} ${problem.ask}`) &&
      'one thing has a plural',
  ];
}

test('every lesson has practice, and a class without bets has only lessons that are checked for staking', () => {
  expect(TESTED_LESSONS).toEqual(expect.arrayContaining(LESSONS.map(({ id }) => id)));
  expect(LESSONS.filter(({ aboutBets }) => aboutBets).map(({ id }) => id)).toEqual(
    expect.arrayContaining(['win-and-lose', 'doubling']),
  );
});

test('a chance that is rounded on the way does not lose the mark', () => {
  const kindOf = (lesson, id) => kindsOf(lesson).find((kind) => kind.id === id);
  const toThree = (value) => Number(value.toPrecision(3));
  for (const seed of SEEDS.slice(0, 200)) {
    const plan = problemOf(kindOf('doubling', 'value'), { use: 'test', lesson: 'doubling', seed });
    const [, losing, bets] = numbersIn(plan.story);
    const gain = 1 - 2 ** bets * toThree(losing ** bets);
    expect(amountsAgree(plan, gain.toFixed(2), plan.key), plan.story).toBe(true);

    const far = problemOf(kindOf('stranger', 'far'), { use: 'test', lesson: 'stranger', seed });
    const [share, size, found] = numbersIn(far.story);
    const z = (toThree(found / size) - share) / toThree(Math.sqrt((share * (1 - share)) / size));
    expect(amountsAgree(far, z.toFixed(2), far.key), far.story).toBe(true);
  }
});

describe.each(TESTED_LESSONS)('%s', (lesson) => {
  const kinds = kindsOf(lesson);
  const made = (kind, seed) => problemOf(kind, { use: 'practice', lesson, seed });

  test('has five kinds or more that mark themselves, each with its own name', () => {
    const ids = kinds.map(({ id }) => id);
    expect(ids.filter((id) => id !== IN_WORDS)).toEqual(Object.keys(ORACLES[lesson]));
    expect(ids.slice(0, 5).filter((id) => id !== IN_WORDS)).toHaveLength(5);
    expect(ids.length).toBeLessThanOrEqual(MOST_PROBLEMS);
    expect(new Set(kinds.map(({ title }) => title)).size).toBe(ids.length);
  });

  test.each(kinds)('$id is right for a thousand seeds', (kind) => {
    // Seeds that give the same words give the same problem, which need be checked only once.
    const problems = new Map();
    for (const seed of SEEDS) {
      const problem = made(kind, seed);
      problems.set(JSON.stringify(problem), { seed, problem });
    }
    expect(problems.size).toBeGreaterThanOrEqual(3);
    for (const [words, { seed, problem }] of problems) {
      const faults =
        kind.id === IN_WORDS
          ? [(problem.kind !== 'text' || !problem.model) && 'it has no model answer']
          : [
              ...faultsOfTask(problem),
              ...faultsOfKey(problem, ORACLES[lesson][kind.id]),
              ...faultsOfWorking(problem),
              ...faultsOfRounding(problem),
            ];
      const stakes =
        /\b(bet|bets|betting|stake|prize|pay|gamble)\b/i.test(words) &&
        !['win-and-lose', 'doubling'].includes(lesson);
      const all = [...faults, ...faultsOfStory(problem), stakes && 'it is about staking'].filter(
        Boolean,
      );
      if (all.length > 0) expect(all, `${seed}: ${problem.story} ${problem.ask}`).toEqual([]);
    }
  });

  test('wherever Try it tests a number, its truth is that number', () => {
    for (const kind of kinds) {
      for (const seed of SEEDS.slice(0, 5)) {
        const problem = made(kind, seed);
        for (const trial of problem.trials?.filter(({ tests }) => tests !== undefined) ?? []) {
          const key = amountOf(boxesOf(problem)[trial.tests].key).value;
          // A key that is read from a printed table has that table's rounding.
          const isFromTable = /P\(/.test(problem.shows?.head?.join());
          expect(Math.abs(trial.truth() - key), `${kind.id}, ${seed}`).toBeLessThan(
            isFromTable ? 0.00051 : 1e-6,
          );
        }
      }
    }
  });
});
