// Tests for the parts of a saved game, which may hold anything at all.

import { readSettings, type Schema } from './schema.ts';

type Test = (value: unknown) => boolean;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const whole: Test = Number.isSafeInteger;
export const text: Test = (value) => typeof value === 'string';
export const flag: Test = (value) => typeof value === 'boolean';
export const unsigned: Test = (value) => Number.isFinite(value) && Number(value) >= 0;
export const natural: Test = (value) => whole(value) && unsigned(value);

export function among(all: readonly unknown[]): Test {
  return (value) => all.includes(value);
}

export function orNull(test: Test): Test {
  return (value) => value === null || test(value);
}

export function listOf(test: Test, least = 0, most = Infinity): Test {
  return (value) =>
    Array.isArray(value) &&
    value.length >= least &&
    value.length <= most &&
    value.every((item) => test(item));
}

export function shape(fields: Record<string, Test>): Test {
  const tests = Object.entries(fields);
  return (value) => isObject(value) && tests.every(([name, test]) => test(value[name]));
}

export function mapOf(key: Test, test: Test): Test {
  return (value) => isObject(value) && Object.entries(value).every(([k, v]) => key(k) && test(v));
}

/** Settings spelled as in a link. They must all be good, and name the seed that gives the cards. */
export function savedSettings<V>(schema: Schema<V>, texts: unknown): V | undefined {
  if (!mapOf(text, text)(texts) || !shape({ seed: text })(texts)) return undefined;
  const { values, problems } = readSettings(schema, texts as Record<string, string>);
  return problems.length === 0 ? values : undefined;
}
