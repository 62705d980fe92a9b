import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';

/** Runs the built command. A string of arguments is split at its spaces. */
export function cli(args, { input = undefined, nodeFlags = [] } = {}) {
  const list = typeof args === 'string' ? args.split(' ') : args;
  return spawnSync(process.execPath, [...nodeFlags, 'dist/node/cli.js', ...list], {
    encoding: 'utf8',
    input,
    env: { ...process.env, LC_ALL: 'en_US.UTF-8' },
    maxBuffer: 2 ** 28,
  });
}

export function cliJson(args, options = {}) {
  const { status, stdout, stderr } = cli(
    typeof args === 'string' ? `${args} --json` : [...args, '--json'],
    options,
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** Bad input: exit status 2, no output, and one line of error that holds all of these words. */
export function expectRefusal(args, ...words) {
  const { status, stdout, stderr } = cli(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^baccarat-lab: [^\n]+\n$/);
  for (const word of words) expect(stderr).toContain(word);
}
