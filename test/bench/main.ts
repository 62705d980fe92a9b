// Runs every *.bench.ts beside this file, or those named: `npm run bench -- engines page`.
// Each exports `run`, which returns its lines of results. Each has a process to itself.

import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { bundle } from '../support/bundle.ts';

const folder = new URL('.', import.meta.url);
const all = readdirSync(folder).flatMap((file) => /^(.*)\.bench\.ts$/.exec(file)?.[1] ?? []);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const stranger = chosen.find((name) => !all.includes(name));
if (stranger) {
  console.error(`There is no benchmark "${stranger}". There are: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  const built = await bundle(fileURLToPath(new URL(`${name}.bench.ts`, folder)));
  // Workers inherit Node's flags, and refuse --input-type, so this is not a module.
  const script = `import(${JSON.stringify(built)}).then(async ({ run }) => console.log((await run()).join('\\n')))`;
  execFileSync(process.execPath, ['--expose-gc', '-e', script], { stdio: 'inherit' });
}
