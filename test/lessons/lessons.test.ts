import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { experimentJobs } from '../../src/experiments/jobs.ts';
import { kernelBytes } from '../../src/simulation/kernel-bytes.ts';
import { Pool } from '../../src/simulation/pool.ts';
import { CHANCE } from '../../src/experiments/game.ts';
import { lessonOf, LESSONS } from '../../src/lessons/course.ts';
import { parseFormula } from '../../src/lessons/formula.ts';
import { isRight, seatKey, truthOf } from '../../src/lessons/marking.ts';
import { readAnswer } from '../../src/lessons/questions.ts';
import { minutesOf, questionsOf } from '../../src/lessons/steps.ts';
import { workbenchLink } from '../../src/lessons/wording.ts';
import { readQuery, splitHash } from '../../src/settings/link.ts';
import { oddsViewSchema } from '../../web/views/odds/settings.ts';
import { samplesViewSchema } from '../../web/views/samples/settings.ts';
import { localPool, localThread, neverAborted } from '../support/engines.ts';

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

const seenIn = (id, answers, result = results[id], hidden = false) => ({
  result,
  answers,
  seed: SEED,
  theory: hidden ? undefined : CHANCE,
});
const explained = (id, answers, result?) =>
  lessonOf(id)
    .explanations.flatMap((part) => part.text(seenIn(id, answers, result)))
    .join('\n');
const keyOf = (id) => lessonOf(id).teacher.key(results[id]);

function answersTo(question) {
  if (question.kind === 'choice') return Object.keys(question.options);
  if (question.kind === 'number') return [question.min, question.max].map(String);
  return question.kind === 'sequence' ? ['B'.repeat(30), 'BP'.repeat(15)] : ['Some words.'];
}

/** Every answer to each question, beside the first answer to the others. */
function answerSheets(lesson) {
  const questions = questionsOf(lesson);
  const first = Object.fromEntries(
    questions.map((question) => [question.id, answersTo(question)[0]]),
  );
  return questions.flatMap((question) =>
    answersTo(question).map((answer) => ({ ...first, [question.id]: answer })),
  );
}

/** All the words of a lesson's experiment screens. */
function sceneTexts(lesson, seen) {
  return lesson.scenes.flatMap(({ text, figure, items, says }) => {
    const { title, note, rows = [], rule } = figure(seen);
    const opened = items ? [0, items.count - 1].map((item) => items.open(seen, item).text) : [];
    return [...text, says?.(seen) ?? '', title, note, rule?.label ?? '', ...rows.flat(), ...opened];
  });
}

test('each file is a lesson of that name, and the plan fills two weeks of days', () => {
  expect(LESSONS.map(({ id }) => `${id}.ts`).sort()).toEqual(
    readdirSync('src/lessons/unit').sort(),
  );
  const days = {};
  for (const lesson of LESSONS) days[lesson.day] = (days[lesson.day] ?? 0) + minutesOf(lesson);
  expect(Object.keys(days)).toEqual(['1', '2', '3', '4', '5', '6', '7', '8', '9', '10']);
  expect(Math.max(...Object.values(days))).toBeLessThanOrEqual(50);
});

test('the names in links and stored answers never change', () => {
  const names = LESSONS.map((lesson) => {
    const questions = questionsOf(lesson);
    const ids = questions.map(({ id, options }) =>
      options ? `${id}(${Object.keys(options).join(' ')})` : id,
    );
    return `${lesson.id}: ${ids.join(' ')}`;
  });
  expect(names).toEqual(
    expect.arrayContaining([
      'evens-out: share(settles same wilder) gap(shrinks same grows) shapes transfer(none same bigger)',
      'due: chance reply transfer(overdue hot same)',
      'fake: sequence difference transfer(biased nothing due)',
      'stranger: likelier(small large same) compare transfer(large small mixed)',
      'win-and-lose: ranking(banker-player-tie banker-tie-player player-banker-tie player-tie-banker tie-banker-player tie-player-banker) short long total friend transfer(gain small whole)',
      'doubling: success average(one gain zero loss) advert transfer(yes even no)',
      'ninety-five: misses tell transfer(careless little small)',
      'peeking: alarms why transfer(less five more)',
      'mystery: needed(100 300 1000 3000 10000) size(100 300 1000 3000 10000) call(fair rigged) report transfer(safe open nothing)',
      'cards-remember: book(higher lower both neither) removal(nothing little beat) evidence transfer(important luck tiny)',

      'totals: commonest(zero middle nine equal) cells corner transfer(eleven twelve same)',
      'why-banker: branch(natural player-stands player-draws same) overall transfer(same half small)',
      'bell: some(bell skewed two) many(bell skewed two) change transfer(both large neither)',
      'fit: rigged(A B C) sum lead transfer(fair rare size)',
      'sure: half rare towns transfer(high half low)',
    ]),
  );
});

const stored = (finding) => JSON.parse(JSON.stringify(finding));

