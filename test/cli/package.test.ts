import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { cliJson } from '../support/cli.ts';

let folder, app;
const run = (program, args, cwd) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', shell: process.platform === 'win32' });

// The package is packed from a copy, since packing would rebuild what the other tests are reading.
beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'baccarat-lab-'));
  app = join(folder, 'app');
  const copy = join(folder, 'copy');
  for (const part of ['package.json', 'dist']) cpSync(part, join(copy, part), { recursive: true });
  run('npm', ['pkg', 'delete', 'scripts'], copy);
  const tarball = run('npm', ['pack', '--silent'], copy).trim();
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--offline', '--silent', join(copy, tarball)], app);
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('installed elsewhere, the command simulates', () => {
  const output = run(
    'npx',
    ['--offline', 'baccarat-lab', 'simulate', '--seed', '7b', '--json'],
    app,
  );
  expect(JSON.parse(output)).toEqual(cliJson('simulate --seed 7b'));
});

test('with no command it serves the site, and only the site', async () => {
  const server = spawn(process.execPath, [
    join(app, 'node_modules/baccarat-lab/dist/node/cli.js'),
    '--port',
    '0',
  ]);
  onTestFinished(() => server.kill());
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec((await once(server.stdout, 'data')).toString());
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/src="([^"]+)"/.exec(page)[1], url));
  expect([script.status, script.headers.get('content-type')]).toEqual([200, 'text/javascript']);
  const status = async (path) => (await fetch(url + path)).status;
  expect(
    await Promise.all(
      ['baccarat-lab.html', 'missing', '..%2f..%2fpackage.json', '%E0%A4%A'].map(status),
    ),
  ).toEqual([200, 404, 404, 404]);
});

test('the library returns the commands’ JSON, and names a bad option', () => {
  writeFileSync(
    join(app, 'use.js'),
    `import * as lab from 'baccarat-lab';
    const refusal = (options) => lab.simulate(options).catch((error) => error.name + ': ' + error.message);
    console.log(JSON.stringify([
      Object.keys(lab),
      await lab.simulate({ seed: '7b', coups: 12345, oneMore: true, tiePays: 9 }),
      await lab.deal({ seed: '7b', shoe: 5, count: 2 }),
      lab.odds({ decks: 6, remove: ['5', '7H'] }),
      await refusal({ tiePays: 0 }),
      await refusal({ deck: 6 }),
    ]));`,
  );
  expect(JSON.parse(execFileSync(process.execPath, ['use.js'], { cwd: app }))).toEqual([
    ['deal', 'odds', 'simulate'],
    cliJson('simulate --seed 7b --coups 12345 --one-more --tie-pays 9'),
    cliJson('deal --seed 7b --shoe 5 --count 2'),
    cliJson('odds --decks 6 --remove 5,7H'),
    expect.stringMatching(/^RangeError: tiePays must be/),
    'RangeError: There is no option "deck".',
  ]);
});
