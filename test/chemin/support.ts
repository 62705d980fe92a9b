import { expect } from 'vitest';
import { playedVariant, soundStrategies } from '../../src/chemin/play/computer.ts';
import { setupSchema } from '../../src/chemin/play/setup.ts';
import { newTable } from '../../src/chemin/play/table.ts';
import { matchSettings } from '../../src/chemin/settings.ts';
import { solve } from '../../src/chemin/solution.ts';
import { readSettings, schemaOf } from '../../src/settings/schema.ts';

function read(schema, texts) {
  const { values, problems } = readSettings(schema, { seed: 'test', ...texts });
  expect(problems).toEqual([]);
  return values;
}

/** A match's settings, from text as in a link. */
export const valuesOf = (texts = {}) => read(schemaOf(matchSettings), texts);

const solved = {};

/** How the computers play under these rules. */
export const soundOf = (rules) => (solved[rules] ??= soundStrategies(solve(playedVariant(rules))));

/** A new game: four people, unless the texts say otherwise. */
export const tableOf = (texts = {}) =>
  newTable(read(setupSchema, { people: '4', computers: '0', ...texts }));
