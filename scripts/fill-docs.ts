import { writeFile } from 'node:fs/promises';
import { filledPages } from './settings-tables.ts';

for (const { path, text, filled } of await filledPages()) {
  if (filled !== text) await writeFile(path, filled);
}
