import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { expectKeptCsv, expectKeptJson, fixture } from './support.ts';

test.each(fixture('commands').map((run) => [run.args, run]))('%s', (args, { input, output }) => {
  const { status, stdout, stderr } = cli(args, { input });
  expect(status, stderr).toBe(0);
  if (typeof output === 'string') expectKeptCsv(stdout, output);
  else expectKeptJson(JSON.parse(stdout), output);
});

test.each(fixture('library'))('the library’s $name', async ({ name, options, output }) => {
  const library = await import(pathToFileURL(resolve('dist/node/index.js')).href);
  expectKeptJson(JSON.parse(JSON.stringify(await library[name](options))), output);
});

test('the comparison allows an addition, and nothing else', () => {
  expectKeptJson({ a: 1, added: 2, b: [0.5] }, { a: 1, b: [0.5] });
  expectKeptCsv('a,b,added\n1,x,2\n', 'a,b\n1,x\n');
  for (const now of [{ a: 1 }, { b: [0.5], a: 1 }, { a: 1, b: [0.5001] }, { a: 1, b: [0.5, 1] }])
    expect(() => expectKeptJson(now, { a: 1, b: [0.5] })).toThrow();
  expect(() => expectKeptCsv('a,added,b\n1,2,x\n', 'a,b\n1,x\n')).toThrow();
});
