import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { bundle } from '../support/bundle.ts';

const report = await bundle(fileURLToPath(new URL('report.ts', import.meta.url)));
process.exit(
  spawnSync(process.execPath, [fileURLToPath(report)], { stdio: 'inherit' }).status ?? 1,
);
