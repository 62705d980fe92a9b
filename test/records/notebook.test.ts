import { expect, test } from 'vitest';
import {
  EMPTY_NOTEBOOK,
  enteredRecording,
  readEntered,
  readFiles,
  storable,
  withFile,
  withJotting,
} from '../../src/records/notebook.ts';

const file = (name, results) => ({
  name,
  recording: { shoes: [{ label: '', results, hands: '' }], problems: [], checked: 0, notes: [] },
});
const shown = ({ entered, files }) => [
  ...(entered.included ? ['entered'] : []),
  ...files.filter(({ included }) => included).map(({ name }) => name),
];

test('a file is shown alone, and the next tap goes back to what was entered', () => {
  const opened = withFile(withJotting(EMPTY_NOTEBOOK, 'B'), file('a', 'PP'));
  expect([shown(opened), opened.entered.jottings]).toEqual([['a'], ['B']]);
  expect(shown(withJotting(opened, 'T'))).toEqual(['entered']);
});

test('a file opened twice is there once, and another of its name is kept beside it', () => {
  const { files } = [file('a', 'PP'), file('a', 'PP'), file('a', 'B')].reduce(
    withFile,
    EMPTY_NOTEBOOK,
  );
  expect(files.map(({ name }) => name)).toEqual(['a (2)', 'a']);
});

test('only what fits is stored', () => {
  const files = [file('huge', 'B'.repeat(2e6)), file('small', 'B')];
  expect(storable(files)).toEqual([files[1]]);
});

test('version 1 of what is stored still opens', () => {
  const entered = readEntered(JSON.parse('{"jottings":["B","/","KS 9|2 3|B"],"included":true}'));
  expect(enteredRecording(entered.jottings)).toMatchObject({
    shoes: [{ results: 'B' }, { results: 'B', hands: 'KS 9|2 3' }],
    problems: [{ row: 2, kind: 'miscalled' }],
  });
  const files = JSON.parse(
    '[{"name":"a.csv","included":true,"recording":{"shoes":[{"label":"1","results":"PT","hands":"K 9|2 3,"}],' +
      '"problems":[{"row":4,"message":"The row has no result","kind":"unread","counted":false}],"checked":1,"notes":[]}}]',
  );
  expect(readFiles(files)).toBe(files);
});

test.each([null, 7, [null], { jottings: ['X'], included: true }, [file('a', 'BX')]])(
  'damaged storage is noticed: %j',
  (data) => {
    expect([readEntered(data), readFiles(data)]).toEqual([undefined, undefined]);
  },
);
