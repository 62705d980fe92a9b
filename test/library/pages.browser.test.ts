// The packed library in a web page: plain, from another origin, and bundled.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import sirv from 'sirv';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { workbookFile } from '../../web/kit/workbook.ts';
import { launchBrowser } from '../support/chromium.ts';
import { installPackage } from '../support/package.ts';

const sheet = await workbookFile([{ name: 'Log', rows: [['Winner'], ['B'], ['P'], ['T']] }]);
const WORKBOOK = [...new Uint8Array(await sheet.arrayBuffer())];
const NOT_UTF8 = [...Buffer.from('Numéro;Résultat\n1;Banque\n2;Égalité\n3;Joueur', 'latin1')];

/** Calls every function, and prints what they give. */
const programFor = (address) => `import * as lab from '${address}';
  const seed = '7b';
  const gains = [];
  for await (const coup of lab.coups({ seed, coups: 20 })) gains.push(lab.settle('banker', coup));
  const stop = new AbortController();
  setTimeout(() => stop.abort('stopped'));
  console.log(JSON.stringify({
    names: Object.keys(lab).sort(),
    gains,
    simulate: await lab.simulate({ seed, coups: 12345, tiePays: 9 }),
    deal: await lab.deal({ seed, shoe: 5 }),
    odds: lab.odds({ decks: 6, remove: ['5', '7H'] }),
    systems: await lab.systems({ seed, staking: 'lose:1/2/4', bettors: 200, coups: 100 }),
    samples: await lab.samples({ seed, size: 10, samples: 500, atLeast: 0.6 }),
    count: await lab.count({ seed, bet: 'dragon-7', shoes: 200 }),
    chemin: await lab.chemin({ seed, player: 'mix', playerMix: '9/11', coups: 5000 }),
    text: await lab.records('Coup;Winner\\n1;Banker\\n2;Player\\n3;Tie'),
    bytes: await lab.records(new Uint8Array([${NOT_UTF8}])),
    workbook: await lab.records(new Uint8Array([${WORKBOOK}]).buffer),
    randomSeed: typeof (await lab.simulate({ coups: 1 })).seed,
    stopped: await lab.simulate({ coups: 1e12, signal: stop.signal }).catch(String),
    refused: await lab.simulate({ decks: 99 }).catch(String),
  }));`;

/** Engines may round a logarithm's last digit differently. */
const parsed = (json) =>
  JSON.parse(json, (_, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(10)) : value,
  );

let installed, browser, inNode;
const write = (name, text) => writeFileSync(join(installed.app, name), text);
const node = (...args) =>
  execFileSync(process.execPath, args, { cwd: installed.app, encoding: 'utf8' });

beforeAll(async () => {
  installed = installPackage();
  browser = await launchBrowser();
  write('main.js', programFor('baccarat-lab'));
  inNode = parsed(node('main.js'));
});
afterAll(async () => {
  await browser?.close();
  installed?.remove();
});

/** Serves a folder of the project on an origin of its own. */
async function serve(folder, headers = {}) {
  const setHeaders = (response) => response.setHeaders(new Map(Object.entries(headers)));
  const server = createServer(sirv(join(installed.app, folder), { dev: true, setHeaders }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** What a page prints, and all that it asks for. */
async function visit(url) {
  const page = await browser.newPage();
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const printed = new Promise((done, fail) => {
    page.on('console', (message) => message.type() === 'log' && done(message.text()));
    page.on('pageerror', fail);
  });
  const [text] = await Promise.all([printed, page.goto(url)]);
  return { results: parsed(text), asked };
}

test('from another origin, one module gives what Node gives, and asks for nothing more', async () => {
  const host = await serve('node_modules/baccarat-lab', { 'Access-Control-Allow-Origin': '*' });
  const module = `${host}dist/browser/baccarat-lab.js`;
  write('plain.html', `<script type="module">${programFor(module)}</script>`);
  const url = `${await serve('.')}plain.html`;
  expect(await visit(url)).toEqual({ results: inNode, asked: [url, module] });
  expect(inNode).toMatchObject({ stopped: 'stopped', refused: expect.stringContaining('decks') });
});

test('in a bundle with no configuration, it gives what Node gives', async () => {
  write('index.html', '<script type="module" src="./main.js"></script>');
  node(resolve('node_modules/vite/bin/vite.js'), 'build', '--logLevel', 'error');
  expect((await visit(await serve('dist'))).results).toEqual(inNode);
});

test('the manual’s page shows what the manual says', async () => {
  const manual = readFileSync('docs/commands.md', 'utf8');
  const [, html, shown] = /```html\n([^]*?)```\s+It shows "(.*?)"/.exec(manual);
  cpSync('dist/browser/baccarat-lab.js', join(installed.app, 'baccarat-lab.js'));
  write('manual.html', html);
  const page = await browser.newPage();
  await page.goto(`${await serve('.')}manual.html`);
  await expect.poll(() => page.locator('output').textContent()).toBe(shown);
});
