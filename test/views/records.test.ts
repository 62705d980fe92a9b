import { openModel } from '../support/models.ts';
import { createStore, get, set } from 'idb-keyval';
import { expect, test, vi } from 'vitest';
import { fileJobs } from '../../src/records/file-jobs.ts';
import { analysisJobs } from '../../src/records/jobs.ts';
import { problemText } from '../../src/records/fault-words.ts';
import { readRecords } from '../../src/records/read/read.ts';
import { understood } from '../../src/records/reading-words.ts';
import { enteredFormat, fileFormat } from '../../src/records/stored.ts';
import { storedList } from '../../web/kit/storage.ts';
import { keepers } from '../../web/kit/storage/common.ts';
import { RecordsModel } from '../../web/views/records/model.ts';

/** A second model is the page after a reload. */
async function open({ hash = '#/records' } = {}) {
  const { model, settled } = openModel(RecordsModel, hash, { ...analysisJobs, ...fileJobs });
  const done = async () => {
    await model.collection.settled;
    await settled();
    return model.findings?.recording.shoes.map(({ results }) => results).join(' ');
  };
  const give = (files) => {
    model.opening.open(Object.entries(files).map(([name, input]) => ({ name, input })));
    return done();
  };
  await done();
  return { model, ...model, done, give };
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
  expect([await done(), undo.notice]).toEqual(['PPP', '"paste" was opened.']);
});

test('files opened together are pooled in order, with no verdict while one has a question', async () => {
  const { opening, give, done } = await open();
  expect(await give({ a: 'BB', digits: '1 0 1', essay: 'Dear diary', b: 'PP' })).toBe(undefined);
  expect([opening.review.name, opening.unsettled]).toEqual(['digits', 1]);
  opening.form.set({ codes: { 0: 'P', 1: 'B' } });
  expect(await done()).toBe('BB BPB PP');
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
  expect(names(collection)).toEqual(['paste', 'paste (2)']);
});

test('a reading is shown, and can be changed after a reload', async () => {
  const { give } = await open();
  await give({ a: 'Title\nBet,Winner\nP,B\nT,oops\nP,B' });
  const { collection, opening, undo, done } = await open();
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
  expect([await done(), names(collection)]).toEqual(['PTP', ['a']]);
  undo.undo();
  expect(await done()).toBe('BB');
});

