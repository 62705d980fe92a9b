import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig, type UserConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { contentSecurityPolicy } from './scripts/content-security-policy.ts';

const LICENCES = { fileName: 'third-party-licences.md' };

/** The static site, with relative paths so that it works from any folder. */
const site: UserConfig = {
  root: 'web',
  base: './',
  worker: { format: 'iife' },
  plugins: [contentSecurityPolicy('hosted')],
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    target: ['es2022', 'safari15.4'],
    modulePreload: { polyfill: false },
    license: LICENCES,
  },
};

/** The same site as one file, written beside it. */
const single: UserConfig = {
  ...site,
  publicDir: false,
  plugins: [
    viteSingleFile({ outputFileName: 'baccarat-lab.html' }),
    contentSecurityPolicy('inline'),
  ],
  build: { ...site.build, emptyOutDir: false, license: false },
};

/** The command, its workers and the library, with everything they need bundled in. */
const node: UserConfig = {
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    license: LICENCES,
    rolldownOptions: {
      input: {
        cli: 'src/cli/main.ts',
        index: 'src/index.ts',
        ...Object.fromEntries(
          readdirSync('src/cli/workers').map((file) => [
            `${basename(file, '.ts')}.worker`,
            `src/cli/workers/${file}`,
          ]),
        ),
      },
      // One flat folder, so that any chunk finds the workers and the site beside itself.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

const builds: Record<string, UserConfig> = { single, node };

export default defineConfig(({ mode }) => builds[mode] ?? site);
