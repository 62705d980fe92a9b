import { writeFile } from 'node:fs/promises';
import { createServer } from 'vite';

// Through Vite, because the lessons' settings come from a glob.
const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { filledPages } = (await vite.ssrLoadModule(
  './scripts/doc-tables.ts',
)) as typeof import('./doc-tables.ts');

for (const { path, text, filled } of await filledPages()) {
  if (filled !== text) await writeFile(path, filled);
}
await vite.close();