test('a removed file leaves storage, and Undo puts it back there', async () => {
  const { collection, undo, give, done } = await open();
  await give({ a: 'BB' });
  collection.remove(collection.items[0]);
  expect([await done(), storedList(fileFormat).items.length, undo.notice]).toEqual([
    undefined,
    0,
    '"a" was removed.',
  ]);
  undo.undo();
  await done();
  expect(await (await open()).done()).toBe('BB');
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

test('the first release’s files move to the list, and stay where they are until they have', async () => {
  localStorage.setItem('baccarat-lab:records-files', FIRST_RELEASE);
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  const refused = await open();
  expect([await refused.done(), refused.model.problems.join()]).toEqual([
    'PT',
    expect.stringContaining('storage is full'),
  ]);
  expect(localStorage.getItem('baccarat-lab:records-files')).toBe(FIRST_RELEASE);

  full.mockRestore();
  const { collection } = await open();
  expect([names(collection), localStorage.getItem('baccarat-lab:records-files')]).toEqual([
    ['a.csv'],
    null,
  ]);
  const { recording } = collection.items[0];
  expect([recording.problems.map(problemText), understood(recording.notes)]).toEqual([
    ['An old sentence'],
    ['An old note.'],
  ]);
});

test('the second release’s files are not given up when its database will not open', async () => {
  const store = createStore('baccarat-lab', 'records-files');
  const { recording } = readRecords('BBP');
  await set('x', { version: 1, recording, original: { input: 'BBP', answers: {} } }, store);
  const files = ['x', 'lost'].map((id) => ({ id, name: `${id}.txt`, included: true }));
  localStorage.setItem(
    'baccarat-lab:records-files',
    JSON.stringify({ version: 2, data: { files, written: 1 } }),
  );
  const opening = indexedDB.open.bind(indexedDB);
  const broken = vi.spyOn(indexedDB, 'open').mockImplementation((name, version) => {
    if (name === 'baccarat-lab') throw new Error('refused');
    return opening(name, version);
  });
  const first = await open();
  await first.give({ new: 'T' });
  expect(first.model.problems.join()).toContain('Nothing has been removed');

  broken.mockRestore();
  const { collection, model } = await open();
  expect([names(collection), await get('x', store)]).toEqual([['new', 'x.txt'], undefined]);
  expect(model.problems.join()).toContain('no longer has "lost.txt"');
});

test('what an earlier release’s tab enters is added to what is kept', () => {
  const merged = (kept, later) =>
    enteredFormat
      .merge(...[kept, later].map((text) => ({ entries: [...text], included: true })))
      .entries.join('');
  expect([merged('BPB', 'BPBT'), merged('BPB', 'BT'), merged('BPBPBPBPT', 'BPBPBPBPB')]).toEqual([
    'BPBT',
    'BPB/BT',
    'BPBPBPBPT/B',
  ]);
});

test('each seat has its own records, and its own paste', async () => {
  const seated = (seat) => {
    keepers.seat = seat;
    return open();
  };
  const first = await seated('7b/1');
  first.collection.enter('B');
  first.model.setPasted('PP');
  await first.give({ a: 'BB' });
  const second = await seated('7b/2');
  expect([names(second.collection), second.model.pasted]).toEqual([[], '']);
  const again = await seated('7b/1');
  expect([names(again.collection), again.model.pasted]).toEqual([['Entered by hand', 'a'], 'PP']);
  keepers.seat = null;
});

test('a file that waits on a question survives a reload', async () => {
  await (await open()).give({ digits: '1 0 1' });
  const { opening, done } = await open();
  expect([await done(), opening.review.outcome.question.about]).toEqual([undefined, 'codes']);
  opening.form.set({ codes: { 0: 'P', 1: 'B' } });
  expect(await done()).toBe('BPB');
});

test('the order of files, shoes and coups can be changed, and undone', async () => {
  const { collection, opening, undo, give, done } = await open();
  await give({ a: 'BBP\nTP', b: 'PP' });
  collection.moveUp(collection.items[1]);
  expect(await done()).toBe('PP BBP TP');
  opening.amend(collection.items[1], { shoeOrder: [2] });
  expect(await done()).toBe('PP TP BBP');
  opening.amend(collection.items[1], { order: 'newest-first', shoeOrder: null });
  expect(await done()).toBe('PP PT PBB');
  for (let deed = 0; deed < 3; deed++) undo.undo();
  expect(await done()).toBe('BBP TP PP');
});

test('keys enter nothing while a file is on show, and a tap says what it turned from', async () => {
  const { model, collection, undo, give } = await open();
  await give({ a: 'BB' });
  expect(model.takesKeys).toBe(false);
  collection.enter('T');
  expect([model.takesKeys, undo.notice]).toEqual([
    true,
    expect.stringContaining('in place of "a"'),
  ]);
});

test('Undo after choosing a named system brings back the user’s own, and no more', async () => {
  const { model, collection, undo, give } = await open({ hash: '#/records?staking=lose:1/2/5' });
  await give({ a: 'BB' });
  model.chooseSystem({ side: 'player', staking: 'paroli' });
  expect(undo.notice).toContain('Player, Paroli');
  undo.undo();
  expect([model.values.staking, names(collection)]).toEqual(['lose:1/2/5', ['a']]);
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
  expect([model.tabs.open, model.tabs.offers('systems'), model.tabs.offers('dealing')]).toEqual([
    'fairness',
    false,
    true,
  ]);
});
