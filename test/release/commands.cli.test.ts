import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { expectKeptCsv, expectKeptJson, fixture } from './support.ts';

/** A road with no ties was compared with chances that include them. CHANGELOG.md has the correction. */
function corrected(run) {
  if (run.input !== 'B,P,B\nB,P,\n,P,\n') return run;
  const output = structuredClone(run.output);
  const { banker, player, tie } = output.shares;
  const decided = 1 - tie.exactShare;
  for (const share of [banker, player]) {
    share.exactShare /= decided;
    delete share.detectable.below;
  }
  tie.exactShare = 0;
  tie.detectable.above = null;
  output.system.expectedLoss /= decided;
  return { ...run, output };
}

const RUNS = [...fixture('commands'), ...fixture('commands-2')].map(corrected);
const CALLS = [
  ...fixture('library').map((call) => ({ ...call, args: [call.options] })),
  ...fixture('library-2'),
];

async function itemsOf(iterator) {
  const items = [];
  for await (const item of iterator) items.push(item);
  return items;
}

test.each(RUNS.map((run) => [run.args, run]))('%s', (args, { input, output }) => {
  const { status, stdout, stderr } = cli(args, { input });
  expect(status, stderr).toBe(0);
  if (typeof output === 'string') expectKeptCsv(stdout, output);
  else expectKeptJson(JSON.parse(stdout), output);
});

test.each(CALLS)('the library’s $name', async ({ name, args, output }) => {
  const library = await import(pathToFileURL(resolve('dist/node/index.js')).href);
  const returned = await library[name](...args);
  const result = returned[Symbol.asyncIterator] ? await itemsOf(returned) : returned;
  expectKeptJson(JSON.parse(JSON.stringify(result)), output);
});

test('the comparison allows an addition, and nothing else', () => {
  expectKeptJson({ a: 1, added: 2, b: [0.5] }, { a: 1, b: [0.5] });
  expectKeptCsv('a,b,added\n1,x,2\n', 'a,b\n1,x\n');
  for (const now of [{ a: 1 }, { b: [0.5], a: 1 }, { a: 1, b: [0.5001] }, { a: 1, b: [0.5, 1] }])
    expect(() => expectKeptJson(now, { a: 1, b: [0.5] })).toThrow();
  expect(() => expectKeptCsv('a,added,b\n1,2,x\n', 'a,b\n1,x\n')).toThrow();
});
