import { beforeAll, describe, expect, test } from 'vitest';
import { experimentJobs } from '../../src/experiments/jobs.ts';
import { kernelBytes } from '../../src/simulation/kernel-bytes.ts';
import { Pool } from '../../src/simulation/pool.ts';
import { LESSONS } from '../../web/lessons/lessons/all.ts';
import { laterQuestions } from '../../web/lessons/steps.ts';
import { localThread, neverAborted } from '../support/engines.ts';

const SEED = '7b/1';
const results = {};
const dealt = {};

beforeAll(async () => {
  const pool = new Pool({
    size: 1,
    kernel: kernelBytes(),
    spawn: () => localThread(experimentJobs),
  });
  for (const { id, run } of LESSONS) {
    dealt[id] = 0;
    results[id] = await run({
      pool,
      seed: SEED,
      signal: neverAborted,
      dealt: (coups) => (dealt[id] += coups),
    });
  }
  pool.close();
});

const lessonOf = (id) => LESSONS.find((lesson) => lesson.id === id);
const seenIn = (id, answers, result = results[id], hidden = false) => ({
  result,
  answers,
  seed: SEED,
  hidden,
});
const explained = (id, answers, result?) =>
  lessonOf(id)
    .explanations.flatMap((part) => part.text(seenIn(id, answers, result)))
    .join('\n');
const keyOf = (id) =>
  lessonOf(id)
    .teacher.key(results[id], SEED)
    .map(([, value]) => value);

function answersTo(question) {
  if (question.kind === 'choice') return Object.keys(question.options);
  if (question.kind === 'number') return [question.min, question.max].map(String);
  return question.kind === 'sequence' ? ['B'.repeat(30), 'BP'.repeat(15)] : ['Some words.'];
}

/** Every answer to each question, beside the first answer to the others. */
function answerSheets(lesson) {
  const questions = [...lesson.predictions, ...laterQuestions(lesson)];
  const first = Object.fromEntries(
    questions.map((question) => [question.id, answersTo(question)[0]]),
  );
  return questions.flatMap((question) =>
    answersTo(question).map((answer) => ({ ...first, [question.id]: answer })),
  );
}

/** All the words and figures of a lesson's experiment screens. */
function sceneTexts(lesson, seen) {
  return lesson.scenes.flatMap(({ text, chart, dots, says }) => {
    const spec = chart?.(seen, { picked: 0, pick: () => undefined });
    const cells =
      spec
        ?.table()
        .rows.flat()
        .filter((cell) => typeof cell === 'string') ?? [];
    const opened = dots ? [0, dots.count - 1].map((dot) => dots.open(seen, dot).text) : [];
    return [...text, says?.(seen) ?? '', spec?.summary ?? '', ...cells, ...opened];
  });
}

test('the names in links and stored answers never change', () => {
  const names = LESSONS.map((lesson) => {
    const questions = [...lesson.predictions, ...laterQuestions(lesson)];
    const ids = questions.map(({ id, options }) =>
      options ? `${id}(${Object.keys(options).join(' ')})` : id,
    );
    return `${lesson.id}: ${ids.join(' ')}`;
  });
  expect(names).toMatchInlineSnapshot(`
    [
      "evens-out: share(settles same wilder) gap(shrinks same grows) shapes transfer(none same bigger)",
      "due: chance reply transfer(overdue hot same)",
      "fake: sequence difference transfer(biased nothing due)",
      "stranger: likelier(small large same) compare transfer(large small mixed)",
      "win-and-lose: ranking(banker-player-tie banker-tie-player player-banker-tie player-tie-banker tie-banker-player tie-player-banker) short long total friend transfer(gain small whole)",
      "doubling: success average(one gain zero loss) advert transfer(yes even no)",
      "ninety-five: misses tell transfer(careless little small)",
      "peeking: alarms why transfer(less five more)",
      "mystery: needed(100 300 1000 3000 10000) size(100 300 1000 3000 10000) call(fair rigged) report transfer(safe open nothing)",
      "cards-remember: book(higher lower both neither) removal(nothing little beat) evidence transfer(important luck tiny)",
    ]
  `);
});

