// A hand-in holds no question, so it can be marked only while its version gives the same ones.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { keysOf, questionsOf } from './released.ts';

const PINNED = JSON.parse(readFileSync('test/release/fixtures/problems-1.json', 'utf8'));

test.each(Object.entries(PINNED.keys))(
  'version 1 of %s gives the keys that it was released with',
  (lesson, keys) => expect(keysOf(lesson)).toMatchObject(keys),
);

test.each(Object.entries(PINNED.tests))('%s asks what it did', (id, questions) =>
  expect(questionsOf(id)).toBe(questions),
);
