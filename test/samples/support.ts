import { samplingJobs } from '../../src/samples/jobs.ts';
import { samplesSchema, samplingOf } from '../../src/samples/settings.ts';
import { readSettings } from '../../src/settings/schema.ts';
import { localPool, neverAborted } from '../support/engines.ts';

export function valuesOf(texts = {}) {
  const { values, problems } = readSettings(samplesSchema, { seed: 'test', ...texts });
  if (problems.length > 0) throw new Error(problems[0].message(({ name }) => name));
  return values;
}

export const sampling = (of, size, texts = {}) =>
  samplingOf(valuesOf({ of, size: String(size), samples: '1', ...texts }));

export const gameOf = (texts = {}) => sampling('tie', 1, texts).game;

export const benchWith = (options = {}) => ({
  pool: localPool(samplingJobs, options),
  seed: 'test',
  signal: neverAborted,
});
