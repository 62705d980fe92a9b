// What holds for every lesson. Each lesson's own figures are pinned in unit/.

import { existsSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/lessons/course.ts';
import { entriesOf, predictionsOf, truthOf } from '../../src/lessons/entries.ts';
import { firstExplanation, stopsOf } from '../../src/lessons/steps.ts';
import { furtherLink } from '../../src/lessons/wording.ts';
import { placesOf } from '../../src/questions/diagram.ts';
import { parseFormula } from '../../src/questions/formula.ts';
import { isRight, storedAnswer } from '../../src/questions/kinds.ts';
import { readQuery, splitHash } from '../../src/settings/link.ts';
import { oddsViewSchema } from '../../web/views/odds/settings.ts';
import { chartOf } from '../../web/views/lessons/parts/charts.ts';
import { samplesViewSchema } from '../../web/views/samples/settings.ts';
import { simulateViewSchema } from '../../web/views/simulate/settings.ts';
import { systemsViewSchema } from '../../web/views/systems/settings.ts';
import { fixture } from '../release/support.ts';
import { answerSheets, experiments, saidAt, seenAt } from '../support/lessons.ts';
import { expectSoundTask } from '../support/tasks.ts';

const SEED = '7b/1';
const SEEDS = Array.from({ length: 60 }, (_, seat) => `7b/${seat + 1}`);
const BROKEN = /NaN|undefined|Infinity|\[object|\{[a-z]{4,}\}| {2}\w+\./;
const CHARTS = ['columns', 'estimates', 'lines', 'crowd', 'histogram'];
const SCHEMAS = {
  odds: oddsViewSchema,
  samples: samplesViewSchema,
  simulate: simulateViewSchema,
  systems: systemsViewSchema,
};

/** Every state that a step's picture is drawn in. */
function statesAt(step, experiment, changes) {
  const seen = (more) => seenAt(step, experiment, { ...changes, ...more });
  const mostOpened = step.deal?.mostOpened ?? Infinity;
  return [
    seen({ dealt: 0, solved: !step.task, ...(step.predict && { answers: {} }) }),
    ...stopsOf(step).map((dealt) =>
      seen({ dealt, picked: dealt <= mostOpened ? dealt - 1 : undefined }),
    ),
    ...(step.dial?.values ?? []).map((dial) => seen({ dial })),
    seen(),
  ];
}

/** A picture's words and numbers, as it is drawn. */
function drawn(figure) {
  const words = [figure.title, figure.note];
  if (['table', 'tree', 'venn'].includes(figure.kind))
    words.push(...placesOf(figure).map(({ slot }) => slot));
  if (!CHARTS.includes(figure.kind)) return words.join('\n');
  const { plot, table } = chartOf('chart', figure, { pick() {} });
  const text = (_, value) => (typeof value === 'number' && !isFinite(value) ? 'NaN' : value);
  const axes = [plot()].flat().map(({ x, y }) => [x, y]);
  return [...words, JSON.stringify([axes, table().rows], text)].join('\n');
}

function wordsAt(step, experiment, changes) {
  return statesAt(step, experiment, changes).flatMap((seen) => [
    step.picture ? drawn(step.picture(seen)) : '',
    seen.picked === undefined ? '' : step.deal.open(seen, seen.picked).text,
    seen.solved && seen.dealt === (stopsOf(step).at(-1) ?? 0) ? (step.says?.(seen) ?? '') : '',
  ]);
}

describe.each(LESSONS)('$id', (lesson) => {
  const { steps } = lesson;
  const sheets = answerSheets(lesson);
  const [answers] = sheets;
  let experiment;
  beforeAll(async () => ([experiment] = await experiments(lesson, [SEED])));

  test('has a prediction, small deals, a dial, two sums, writing, an explanation and a last task', () => {
    const tasks = steps.flatMap(({ task }) => task?.({ seed: SEED, answers }) ?? []);
    const deals = steps.flatMap(({ deal }) => deal ?? []);
    const compared = steps.flatMap(({ compare = [] }) => compare);
    expect(predictionsOf(lesson).filter((each) => !compared.includes(each))).toEqual([]);
    expect(deals[0].stops[0]).toBe(1);
    expect(deals[0].stops.length).toBeGreaterThanOrEqual(4);
    expect(steps.some(({ dial }) => dial?.values.includes(dial.initial))).toBe(true);
    expect(tasks.filter(({ kind }) => kind !== 'choice').length).toBeGreaterThanOrEqual(2);
    const writing = steps.findIndex(({ write }) => write);
    expect([writing > 0, writing < firstExplanation(lesson)]).toEqual([true, true]);
    expect(steps.at(-1).task({ seed: SEED, answers }).id).toBe('transfer');
    expect(lesson.paper.deck.length * lesson.paper.blanks.length).toBeGreaterThan(0);
    expect(existsSync(`test/lessons/unit/${lesson.id}.test.ts`)).toBe(true);
  });

  test('has a picture at every step', () => {
    const isDiagram = (task) => ['blanks', 'cells'].includes(task?.({ seed: SEED, answers }).kind);
    const bare = steps.filter(
      ({ picture, explain, task, deal, dial }) =>
        !(picture ?? explain) && (!isDiagram(task) || deal || dial),
    );
    expect(bare.map(({ heading }) => heading)).toEqual([]);
  });

  test('has whole sentences and pictures in every state, and for every prediction', () => {
    const stored = (finding) => JSON.parse(JSON.stringify(finding));
    const points = steps.flatMap(
      (step) => step.explain?.(seenAt(step, experiment, { answers })) ?? [],
    );
    const texts = [
      ...steps.flatMap((step) => [
        step.heading,
        ...step.text,
        ...wordsAt(step, experiment, { answers }),
      ]),
      ...points.map(({ picture }) => drawn(picture)),
      ...sheets.flatMap((answers) => [
        ...steps.map((step) => saidAt(step, experiment, { answers })),
        ...predictionsOf(lesson).map(({ happened }) =>
          happened(stored(lesson.find({ ...experiment, answers })), answers),
        ),
      ]),
      ...lesson.teacher.exact().flat(),
      ...lesson.teacher.key(experiment.result).flatMap(({ label, text }) => [label, text]),
    ];
    expect(texts.filter((text) => BROKEN.test(text))).toEqual([]);
    for (const { formula = '1' } of points)
      expect(parseFormula(formula).parts.length).toBeGreaterThan(0);
  });

  test('has sound tasks for every seed, under the same names', () => {
    const shapeOf = (given) =>
      entriesOf(lesson, given).map(({ question }) => [
        question.id,
        question.kind,
        Object.keys(question.options ?? {}),
      ]);
    const shape = shapeOf();
    expect(new Set(shape.map(([id]) => id)).size).toBe(shape.length);
    for (const [index, seed] of SEEDS.entries()) {
      const given = { seed, answers: sheets[index % sheets.length] };
      expect(shapeOf(given)).toEqual(shape);
      for (const { task } of steps) if (task) expectSoundTask(task(given), seed);
    }
  });

  test('has truths that are answers, and a key of plain values', () => {
    for (const question of predictionsOf(lesson).filter(({ truth, whole }) => truth && !whole))
      expect(isRight(question, storedAnswer(question, truthOf(question)), truthOf(question))).toBe(
        true,
      );
    const cells = lesson.teacher
      .key(experiment.result)
      .flatMap(({ cells }) => Object.values(cells));
    expect(cells.filter((cell) => typeof cell !== 'number' && /[−%,]/.test(cell))).toEqual([]);
    expect(experiment.coups).toBe(lesson.coups);
  });

  test('shows no exact value while they are hidden', () => {
    const open = lesson.needsExact
      ? []
      : steps.filter(({ needsExact, explain }) => !needsExact && !explain);
    const texts = open.flatMap((step) => [
      ...step.text,
      JSON.stringify(step.task?.({ seed: SEED, answers }) ?? ''),
      JSON.stringify(
        step.picture?.(seenAt(step, experiment, { answers, theory: undefined })) ?? '',
        (name, value) =>
          ['exact', 'band', 'missed'].includes(name) && value !== undefined
            ? 'EXACT'
            : typeof value === 'number'
              ? 0
              : value,
      ),
      ...wordsAt(step, experiment, { answers, theory: undefined }).filter((text) =>
        BROKEN.test(text),
      ),
    ]);
    expect(
      texts.filter((text) => /EXACT|NaN|undefined|45\.86|50\.68|9\.52%|0\.4586|0\.0952/.test(text)),
    ).toEqual([]);
  });

  test('leads on to a link that its view takes', () => {
    const { path, query } = splitHash(furtherLink(lesson, SEED));
    const { problems, strangers } = readQuery(SCHEMAS[path], query);
    expect([...problems, ...strangers]).toEqual([]);
  });

  test('still knows every released question, with its options in their places', () => {
    const now = entriesOf(lesson).map(({ question }) => question);
    const paper = fixture('hand-ins-2').papers.find(({ id }) => id === lesson.id);
    const released = paper?.questions ?? [];
    const kept = released.map(({ id, options }) => {
      const question = now.find((each) => each.id === id);
      return [id, question?.kind, Object.keys(question?.options ?? {}).slice(0, options?.length)];
    });
    expect(kept).toEqual(
      released.map(({ id, kind, options = [] }) => [id, kind, options.map(({ key }) => key)]),
    );
  });
});
