import { openModel } from '../support/models.ts';
import { expect, test } from 'vitest';
import { fileJobs } from '../../src/records/file-jobs.ts';
import { analysisJobs } from '../../src/records/jobs.ts';
import { problemText } from '../../src/records/fault-words.ts';
import { understood } from '../../src/records/reading-words.ts';
import { RecordsModel } from '../../web/views/records/model.ts';

/** Two models on one `kept` are the page before and after a reload. */
async function open({ hash = '#/records', kept = new Map(), full = false } = {}) {
  const database = {
    get: async (id) => kept.get(id),
    set: async (id, value) => (full ? Promise.reject(new Error('full')) : void kept.set(id, value)),
    del: async (id) => void kept.delete(id),
  };
  const Model = function (host, Entry) {
    return new RecordsModel(host, Entry, database);
  };
  const { model, settled } = openModel(Model, hash, { ...analysisJobs, ...fileJobs });
  const done = async () => {
    await model.collection.files.settled;
    await settled();
    return model.findings?.recording.shoes.map(({ results }) => results).join(' ');
  };
  const give = (files) => {
    model.opening.open(Object.entries(files).map(([name, input]) => ({ name, input })));
    return done();
  };
  await done();
  return { model, ...model, kept, done, give };
}

const names = ({ items }) => items.map(({ name }) => name);

test('Backspace takes back only entries that are on show, and Undo says what it undid', async () => {
  const { collection, undo, give, done } = await open();
  for (const entry of 'BPT') collection.enter(entry);
  collection.takeBack();
  expect(await give({ paste: 'PPP' })).toBe('PPP');
  collection.takeBack();
  expect([await done(), collection.entered.entries]).toEqual(['PPP', ['B', 'P']]);
  undo.undo();
  expect([await done(), undo.notice]).toEqual(['BP', '"paste" was removed.']);
  undo.redo();
  expect([await done(), undo.notice]).toEqual(['PPP', '"paste" is back.']);
});

test('files opened together are pooled, and each question waits its turn', async () => {
  const { opening, give, done } = await open();
  expect(await give({ a: 'BB', digits: '1 0 1', essay: 'Dear diary', b: 'PP' })).toBe('PP BB');
  expect([opening.review.name, opening.unsettled]).toEqual(['digits', 1]);
  opening.form.set({ codes: { 0: 'P', 1: 'B' } });
  expect(await done()).toBe('BPB PP BB');
  opening.close();
  expect(opening.review.outcome.refusal.code).toBe('nothing');
});

test('a mended paste leaves no old question or refusal waiting', async () => {
  const { opening, give } = await open();
  await give({ essay: 'Dear diary' });
  await give({ paste: '1 0 1' });
  expect(await give({ paste: 'BPB' })).toBe('BPB');
  expect(opening.unsettled).toBe(0);
});

test('the same winners with other cards are another record, and the same file is not', async () => {
  const { collection, give } = await open();
  for (const cards of ['K 9,2 3', 'K 8,2 3', 'K 8,2 3'])
    await give({ paste: `Player,Banker\n${cards}` });
  expect(names(collection)).toEqual(['paste (2)', 'paste']);
});

test('a reading is shown, and can be changed after a reload', async () => {
  const { kept, give } = await open();
  await give({ a: 'Title\nBet,Winner\nP,B\nT,oops\nP,B' });
  const { collection, opening, undo, done } = await open({ kept });
  opening.reopen(collection.items[0]);
  expect(await done()).toBe('BB');
  const marks = opening.review.outcome.preview.rows.map(({ cells }) =>
    cells.map(({ mark }) => mark).join(),
  );
  expect(marks).toEqual([
    'skipped,plain',
    'label,label',
    'skipped,B',
    'skipped,problem',
    'skipped,B',
  ]);
  opening.form.set({ columns: { 1: 'winner', 2: 'unused' } });
  expect([await done(), names(collection), kept.size]).toEqual(['PTP', ['a'], 1]);
  undo.undo();
  expect(await done()).toBe('BB');
});

test('a removed file leaves storage, and Undo puts it back there', async () => {
  const { collection, undo, kept, give, done } = await open();
  await give({ a: 'BB' });
  collection.remove(collection.items[0]);
  expect([await done(), kept.size, undo.notice]).toEqual([undefined, 0, '"a" was removed.']);
  undo.undo();
  await done();
  expect(await (await open({ kept })).done()).toBe('BB');
});

test('a cancelled reading changes nothing', async () => {
  const { collection, opening, done } = await open();
  opening.open([{ name: 'a', input: 'BB' }]);
  opening.cancel();
  expect([await done(), names(collection), opening.review]).toEqual([undefined, [], undefined]);
});

const FIRST_RELEASE = JSON.stringify({
  version: 1,
  data: [
    {
      name: 'a.csv',
      included: true,
      recording: {
        shoes: [{ label: '1', results: 'PT', hands: 'K 9|2 3,' }],
        problems: [{ row: 4, message: 'An old sentence', kind: 'unread', counted: false }],
        checked: 1,
        notes: ['An old note.'],
      },
    },
  ],
});

test('the first release’s files move to IndexedDB, and stay where they are until they have', async () => {
  localStorage.setItem('baccarat-lab:records-files', FIRST_RELEASE);
  const refused = await open({ full: true });
  await refused.give({ b: 'B' });
  expect(refused.model.problems.join()).toContain('would not store "b"');
  expect(localStorage.getItem('baccarat-lab:records-files@2')).toContain('An old note.');

  const { kept } = await open();
  expect(localStorage.getItem('baccarat-lab:records-files@2')).not.toContain('An old note.');
  const { recording } = (await open({ kept })).collection.items[0];
  expect([
    recording.shoes[0].results,
    recording.problems.map(problemText),
    understood(recording.notes),
  ]).toEqual(['PT', ['An old sentence'], ['An old note.']]);
});

test('a side bet with no cards is refused by name, and the verdict stands', async () => {
  const { model, give } = await open({ hash: '#/records?side=dragon-7&tab=systems' });
  await give({ a: 'BPB' });
  expect([model.findings.unsettled, model.theory.checks.banker.observed]).toEqual(['dragon-7', 2]);
  expect(model.report(model.findings)).not.toHaveProperty('system');
});

test('a class without bets has no systems and no roads', async () => {
  const hash = '#/records?tab=roads&without=bets';
  const { model } = await open({ hash });
  model.session.follow(hash);
  expect([model.tab, model.offers('systems'), model.offers('dealing')]).toEqual([
    'fairness',
    false,
    true,
  ]);
});
