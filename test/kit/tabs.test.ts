import { back, openModel } from '../support/models.ts';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { countSetting, tabSetting } from '../../src/settings/kinds.ts';
import { schemaOf } from '../../src/settings/schema.ts';
import { currentHash, WRITE_LIMIT } from '../../web/kit/address.ts';
import { Form } from '../../web/kit/form.ts';
import { Model } from '../../web/kit/model.ts';
import { same } from '../../web/kit/same.ts';
import { SubModel } from '../../web/kit/sub-model.ts';
import { Tabs } from '../../web/kit/tab-table.ts';

const number = (name) => countSetting({ name, label: name, min: 0, max: 999, initial: 0 });
const tab = tabSetting({ plain: 'Plain', busy: 'Busy' });

class Busy extends SubModel {
  heard = [];
  signals = [];
  work = this.job();
  form = new Form(this.view.host, 'own', schemaOf({ c: number('c') }));
  opened() {
    this.heard.push('opened');
  }
  changed() {
    this.heard.push('changed');
  }
  update() {
    this.work.need({ a: [this.values.a] }, ({ signal }) => {
      this.signals.push(signal);
      return new Promise(() => undefined);
    });
  }
}

class Tabbed extends Model {
  allowed = true;
  busy = new Busy(this);
  tabs = new Tabs(this.settings, 'tab', {
    plain: {},
    busy: { model: this.busy, offered: () => this.allowed, recipe: ({ a }) => ({ a }) },
  });
  constructor(host) {
    super(host, 'tabbed', schemaOf({ tab, a: number('a'), b: number('b') }));
  }
}

const open = (query = '') => openModel(Tabbed, `#/tabbed?${query}`);

describe('a tab', () => {
  test('hears of every change, but works only while it is open', async () => {
    const { model, host } = open();
    const stoppedAfter = async (step) => {
      step();
      await host.updateComplete;
      return model.busy.signals.map(({ aborted }) => aborted);
    };
    expect(await stoppedAfter(() => model.settings.set({ a: 1 }))).toEqual([]);
    expect(model.busy.heard).toEqual(['opened', 'changed']);
    expect(await stoppedAfter(() => model.tabs.go('busy'))).toEqual([false]);
    expect(await stoppedAfter(() => model.settings.set({ b: 1 }))).toEqual([false]);
    expect(model.recipe).toEqual({ a: 1 });
    expect(await stoppedAfter(() => model.tabs.go('plain'))).toEqual([true]);
    expect(await stoppedAfter(back)).toEqual([true, false]);
  });

  test('that is withheld gives way to the first, and does no work', async () => {
    const { model, host } = open('tab=busy');
    model.allowed = false;
    await host.updateComplete;
    expect([model.tabs.open, model.tabs.offered]).toEqual(['plain', ['plain']]);
    expect(model.busy.signals).toEqual([]);
  });

  test('keeps its refused text in the view’s list until it is discarded', () => {
    const { model } = open('tab=busy');
    model.busy.form.edit('c', 'x');
    model.tabs.go('plain');
    expect(model.refusedFields.map(({ id }) => id)).toEqual(['own-c']);
    model.refusedFields[0].discard();
    expect([model.refusedFields, model.busy.form.textOf('c')]).toEqual([[], '0']);
  });

  test('is all that Back changes', () => {
    const { model } = open('a=1');
    model.tabs.go('busy');
    model.settings.set({ a: 2 });
    back();
    expect([model.values, location.hash]).toEqual([
      { tab: 'plain', a: 2, b: 0 },
      '#/tabbed?a=2&b=0',
    ]);
  });
});

test('Undo puts back only its own settings, and lapses when they change again', async () => {
  const { model, host } = open();
  model.replaceSettings({ a: 1, b: 0 }, 'Done.');
  model.settings.set({ b: 5 });
  model.undo.undo();
  expect(model.values).toMatchObject({ a: 0, b: 5 });
  model.replaceSettings({ a: 1 }, 'Done.');
  model.settings.set({ a: 2 });
  await host.updateComplete;
  expect([model.undo.notice, model.undo.canUndo]).toEqual([undefined, false]);
});

describe('the address', () => {
  afterEach(() => {
    WRITE_LIMIT.atOnce = Infinity;
    vi.restoreAllMocks();
    vi.useRealTimers();
  });

  test('is written under 100 times in a drag of 30 seconds, and ends on the last value', () => {
    const { model } = open();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    let now = performance.now();
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    WRITE_LIMIT.atOnce = 30;
    const writes = vi.spyOn(history, 'replaceState');
    for (let a = 1; a <= 600; a++) {
      model.settings.set({ a });
      now += 50;
      vi.advanceTimersByTime(50);
      expect(currentHash()).toContain(`a=${a}&`);
    }
    vi.runAllTimers();
    expect(writes.mock.calls.length).toBeLessThan(100);
    expect(location.hash).toContain('a=600&');
  });

  test('is written again after a refusal, but never over another entry', () => {
    const { model } = open('a=1');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const refuseOnce = () =>
      vi.spyOn(history, 'replaceState').mockImplementationOnce(() => {
        throw new DOMException('Too many', 'SecurityError');
      });
    refuseOnce();
    model.settings.set({ a: 2 });
    expect(location.hash).toContain('a=1');
    vi.runAllTimers();
    expect(location.hash).toContain('a=2');
    refuseOnce();
    model.settings.set({ a: 3 });
    history.pushState(null, '', '#/elsewhere');
    vi.runAllTimers();
    expect(location.hash).toBe('#/elsewhere');
  });
});

describe('sameness', () => {
  test('holds for a copy, and fails wherever the JSON differs', () => {
    const data = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)));
    const property = fc.property(data, (value) => {
      expect(same(value, structuredClone(value))).toBe(true);
      expect(same([value], [value, null])).toBe(false);
      expect(same({ a: value }, { a: [value] })).toBe(false);
    });
    fc.assert(property, { seed: 7 });
  });

  test.each([
    [{ a: 1, b: 2 }, { b: 2, a: 1, c: undefined }, true],
    [NaN, NaN, true],
    [Infinity, null, false],
    [Int8Array.of(1, 2), Int8Array.of(1, 3), false],
    [new Map([[1, 2]]), new Map([[1, 3]]), false],
    [new Set([1n]), new Set([1n]), true],
    [new Blob(['a']), new Blob(['b']), false],
  ])('of %o and %o is %s', (one, other, wanted) => expect(same(one, other)).toBe(wanted));
});
