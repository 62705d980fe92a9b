import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { cli, cliJson } from '../support/cli.ts';
import { installPackage, run } from '../support/package.ts';

let installed, app;
beforeAll(() => {
  installed = installPackage();
  app = installed.app;
});
afterAll(() => installed.remove());

test('publint and Are the Types Wrong find nothing in the packed package', () => {
  const tool = (...args) =>
    spawnSync('npx', ['--offline', ...args], {
      encoding: 'utf8',
      shell: process.platform === 'win32',
    });
  expect(tool('publint', 'run', installed.tarball, '--strict')).toMatchObject({ status: 0 });
  expect(
    tool('attw', installed.tarball, '--profile', 'esm-only', '--no-definitely-typed'),
  ).toMatchObject({ status: 0 });
});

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
      await lab.systems({ seed: '7b', side: 'BBB:player', staking: 'lose:1/2/4', stopLoss: 50, bettors: 200, coups: 100 }),
      await lab.samples({ seed: '7b', of: 'banker-share', size: 10, samples: 500, atLeast: 0.6 }),
      await lab.count({ seed: '7b', bet: 'big-tiger', tags: [0, 0, -1, -1, -1, -2, 1, 2, 2, 0], trigger: 8, shoes: 2000 }),
      await lab.chemin({ decks: 'infinite' }),
      await lab.chemin({ seed: '7b', bankerSees: 'cards', player: 'mix', playerMix: '9/11', coups: 5000 }),
      await lab.records(Buffer.from('BBPTPPBPBB'), { seed: '7b', perShoe: true }),
      await refusal({ tiePays: 0 }),
      await refusal({ deck: 6 }),
    ]));`,
  );
  expect(JSON.parse(execFileSync(process.execPath, ['use.js'], { cwd: app }))).toEqual([
    [
      'chemin',
      'count',
      'coups',
      'deal',
      'odds',
      'records',
      'samples',
      'settle',
      'simulate',
      'systems',
    ],
    cliJson('simulate --seed 7b --coups 12345 --one-more --tie-pays 9'),
    cliJson('deal --seed 7b --shoe 5 --count 2'),
    cliJson('odds --decks 6 --remove 5,7H'),
    cliJson(
      'systems --seed 7b --side BBB:player --staking lose:1/2/4 --stop-loss 50 --bettors 200 --coups 100',
    ),
    cliJson('samples --seed 7b --of banker-share --size 10 --samples 500 --at-least 0.6'),
    cliJson(
      'count --seed 7b --bet big-tiger --tags 0,0,-1,-1,-1,-2,1,2,2,0 --trigger 8 --shoes 2000',
    ),
    cliJson('chemin --decks infinite'),
    cliJson('chemin --seed 7b --banker-sees cards --player mix --player-mix 9/11 --coups 5000'),
    cliJson('records - --seed 7b --per-shoe', { input: 'BBPTPPBPBB' }),
    expect.stringMatching(/^RangeError: tiePays must be/),
    'RangeError: There is no option "deck".',
  ]);
});

test('the types stand alone, and know the options, the names and the reports', () => {
  writeFileSync(
    join(app, 'typed.ts'),
    `import { chemin, count, coups, settle, systems, type Options } from 'baccarat-lab';
    const game: Options = { decks: 6, pays: 'player-pair=12' };
    const gain: number = (await count({ ...game, tags: 'perfect', signal: AbortSignal.timeout(9) })).gainPer100;
    for await (const coup of coups(game)) settle('tie', coup, game).toFixed(coup.playerTotal);
    (await chemin()).bestReplies[0].from.length;
    (await chemin({ coups: 9 })).results.house.exact.toFixed();
    (await systems({ results: 'BP' })).stakes.length;
    // @ts-expect-error There is no such option.
    await count({ shoe: gain });

    await systems({ staking: ['paroli', 'lose:1/2/4;back:1', 'grind:2'], stopLoss: 'none' });
    await systems({ side: ['small-road', 'BBB:player;else:none', 'banker/custom'], customBet: 'cards:6,pays:2' });
    await systems({ side: 'dragon-7,tie', staking: \`win:\${[1, 3].join('/')}\` });
    await count({ bet: 'custom-2', moreBets: 'Rout=margin:7-9,pays:4', bets: 'big-tiger,lucky-7' });
    await chemin({ bankerSees: 'cards', player: 'mix', playerMix: '9/11' });
    // @ts-expect-error
    await systems({ staking: 'martingal' });
    // @ts-expect-error
    await systems({ staking: ['flat', 'loose:1/2'] });
    // @ts-expect-error
    await systems({ side: 'BBB:playr' });
    // @ts-expect-error
    await count({ bet: 'dragon7' });
    // @ts-expect-error
    await count({ bets: ['lucky7'] });
    // @ts-expect-error
    await count({ pays: 'player-par=12' });
    // @ts-expect-error
    settle('bankr', { player: [], banker: [] });`,
  );
  const flags =
    '--noEmit --strict --target es2022 --module nodenext --skipDefaultLibCheck typed.ts';
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(
    execFileSync(process.execPath, [tsc, ...flags.split(' ')], { cwd: app, encoding: 'utf8' }),
  ).toBe('');
});

const studies = readFileSync('docs/studies.md', 'utf8');
const programsIn = (language) => [
  ...studies.matchAll(
    new RegExp(`~~~${language}\\n([^]*?)~~~\\s*~~~text\\n([^]*?)~~~`.replaceAll('~', '`'), 'g'),
  ),
];

test('the manual’s JavaScript studies print what it says they do', () => {
  expect(programsIn('js')).toHaveLength(2);
  for (const [, program, output] of programsIn('js')) {
    writeFileSync(join(app, 'study.mjs'), program);
    expect(execFileSync(process.execPath, ['study.mjs'], { cwd: app, encoding: 'utf8' })).toBe(
      output,
    );
  }
});

test('its Python study reads columns that its command writes', () => {
  const [[, program]] = programsIn('python');
  const [, args] = /^baccarat-lab (.*) >/m.exec(studies);
  const read = [...program.matchAll(/row\["(\w+)"\]/g)].map(([, column]) => column);
  expect(read).toHaveLength(2);
  expect(cli(args).stdout.split('\n', 1)[0].split(',')).toEqual(expect.arrayContaining(read));
});
