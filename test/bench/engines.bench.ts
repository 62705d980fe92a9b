import { build } from 'vite';
import { launchWholeBrowser } from '../support/chromium.ts';
import { raceEngines } from './engine-race.ts';

/** baccarat-engine's shoe extends Node's EventEmitter, which it never uses and a browser lacks. */
const noEvents = {
  name: 'no-events',
  enforce: 'pre',
  resolveId: (id) => (id === 'events' ? '\0events.cjs' : null),
  load: (id) => (id === '\0events.cjs' ? 'module.exports = class {};' : null),
};

async function inChromium() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [noEvents],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: 'test/bench/engine-race.ts', name: 'bench', formats: ['iife'] },
    },
  });
  const browser = await launchWholeBrowser();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    return [`In Chromium ${browser.version()}`, ...(await page.evaluate('bench.raceEngines()'))];
  } finally {
    await browser.close();
  }
}

export async function run() {
  return ['In Node', ...(await raceEngines()), ...(await inChromium())];
}
