import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** The same engine with no window around it, in which a test starts three times as fast. */
const SHELL = 'chromium-headless-shell';

function findBrowser(names) {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) {
    if (!existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
    return CHROME_PATH;
  }
  const windowsRoots = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(
    Boolean,
  );
  return [
    ...names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PROGRAMS.flatMap((program) => windowsRoots.map((root) => join(root, program))),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** Finds Chrome, Chromium or Edge. If there is none, it says so and installs one. */
export function ensureBrowser(names = [SHELL, ...NAMES]) {
  const found = findBrowser(names);
  if (found) return found;
  const run = (program, ...args) =>
    execFileSync(program, args, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  const onDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  if (onDebian && process.getuid?.() === 0) {
    console.log("No Chrome, Chromium or Edge was found. Installing Debian's chromium.");
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium', SHELL, 'fonts-liberation');
  } else {
    console.log("No Chrome, Chromium or Edge was found. Installing Playwright's Chromium.");
    run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium');
  }
  const installed = findBrowser(names);
  if (!installed) throw new Error('No browser could be installed. Set CHROME_PATH to one.');
  return installed;
}

function launch(executablePath, moreFlags) {
  const quiet = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'];
  return chromium.launch({
    executablePath,
    args: ['--no-first-run', ...quiet.map((feature) => `--disable-${feature}`), ...moreFlags],
  });
}

export function launchBrowser(...moreFlags) {
  return launch(ensureBrowser(), moreFlags);
}

/** For timings, which should be those of the browser that people have. */
export function launchWholeBrowser(...moreFlags) {
  return launch(ensureBrowser(NAMES), moreFlags);
}