describe.each(LESSONS)('$id', (lesson) => {
  test('has whole sentences for every answer that can be given', () => {
    const sheets = answerSheets(lesson);
    const texts = [
      ...sceneTexts(lesson, seenIn(lesson.id, sheets[0])),
      ...sheets.flatMap((answers) => [
        explained(lesson.id, answers),
        ...lesson.predictions.map(({ happened }) =>
          happened(stored(lesson.find(seenIn(lesson.id, answers))), answers),
        ),
      ]),
      ...lesson.explanations.flatMap(({ formulas }) => formulas().flat()),
      ...lesson.teacher.exact().flat(),
      ...keyOf(lesson.id).flatMap(({ label, text }) => [label, text]),
    ];
    expect(
      texts.filter((text) => /NaN|undefined|∞|\[object|\{\w{3,}\}| {2}\w+\./.test(text)),
    ).toEqual([]);
  });

  test('tests each prediction, says what a dot is, and replies to each transfer answer', () => {
    const { scenes, predictions, transfer } = lesson;
    const seen = seenIn(lesson.id, answerSheets(lesson)[0]);
    for (const { scene } of predictions) expect(scenes.map(({ id }) => id)).toContain(scene);
    for (const { figure } of scenes.filter(({ items }) => items)) {
      expect(figure(seen).note).toMatch(/^(One (dot|line|step|cell)|Each bar) /);
    }
    expect(Object.keys(transfer.replies)).toEqual(Object.keys(transfer.options));
  });

  test('has truths that are answers, formulas that parse, and a key of plain values', () => {
    for (const question of questionsOf(lesson).filter(({ truth, whole }) => truth && !whole)) {
      expect(readAnswer(question, truthOf(question))).toBe(truthOf(question));
    }
    for (const [, formula] of lesson.explanations.flatMap(({ formulas }) => formulas())) {
      expect(parseFormula(formula).parts.length).toBeGreaterThan(0);
    }
    const cells = keyOf(lesson.id).flatMap(({ cells }) => Object.values(cells));
    expect(cells.filter((cell) => typeof cell !== 'number' && /[−%,]/.test(cell))).toEqual([]);
  });

  test('fills its progress bar', () => {
    expect(dealt[lesson.id]).toBe(lesson.coups);
  });
});

test.each(LESSONS.filter(({ needsExact }) => !needsExact))(
  '$id prints no exact value while they are hidden',
  (lesson) => {
    const seen = seenIn(lesson.id, answerSheets(lesson)[0], results[lesson.id], true);
    const scenes = lesson.scenes.filter(({ needsExact }) => !needsExact);
    const figures = JSON.stringify(scenes.map(({ figure }) => figure(seen)));
    expect(figures).not.toMatch(/"exact"|"band"|"missed"|exact chance \d/);
    expect([...lesson.opening, ...scenes.flatMap(({ text }) => text)].join(' ')).not.toMatch(
      /45\.[89]|50\.[67]|9\.5/,
    );
  },
);

test.each(LESSONS)('the workbench or the tree takes the link of $id', (lesson) => {
  const { path, query } = splitHash(workbenchLink(lesson, SEED));
  const { problems, strangers } = readQuery(
    { odds: oddsViewSchema, samples: samplesViewSchema }[path],
    query,
  );
  expect([...problems, ...strangers]).toEqual([]);
});

test('a seat is marked against its own cards', async () => {
  const lab = { pool: localPool(experimentJobs), seed: SEED, signal: neverAborted };
  expect(await seatKey(lessonOf('mystery'), lab)).toEqual({
    needed: '10000',
    call: results.mystery.shoe.rigged ? 'rigged' : 'fair',
    transfer: 'open',
  });
  expect((await seatKey(lessonOf('ninety-five'), lab)).misses).toBe(keyOf('ninety-five')[0].text);
  const [chance] = lessonOf('due').predictions;
  expect(['50', '35'].map((answer) => isRight(chance, answer, truthOf(chance)))).toEqual([
    true,
    false,
  ]);
});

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
  ['totals', ['25 of 169 (14.8%)', '16 of 169 (9.5%)']],
  ['why-banker', ['34.30%', '47.40%', '15.35%', '20.58%', '50.34%', '52.52%', '5.2%', '18.8%']],
  ['bell', ['20.38%', '39.23%']],
  ['fit', ['0.21', '10.40', '0.55%']],
  ['sure', ['63.31%', '1.71%']],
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
  ['totals', 0, 0.14735],
  ['why-banker', 2, 0.525241],
  ['bell', 1, 0.392327],
  ['fit', 1, 0.00553],
  ['sure', 0, 0.633078],
  ['sure', 1, 0.017129],
])('the experiment of %s (figure %i) comes out near %f', (id, figure, exact) => {
  const [part, whole] = Object.values(keyOf(id)[figure].cells);
  expect(Math.abs(part / whole - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / whole));
});

test('the billion coups note each turn as an answer, and stop when told', async () => {
  const { longRun } = lessonOf('cards-remember').scenes.at(-1);
  const stopper = new AbortController();
  const noted = [];
  const goOn = longRun.begin({ pool: localPool(experimentJobs), seed: SEED });
  await expect(
    goOn(stopper.signal, (answers) => (noted.push(answers), stopper.abort())),
  ).rejects.toThrow();
  expect(noted.map(longRun.dealtIn)).toEqual([2e7]);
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
      'None of the 30 missed. That does not make the method perfect',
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
    [true, 20, '100', 'So you were lucky'],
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
