// The main job and every view, in WebKit and Firefox, hosted and from the single file.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { cliJson } from '../support/cli.ts';
import { serveSite, SINGLE_FILE } from '../support/site.ts';

function installed(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error(`${names[0]} is not installed. .ci/run shows what to install.`);
  return path;
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webKit() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'baccarat-webkit-'));
  const server = spawn(
    installed('xvfb-run'),
    ['-a', installed('WebKitWebDriver'), `--port=${port}`, '--host=127.0.0.1'],
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, HOME: home, NO_AT_BRIDGE: '1', GIO_USE_PROXY_RESOLVER: 'dummy' },
    },
  );
  const address = `http://127.0.0.1:${port}`;
  const stop = () => {
    process.kill(-server.pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
  try {
    for (let tries = 0; !(await fetch(`${address}/status`).catch(() => false)); tries++) {
      if (tries > 600) throw new Error('WebKit’s driver did not start.');
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: 'MiniBrowser', timeouts: { pageLoad: 100_000 } })
      .build();
    return {
      open: (url) => driver.get(url),
      read: (code) => driver.executeScript(`return ${code}`),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function firefox() {
  const off = [
    'app.update.enabled',
    'datareporting.policy.dataSubmissionEnabled',
    'toolkit.telemetry.enabled',
    'dom.push.enabled',
    'network.captive-portal-service.enabled',
    'network.connectivity-service.enabled',
  ];
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: installed('firefox-esr', 'firefox'),
    timeout: 100_000,
    env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
    extraPrefsFirefox: {
      ...Object.fromEntries(off.map((name) => [name, false])),
      'network.dns.disabled': true,
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
    },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url, { timeout: 100_000 }),
    read: (code) => page.evaluate(code),
    close: () => browser.close(),
  };
}

describe.each([
  ['WebKit', webKit],
  ['Firefox', firefox],
])('%s', (_, launch) => {
  let browser, site;
  beforeAll(async () => ([browser, site] = [await launch(), await serveSite()]));
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });
  const until = (code) => expect.poll(() => browser.read(code));
  const TEXT = `document.querySelector('main')?.innerText ?? ''`;

  test.each(['hosted', 'single file'])(
    '%s: deals the command’s cards, and opens every view',
    async (kind) => {
      const address = kind === 'hosted' ? site.url : SINGLE_FILE;
      await browser.open(`${address}#/simulate?seed=7b&coups=3M&at=0&pace=max&tab=bets&lang=en`);
      await until(`!!document.querySelector('run-controls button')`).toBe(true);
      await browser.read(`(window.faults = [], ['error', 'unhandledrejection'].forEach((kind) =>
      addEventListener(kind, (event) => faults.push(String(event.reason ?? event.message)))), 0)`);
      await browser.read(`document.querySelector('run-controls button').click()`);
      for (const count of Object.values(cliJson('simulate --seed 7b --coups 3M').outcomes)) {
        await until(TEXT).toContain(count.toLocaleString('en'));
      }
      expect(await browser.read(TEXT)).not.toContain('reference engine is dealing');
      const painted = `(canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)`;
      await until(
        `[...document.querySelectorAll('lab-chart')].some((chart) => chart.drawing)`,
      ).toBe(false);
      expect(
        await browser.read(`[...document.querySelectorAll('.dashboard canvas')].map(${painted})`),
      ).toEqual([true, true, true]);

      for (const view of readdirSync('web/views')) {
        await browser.read(`location.hash = '#/${view}'`);
        await until(`!!document.querySelector('${view}-view h1')`).toBe(true);
        await until(
          `document.querySelector('[data-view]').model.jobs.some((job) => job.running)`,
        ).toBe(false);
        expect(await browser.read(`document.querySelectorAll('.notice.error').length`), view).toBe(
          0,
        );
      }
      expect(await browser.read('faults')).toEqual([]);
    },
  );
});
