import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cli } from '../support/cli.ts';

// Windows has no limit on a file's size to set.
test
  .runIf(process.platform !== 'win32')
  .each(['simulate --seed 7b --coups 9 --json', 'deal --help'])(
  'a file that is cut short is a failure: %s',
  (args) => {
    const folder = mkdtempSync(join(tmpdir(), 'baccarat-lab-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'out');
    const save = (limit) =>
      spawnSync(
        'sh',
        ['-c', `${limit}"$0" dist/node/cli.js ${args} > "$1"`, process.execPath, file],
        { encoding: 'utf8' },
      );
    expect(save('ulimit -f 1; ')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^baccarat-lab: .*too large/),
    });
    expect(save('').status).toBe(0);
    expect(readFileSync(file, 'utf8')).toBe(cli(args).stdout);
  },
);

test.each([
  'deal --csv',
  'deal --json',
  'count --shoes 1 --csv',
  'count --shoes 1',
  'simulate --coups 1 --json',
])('a seed’s control characters do not reach the terminal: %s', (args) => {
  const { stdout } = cli([...args.split(' '), '--seed', 'a\x1b[2jb\x9b1m\x07c']);
  expect(stdout).toContain(String.raw`a\u001b[2jb\u009b1m\u0007c`);
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});
