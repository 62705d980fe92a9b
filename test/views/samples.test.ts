import { back, openModel, visit } from '../support/models.ts';
import { afterEach, describe, expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { samples } from '../../src/index.ts';
import { samplingJobs } from '../../src/samples/jobs.ts';
import { tailsInWords } from '../../src/samples/wording.ts';
import { gatherCsv } from '../../web/kit/long-csv.ts';
import { SamplesModel } from '../../web/views/samples/model.ts';
import { neverAborted } from '../support/engines.ts';

let latest;
afterEach(() => latest?.session.leave());

async function open(query) {
  const opened = openModel(SamplesModel, `#/samples?${query}`, samplingJobs);
  latest = opened.model;
  await opened.settled();
  return opened;
}

async function inClass(query, rules) {
  const opened = await open(query);
  visit(`#/samples?${query}&${rules}`);
  opened.model.session.follow();
  // The shell follows the class first, which takes its names out of the address.
  visit(location.hash);
  await opened.settled();
  return opened;
}

describe('drawing', () => {
  test('gives the library’s numbers, whatever the steps and pauses', async () => {
    const { model, settled } = await open('seed=a&of=banker&at-least=0');
    for (const more of [1, 10, 1000]) model.draw.add(more);
    model.draw.job.pause();
    model.draw.job.resume();
    await settled();
    const report = await samples({ seed: 'a', of: 'banker', atLeast: 0, samples: 1012 });
    expect(model.draw.count).toBe(1012);
    expect(model.momentsOf(model.draw.heap)).toEqual({ mean: report.mean, sd: report.sd });
    expect([model.tail, model.coverage]).toEqual([report.tail, report.coverage]);
  });

  test('the link opens on the same samples, also after a pause', async () => {
    const { model, settled } = await open('seed=a&size=10&compare=40&samples=25');
    model.draw.add(1e6);
    model.draw.job.pause();
    await settled();
    const again = await open(location.hash.split('?')[1]);
    expect(again.model.draw.heaps).toEqual(model.draw.heaps);
    expect(model.draw.heaps.map(({ size, samples }) => [size, samples.count])).toEqual([
      [10, 25],
      [40, 25],
    ]);
  });

  test.each(['tie-share', 'longest-streak', 'dragon-7'])(
    'an opened sample of %s is its dot',
    async (of) => {
      const { model, settled } = await open(`seed=a&of=${of}&samples=30`);
      expect(model.sample.number).toBe(30);
      model.settings.edit('open', '7');
      await settled();
      const { value, coups } = model.sample;
      const counted = coups.filter((coup) => coup.counted).length;
      expect(value).toBe(model.draw.heap.samples.values[6]);
      const from = {
        'tie-share': counted / 100,
        'longest-streak': counted,
        'dragon-7': (41 * counted - 100) / 100,
      };
      expect(value).toBe(from[of]);
    },
  );

  test('a new size draws again, and keeps the old one if asked', async () => {
    const { model, settled } = await open('seed=a&samples=500');
    const [before] = model.draw.heaps;
    model.settings.set({ compare: 100 });
    model.settings.edit('size', '400');
    await settled();
    expect(model.draw.heaps[1]).toEqual(before);
    expect(model.theory.compared.sd / model.theory.exact.sd).toBeCloseTo(2, 10);
  });

  test('too much work is refused by name, from a link or a button', async () => {
    const { model } = await open('seed=a&size=20000&samples=1M');
    expect(model.problems.join()).toContain('samples must be at most 500,000 when size is 20,000');
    model.draw.add(1e6);
    expect(model.draw.refusal).toContain('“Coups in each sample” is 20,000');
    expect([model.draw.count, model.draw.job.running]).toEqual([1, false]);
  });

  test('a new size draws as many again, or says why it cannot', async () => {
    const { model, settled } = await open('seed=a&samples=0&compare=100');
    model.draw.add(1e6);
    model.draw.link();
    model.settings.edit('size', '400');
    expect([model.draw.goal, model.draw.shortfall]).toEqual([1e6, undefined]);
    model.settings.edit('size', '50000');
    expect(model.draw.goal).toBe(200_000);
    expect(model.draw.shortfall).toMatch(/200,000 samples at most.*1,000,000/);
    model.draw.empty();
    await settled();
    expect([model.draw.count, model.values.samples]).toEqual([0, 0]);
  });

  test('a sample that has not been drawn does not open', async () => {
    const { model, settled } = await open('seed=a&samples=200');
    model.settings.edit('open', '5,000,000');
    await settled();
    expect([model.sample, model.opensUndrawn]).toEqual([undefined, true]);
    model.settings.edit('open', '200');
    await settled();
    expect(model.sample.number).toBe(200);
  });

  test('one sample has no standard deviation', async () => {
    const { model } = await open('seed=a');
    expect(model.momentsOf(model.draw.heap)).toEqual({ mean: model.sample.value });
  });

  test('a chance owes nothing to the shoe, and its files name none', async () => {
    const { model, settled } = await open('seed=a&remove=8x32&samples=5');
    model.measure('share');
    model.settings.edit('chance', '1/6');
    await settled();
    expect(model.theory).toMatchObject({ exact: { mean: 1 / 6 }, standard: undefined });
    expect(Object.keys(model.recipe)).toEqual([
      'of',
      'chance',
      'size',
      'samples',
      'two-tails',
      'confidence',
      'method',
      'seed',
    ]);
    model.measure('heads');
    expect(location.hash).not.toContain('chance');
  });

  test('a tab and Back keep the samples', async () => {
    const { model, settled } = await open('seed=a&samples=150');
    const { heap } = model.draw;
    model.settings.go({ tab: 'intervals' });
    expect(model.intervals).toHaveLength(100);
    back();
    await settled();
    expect(model.draw.heap).toBe(heap);
  });

  test('the file has every sample, and a seat’s seed is no date', async () => {
    const { model } = await open('seed=7/1&size=10&samples=3');
    const file = await gatherCsv(model.draw.lines(model.values, neverAborted), () => undefined);
    const [head, ...rows] = (await file.text()).trim().split('\n');
    expect(head).toMatch(/^sample,value,of,size,seed,decks/);
    expect(rows.map((row) => row.split(',').slice(0, 5))).toEqual(
      model.draw.heap.samples.values.map((value, at) => [
        `${at + 1}`,
        `${value}`,
        'banker-share',
        '10',
        "'7/1",
      ]),
    );
  });
});

describe('tails', () => {
  test('one starts at the open sample, and a drag lands on a round value', async () => {
    const { model } = await open('seed=a');
    model.shade('least');
    expect(model.values.atLeast.value).toBe(model.sample.value);
    model.shade('most', 0.38123);
    expect(model.values).toMatchObject({ atLeast: null, atMost: { plain: '0.38' } });
    model.shade('two');
    expect(model.tail.atLeast).toBeCloseTo(2 * 0.458597 - 0.38, 5);
  });

  test.each(['16/30', '0.533333', '53.33%', '0.53', '53%'])('%s of 30 is 16', async (text) => {
    const { model, settled } = await open('seed=7b&samples=10&size=30&open=2');
    model.shade('most');
    expect(model.settings.textOf('atMost')).toBe('16/30');
    model.settings.edit('atMost', text);
    await settled();
    expect(tailsInWords(model.draw.heap, model.tail)).toBe('16 or fewer of 30');
    expect(model.tail.exact).toBeCloseTo(0.842466, 6);
    expect((await open(location.hash.split('?')[1])).model.tail).toEqual(model.tail);
  });

  test('a boundary goes with its statistic', async () => {
    const { model } = await open('of=longest-streak&at-least=8');
    model.measure('tie-share');
    expect(model.values).toMatchObject({ of: 'tie-share', atLeast: null });
  });
});

describe('the fit', () => {
  test('takes counts from the link and from its fields', async () => {
    const { model, settled } = await open('seed=a&tab=fit&counts=23,22,5');
    expect(model.fit.theory.scarce).toEqual(['tie']);
    visit('#/samples?seed=a&tab=fit&counts=210,222,50');
    model.fit.form.edit('tie', '68');
    await settled();
    expect(location.hash).toContain('counts=210,222,68');
    expect(model.fit.theory.pValue).toBeCloseTo(0.00553, 5);
    expect(model.fit.simulatedPValue).toBeCloseTo(0.00553, 2);
  });

  test('takes any categories, and Undo brings back those that the shoe has no room for', async () => {
    const { model, settled } = await open('seed=a&tab=fit');
    const { fit, settings } = model;
    fit.suppose('own');
    await settled();
    expect(fit.theory.pValue).toBeCloseTo(0.520995, 6);
    settings.edit('counts', '315 108 101 32');
    expect(settings.problemOf('counts')).toContain('one number for every category');
    settings.edit('chances', '9/16 3/16 3/16 1/16');
    await settled();
    expect(fit.theory.chiSquare).toBeCloseTo(0.47, 3);
    expect(fit.simulatedPValue).toBeCloseTo(fit.theory.pValue, 1);
    expect(model.recipe).toEqual({
      counts: '315,108,101,32',
      chances: '9/16,3/16,3/16,1/16',
      seed: 'a',
    });
    fit.suppose('shoe');
    expect(fit.theory.coups).toBe(500);
    model.undo.undo();
    expect(fit.theory.coups).toBe(556);
  });

  test('a refused count leaves the example an example', async () => {
    const { model } = await open('tab=fit');
    model.fit.form.edit('player', '-3');
    expect([model.values.counts, model.refusedFields.length]).toEqual([null, 1]);
  });

  test('no coups at all are refused', async () => {
    const { fit } = (await open('tab=fit&counts=0,0,3')).model;
    fit.form.edit('tie', '0');
    expect(fit.form.problemOf('tie')).toContain('add up to');
    expect(fit.theory.coups).toBe(3);
  });
});

describe('in a class', () => {
  test('there is no theory while exact values are hidden', async () => {
    const { model } = await inClass(
      'seed=a&of=banker&samples=20&at-least=0',
      `hide=${lockOf('heron')}`,
    );
    expect([model.theory, model.fit.theory, model.coverage, model.tail.exact]).toEqual([
      undefined,
      undefined,
      null,
      null,
    ]);
    const [{ value, interval }] = model.intervals;
    expect(interval.high - value).toBeCloseTo(1.96 * model.momentsOf(model.draw.heap).sd, 4);
  });

  test('without bets, no bet is measured or named', async () => {
    const { model } = await inClass('of=dragon-7', 'without=bets');
    expect(model.values.of).toBe('banker-share');
    expect(model.recipe).not.toHaveProperty('commission');
  });

  test('a seat gives the seed', async () => {
    const { model, settled } = await open('');
    model.session.join({ code: '7b', number: 3 });
    await settled();
    expect(model.sample.value).toBe((await samples({ seed: '7b/3', samples: 1 })).mean);
  });
});
