import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const run = (program, args, cwd) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', shell: process.platform === 'win32' });

/** Packs the built package, and installs it in a new project, `app`. */
export function installPackage() {
  const folder = mkdtempSync(join(tmpdir(), 'baccarat-lab-'));
  const app = join(folder, 'app');
  // It is packed from a copy, since packing would rebuild what the other tests are reading.
  const copy = join(folder, 'copy');
  for (const part of ['package.json', 'dist']) cpSync(part, join(copy, part), { recursive: true });
  run('npm', ['pkg', 'delete', 'scripts'], copy);
  const tarball = join(copy, run('npm', ['pack', '--silent'], copy).trim());
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--offline', '--silent', tarball], app);
  return { app, tarball, remove: () => rmSync(folder, { recursive: true, force: true }) };
}
