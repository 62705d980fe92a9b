import '../support/models.ts';
import { IDBObjectStore } from 'fake-indexeddb';
import { afterEach, expect, test, vi } from 'vitest';
import { mergeSheets, withEdits, workOn } from '../../src/lessons/sheets.ts';
import { keyOf, randomFor } from '../../src/reference/random.ts';
import { AnswerStore } from '../../web/course/answers.ts';
import { List } from '../../web/kit/storage/list.ts';
import { Value } from '../../web/kit/storage/value.ts';

const union = (kept, later) => [...new Set([...kept, ...later])];
const WORDS = { name: 'words', label: 'the words', version: 3, read: (data) => data, merge: union };
const NOTES = {
  name: 'notes',
  label: 'the notes',
  version: 1,
  read: (x) => x,
  idOf: ({ id }) => id,
};
const envelope = (version, data) => JSON.stringify({ version, data });
const refuse = (name) => {
  throw new DOMException('', name);
};

afterEach(() => void vi.restoreAllMocks());

/** Storage fails while `faults.full` or `faults.unreadable` is set. */
function failingStorage() {
  const faults = { full: false, unreadable: false };
  const failIf = (object, method, fault, name) => {
    const real = object[method];
    vi.spyOn(object, method).mockImplementation(function (...args) {
      return faults[fault] ? refuse(name) : real.apply(this, args);
    });
  };
  failIf(localStorage, 'setItem', 'full', 'QuotaExceededError');
  failIf(IDBObjectStore.prototype, 'put', 'full', 'QuotaExceededError');
  failIf(localStorage, 'getItem', 'unreadable', 'SecurityError');
  failIf(indexedDB, 'open', 'unreadable', 'UnknownError');
  return faults;
}

async function openTab() {
  const tab = { value: new Value(WORDS, null), list: new List(NOTES, null), words: [], notes: [] };
  tab.value.sync();
  await tab.list.sync();
  return tab;
}

test.each(['a', 'b', 'c', 'd', 'e', 'f'])(
  'what two tabs report as saved is there at the end, through every failure: %s',
  async (seed) => {
    const random = randomFor(keyOf(seed), 0, 1);
    const among = (all) => all[random.word() % all.length];
    const faults = failingStorage();
    const tabs = [await openTab(), await openTab()];
    const saved = { words: new Set(), notes: new Set() };
    const removed = new Set();
    const addWord = (tab, word) => {
      tab.value.change((now = []) => [...now, word]);
      tab.words.push(word);
    };
    // Every tab adds to one shared item too, which a stale copy would write over.
    const addNote = (tab, id) => {
      tab.list.put([{ id }]);
      tab.list.change('all', (now) => ({ id: 'all', ids: [...(now?.ids ?? []), id] }));
      tab.notes.push(id);
    };
    const acts = {
      word: (name) => addWord(among(tabs), name),
      note: (name) => addNote(among(tabs), name),
      atOnce: (name) => tabs.forEach((tab, at) => addNote(tab, `${name}.${at}`)),
      remove() {
        const id = among([...saved.notes]);
        if (!id || faults.unreadable) return;
        among(tabs).list.remove([id]);
        saved.notes.delete(id);
        removed.add(id);
      },
      hear: () => tabs.forEach(({ value, list }) => (value.sync(), list.sync())),
      fill: () => (faults.full = !faults.full),
      fail: () => (faults.unreadable = random.word() % 3 === 0),
      reload: async () => (tabs[random.word() % 2] = await openTab()),
      oldTab(name) {
        if (faults.full || faults.unreadable) return;
        const { data } = JSON.parse(localStorage.getItem('baccarat-lab:words') ?? envelope(2, []));
        localStorage.setItem('baccarat-lab:words', envelope(2, [...data, name]));
        saved.words.add(name);
      },
    };

    let warnings = 0;
    for (let step = 0; step < 150; step++) {
      await acts[among(Object.keys(acts))](`${step}`);
      await Promise.all(tabs.map(({ list }) => list.settled));
      for (const { value, list, words, notes } of tabs) {
        // What a tab has not saved is still on its screen, with a warning.
        expect(value.value ?? []).toEqual(expect.arrayContaining(words));
        expect(list.items.map(({ id }) => id)).toEqual(expect.arrayContaining(notes));
        if (value.problem || list.problem) warnings++;
        if (!value.problem) words.splice(0).forEach((word) => saved.words.add(word));
        if (!list.problem) notes.splice(0).forEach((id) => saved.notes.add(id));
      }
    }

    Object.assign(faults, { full: false, unreadable: false });
    const { value, list } = await openTab();
    expect(Math.min(warnings, saved.words.size, saved.notes.size + removed.size)).toBeGreaterThan(
      2,
    );
    expect(value.value).toEqual(expect.arrayContaining([...saved.words]));
    expect([...saved.notes].filter((id) => !list.get(id))).toEqual([]);
    expect([...removed].filter((id) => list.get(id))).toEqual([]);
    const { ids } = list.get('all');
    expect(ids).toEqual(expect.arrayContaining([...saved.notes]));
    expect(new Set(ids).size).toBe(ids.length);
  },
);

