import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig, type PluginOption, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { catalogues, singleFilePerLanguage, wordlessWorkers } from './scripts/catalogues.ts';
import { chunkGroups } from './scripts/chunks.ts';
import { helpPages } from './scripts/help-pages.ts';
import { sharedWorkers } from './scripts/shared-workers.ts';
import { contentSecurityPolicy } from './scripts/content-security-policy.ts';

/** The oldest browsers that the site is for. */
const FLOOR = ['safari15.4', 'chrome100'];
/**
 * A message that nothing shows is dropped from the build. So are Chart.js's unused scales and
 * controllers, whose static fields read properties: a bare read is taken to have no effect.
 */
const treeshake = { manualPureFunctions: ['i18n._'], propertyReadSideEffects: false as const };

const checks = { bundlerTimings: false };
const LICENCES = { fileName: 'third-party-licences.md' };

/** Builds the service worker, with a list of the files that are in the site's folder by then. */
function serviceWorker(): PluginOption {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: '.',
    filename: 'service-worker.ts',
    injectRegister: false,
    manifest: false,
    injectManifest: {
      rollupFormat: 'iife',
      dontCacheBustURLsMatching: /^assets\//,
      target: FLOOR,
    },
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
  });
}

/** The static site, with relative paths so that it works from any folder. */
const site: UserConfig = {
  root: 'web',
  base: './',
  worker: {
    format: 'iife',
    plugins: () => [wordlessWorkers()],
    rolldownOptions: { treeshake, checks },
  },
  plugins: [
    catalogues('hosted'),
    sharedWorkers(),
    helpPages(),
    contentSecurityPolicy('hosted'),
    serviceWorker(),
  ],
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    // Asked for Safari 15.4, the bundler rewrites static fields, and can then drop no unused class
    // of Chart.js, which costs 30 kB of the first load. A test holds the scripts to the floor
    // instead.
    target: 'es2022',
    cssTarget: FLOOR,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      treeshake,
      checks,
      preserveEntrySignatures: 'allow-extension',
      output: {
        codeSplitting: { groups: chunkGroups() },
        // The service worker knows a catalogue by its name.
        chunkFileNames: ({ facadeModuleId }) =>
          `assets/${facadeModuleId?.endsWith('.po') ? 'locale.[name].' : '[name]-'}[hash].js`,
      },
    },
    license: LICENCES,
  },
};

/** The same site as one file, written beside it. */
const single: UserConfig = {
  ...site,
  publicDir: false,
  plugins: [
    catalogues('inline'),
    helpPages(),
    viteSingleFile({ outputFileName: 'baccarat-lab.html' }),
    contentSecurityPolicy('inline'),
    singleFilePerLanguage(),
  ],
  build: {
    ...site.build,
    emptyOutDir: false,
    license: false,
    rolldownOptions: { treeshake, checks },
  },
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
      output: {
        chunkFileNames: '[name]-[hash].js',
        // Node takes a millisecond over each file, and left alone these would be some forty.
        codeSplitting: {
          groups: [
            {
              name: 'engine',
              priority: 1,
              test: /src[\\/](simulation[\\/]jobs|cli[\\/]serve-thread)\.ts$/,
            },
            {
              name: 'core',
              test: /src[\\/](simulation[\\/](reports|rows|readings|schemas|run|pool|kernel-bytes|speedometer)|text[\\/]estimates|settings[\\/](run|recipe))\.ts$/,
            },
          ],
        },
      },
    },
  },
};

/** The library as one module that loads nothing else, so that a page may import it from anywhere. */
const browser: UserConfig = {
  // A library's build leaves this to its user's bundler, and a plain page has none.
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'baccarat-lab' },
    outDir: 'dist/browser',
    target: FLOOR,
    license: LICENCES,
    rolldownOptions: { treeshake, checks, output: { codeSplitting: false, minify: true } },
  },
};

const builds: Record<string, UserConfig> = { single, node, browser };

export default defineConfig(({ mode }) => builds[mode] ?? site);
