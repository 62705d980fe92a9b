import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

/**
 * Bundles a file for Node as the product is bundled, and returns its URL. Run through a test
 * runner's module loader instead, every imported name would cost a look-up, and timings would lie.
 */
export async function bundle(entry) {
  const name = basename(entry, '.ts');
  await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: entry, outDir: `build/${name}`, target: 'node20' },
  });
  return pathToFileURL(resolve(`build/${name}/${name}.js`)).href;
}