describe.each(LESSONS)('$id', (lesson) => {
  test('has whole sentences for every answer that can be given', () => {
    const sheets = answerSheets(lesson);
    const texts = [
      ...sceneTexts(lesson, seenIn(lesson.id, sheets[0])),
      ...sheets.flatMap((answers) => [
        explained(lesson.id, answers),
        ...lesson.predictions.map(({ happened }) => happened(seenIn(lesson.id, answers))),
      ]),
      ...lesson.explanations.flatMap(({ formulas }) => formulas().flat()),
      ...lesson.teacher.exact().flat(),
      ...keyOf(lesson.id),
    ];
    expect(texts.filter((text) => /NaN|undefined|∞|null|\[object/.test(text))).toEqual([]);
  });

  test('tests each prediction, says what a dot is, and replies to each transfer answer', () => {
    const { scenes, predictions, transfer } = lesson;
    const seen = seenIn(lesson.id, answerSheets(lesson)[0]);
    for (const { scene } of predictions) expect(scenes.map(({ id }) => id)).toContain(scene);
    for (const { chart, dots } of scenes.filter(({ chart }) => chart)) {
      expect(chart(seen, {}).subtitle).toMatch(/^(One (dot|line|step)|Each bar) /);
      expect(dots.count).toBeGreaterThan(0);
    }
    expect(Object.keys(transfer.replies)).toEqual(Object.keys(transfer.question.options));
    expect(transfer.replies).toHaveProperty(transfer.right);
  });

  test('fills its progress bar', () => {
    expect(dealt[lesson.id]).toBe(lesson.coups);
  });
});

test.each(LESSONS.filter(({ needsExact }) => !needsExact))(
  '$id prints no exact value while they are hidden',
  (lesson) => {
    const seen = seenIn(lesson.id, answerSheets(lesson)[0], results[lesson.id], true);
    for (const { chart } of lesson.scenes.filter(({ chart }) => chart)) {
      const spec = chart(seen, {});
      expect([spec.summary, ...spec.table().head].join(' ')).not.toMatch(/exact|covers/i);
    }
    expect([...lesson.opening, ...lesson.scenes.flatMap(({ text }) => text)].join(' ')).not.toMatch(
      /45\.[89]|50\.[67]|9\.5/,
    );
  },
);

test.each([
  ['evens-out', ['45.86%', '5.0', '49.8', '498.3']],
  ['due', ['50.68%']],
  ['fake', ['62.6%']],
  ['stranger', [expect.stringMatching(/^(27\.9[5-9]|28\.0[0-4])%/), '0.31%']],
  ['win-and-lose', ['−1.058', '−1.235', '−14.360', '44.7%', '12.7%']],
  ['doubling', [expect.stringMatching(/^98\.3[01]%/), '−0.0847']],
  ['ninety-five', ['1.5']],
  ['peeking', [expect.stringMatching(/^(37\.[5-9]|38\.[0-4])%/)]],
  ['mystery', ['9.52%']],
  ['cards-remember', ['15.75%', '14.36%', '1.06%', '1.24%']],
])('the key to %s has the right answers', (id, values) => {
  expect(
    lessonOf(id)
      .teacher.exact()
      .map(([, value]) => value),
  ).toEqual(expect.arrayContaining(values));
});

test.each([
  ['due', 0, 0.5068],
  ['due', 1, 0.5068],
  ['fake', 0, 0.626],
  ['stranger', 0, 0.28],
  ['stranger', 1, 0.0031],
  ['win-and-lose', 0, 0.4474],
  ['win-and-lose', 1, 0.1269],
  ['doubling', 0, 0.98305],
  ['ninety-five', 2, 0.95],
  ['peeking', 0, 0.05],
  ['peeking', 1, 0.38],
])('the experiment of %s (figure %i) comes out near %f', (id, figure, exact) => {
  const [part, whole] = keyOf(id)[figure].replaceAll(',', '').match(/\d+/g).map(Number);
  expect(Math.abs(part / whole - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / whole));
});

test('no bar of the sampling distributions holds two shares', () => {
  const { rows } = lessonOf('stranger').scenes[1].chart(seenIn('stranger', {}), {}).table();
  expect(rows.map(([, share]) => share).filter((share) => !/^\d+%$/.test(share))).toEqual([]);
  expect(rows.map((row) => row.slice(0, 2))).toContainEqual(['100 coups', '60%']);
});

describe('the explanation fits what happened', () => {
  test('when a sum was done before the exact chances were shown', () => {
    const result = { observed: { banker: 0.458, player: 0.4468, tie: 0.0952 } };
    const said = (total) =>
      lessonOf('win-and-lose').scenes[1].says(seenIn('win-and-lose', { total }, result));
    expect(said('-1.17')).toContain('fits the coups that you dealt');
    expect(said('-1.058')).toContain('was right');
    expect(said('1.058')).toContain('It is −1.058');
  });

  test('when no interval misses, and when many do', () => {
    const withMisses = (misses) =>
      Array.from({ length: 10_000 }, (_, index) => (index < misses ? 400 : 459));
    expect(explained('ninety-five', { misses: '0' }, withMisses(0))).toContain(
      'None of your 30 intervals missed, just as you predicted',
    );
    expect(explained('ninety-five', { misses: '0' }, withMisses(2))).toContain('That is ordinary');
    expect(explained('ninety-five', { misses: '0' }, withMisses(5))).toContain('That is unlucky');
  });

  test('when doubling happens to pay', () => {
    const withFailures = (failures) =>
      Array.from({ length: 10_000 }, (_, index) => (index < failures ? -63 : 1));
    const answers = { success: '98', average: 'gain' };
    expect(explained('doubling', answers, withFailures(156))).toContain('So you finished ahead!');
    expect(explained('doubling', answers, withFailures(157))).toContain('ate all the winnings');
  });

  test.each([
    ['BP'.repeat(15), 'looks made up'],
    ['B'.repeat(30), 'streakier than most'],
    ['BBPP'.repeat(7) + 'BB', 'a detective would notice'],
    ['BBBBPBPPBPPPBBPBPPBBBPPBPPPBBB', 'too little to accuse you'],
    ['BBBBBPBPPBPPPBBPBPPBBBPPBPPPBB', 'fooled both tests'],
  ])('for the made-up sequence %s', (sequence, words) => {
    expect(explained('fake', { sequence })).toContain(words);
  });

  test.each([
    [true, 10, '100', 'rigged, and the test missed it'],
    [true, 20, '100', 'so you were lucky'],
    [false, 20, '100', 'fair, yet the test raised the alarm'],
    [false, 10, '100', 'rigged shoes pass too'],
    [false, 10, '10000', 'that is good evidence'],
  ])('for a mystery shoe (rigged: %s, ties: %i, coups: %s)', (rigged, ties, size, words) => {
    const shoe = { rigged, ties: [ties, 29, 95, 285, 952] };
    expect(explained('mystery', { size, needed: '100' }, { shoe })).toContain(words);
  });

  test.each([
    [undefined, 'have not dealt the billion'],
    ['damaged', 'have not dealt the billion'],
    ['20000000 0 0 0.00016 0 0 0', 'You stopped early'],
    ['20000000 0 0 0.001 0 0 0', 'you chose when to stop'],
    ['1000000000 0 0 0.00016 0 0 0', 'you caught the cards remembering'],
    ['1000000000 0 0 0.00005 0 0 0', 'even a billion coups sometimes miss it'],
  ])('after the long run %s', (figures, words) => {
    expect(explained('cards-remember', { 'long-run': figures })).toContain(words);
  });
});