test('what a first release set aside is merged back, and its keys go at the next change', () => {
  localStorage.setItem('baccarat-lab:words:unread', envelope(2, ['aside']));
  localStorage.setItem('baccarat-lab:words', envelope(1, ['over']));
  const value = new Value(WORDS, null);
  value.change((now) => [...now, 'today']);
  expect([localStorage.length, localStorage.getItem('baccarat-lab:words@3')]).toEqual([
    1,
    envelope(3, ['aside', 'over', 'today']),
  ]);
});

test('with storage full, what cannot be read is not saved over', () => {
  localStorage.setItem('baccarat-lab:words@3', 'precious');
  const faults = Object.assign(failingStorage(), { full: true });
  const value = new Value(WORDS, null);
  value.save(['small']);
  expect(value.problem).toContain('no room to set it aside');
  faults.full = false;
  value.sync();
  expect([value.problem, value.saved]).toEqual([undefined, true]);
  expect(localStorage.getItem('baccarat-lab:words@3:unread')).toBe('precious');
});

test('an item of a newer version is reported and kept, and seats do not share a list', async () => {
  const newer = new List({ ...NOTES, version: 2 }, '7b/1');
  newer.put([{ id: 'one', text: 'newer' }]);
  await newer.settled;
  const [same, other] = ['7b/1', '7b/2'].map((seat) => new List(NOTES, seat));
  same.put([{ id: 'one' }]);
  await Promise.all([same.settled, other.sync()]);
  expect([same.items, same.problem]).toEqual([[{ id: 'one' }], expect.stringMatching(/newer/)]);
  expect([other.items, other.loaded]).toEqual([[], true]);
  await newer.sync();
  expect(newer.items).toContainEqual({ id: 'one', text: 'newer' });
});

const work = (answers, locked = []) => ({
  lesson: 'due',
  seed: '7b/1',
  answers,
  locked,
  dealt: false,
});
const sheets = (...sheets) => ({ ownSeed: 'own', sheets });

test('an answer leaves another tab’s answers alone, and cannot change one that it locked', () => {
  const stored = sheets({ seat: '7b/1', name: '', work: [work({ a: 'theirs', b: '1' }, ['b'])] });
  const edited = withEdits(stored, '7b/1', work({}), work({ b: '2', c: 'mine' }));
  expect(workOn(edited, '7b/1', 'due')).toEqual(work({ a: 'theirs', b: '1', c: 'mine' }, ['b']));
  expect(mergeSheets(edited, edited)).toEqual(edited);
});

test('each seat inherits its own answers, also from an old tab, and clearing reaches no other', () => {
  const oldTab = (...all) => {
    localStorage.setItem('baccarat-lab:lessons', envelope(2, sheets(...all)));
    dispatchEvent(new Event('storage'));
  };
  const answers = new AnswerStore();
  oldTab(
    { seat: '7b/1', name: 'Ada', work: [work({ a: '1' })] },
    { seat: '7b/2', name: 'Bo', work: [] },
  );
  answers.write('7b/1', work({ a: '1', b: '2' }));
  oldTab({ seat: '7b/1', name: '', work: [work({ c: '3' })] });
  answers.clear(null);
  answers.clear('7b/2');
  expect(answers.workOn('7b/1', 'due').answers).toEqual({ a: '1', b: '2', c: '3' });
  expect([answers.nameOf('7b/1'), answers.nameOf('7b/2')]).toEqual(['Ada', '']);
  expect(localStorage.getItem('baccarat-lab:lessons')).toBeNull();
});
