// Holds the built scripts and styles to the oldest browsers that the manual promises.

import { readdirSync, readFileSync } from 'node:fs';
import DoIUse from 'doiuse/lib/DoIUse.js';
import { Linter } from 'eslint';
import compat from 'eslint-plugin-compat';
import esX from 'eslint-plugin-es-x';
import postcss from 'postcss';
import { expect, test } from 'vitest';

const FLOOR = ['safari 15.4', 'chrome 100'];

function built(ending) {
  const names = readdirSync('dist/site', { recursive: true }).filter((name) =>
    name.endsWith(ending),
  );
  return names.map((name) => [name, readFileSync(`dist/site/${name}`, 'utf8')]);
}

const NEW_METHODS = [
  'array-prototype-tosorted',
  'array-prototype-toreversed',
  'array-prototype-tospliced',
];
const SCRIPT_RULES = {
  plugins: { 'es-x': esX, compat },
  languageOptions: { ecmaVersion: 2022 },
  linterOptions: { noInlineConfig: true },
  settings: {
    targets: FLOOR,
    lintAllEsApis: true,
    ignoreConditionalChecks: false,
    polyfills: [
      // The page draws for itself where there is none, and charts.test.ts holds it to that.
      'OffscreenCanvas',
      // Present offers no full screen where there is none, and present.test.ts holds it to that.
      'document.fullscreenEnabled',
      'document.fullscreenElement',
      'document.exitFullscreen',
    ],
  },
  rules: {
    ...esX.configs['flat/restrict-to-es2022'].rules,
    ...Object.fromEntries(
      NEW_METHODS.map((name) => [`es-x/no-${name}`, ['error', { aggressive: true }]]),
    ),
    'es-x/no-array-prototype-findlast-findlastindex': 'off',
    'es-x/no-regexp-lookbehind-assertions': 'error',
    'es-x/no-class-static-block': 'error',
    'compat/compat': 'error',
    'no-restricted-properties': [
      'error',
      ...['roundRect', 'requestSubmit', 'showPopover', 'checkVisibility'].map((property) => ({
        property,
      })),
      ...['any', 'timeout'].map((property) => ({ object: 'AbortSignal', property })),
    ],
  },
};

function scriptFaults(code) {
  return new Linter().verify(code, SCRIPT_RULES).map(({ message }) => message);
}

/** A browser without these draws the page a little less finely or quickly, and loses nothing. */
const HARMLESS = [
  'css-touch-action',
  'extended-system-fonts',
  'css-text-wrap-balance',
  'text-size-adjust',
  'css-scrollbar',
  'css-content-visibility',
  // Only the blank page between copies that are printed on both sides.
  'css-paged-media',
  'css-overscroll-behavior',
];

async function styleFaults(css) {
  const faults = css.match(/color-mix\(|\dcq[whib]\b|@container|@layer|light-dark\(/g) ?? [];
  const onFeatureUsage = ({ feature, featureData }) => featureData.missing && faults.push(feature);
  const check = new DoIUse({ browsers: FLOOR, ignore: HARMLESS, onFeatureUsage });
  await postcss(check).process(css, { from: undefined });
  return [...new Set(faults)];
}

test.each([
  '/(?<=a)b/.test(x)',
  'new RegExp("(?<!a)b")',
  'class A { static {} }',
  'x.toSorted()',
  'Object.groupBy(x, y)',
  'requestIdleCallback(x)',
  'AbortSignal.any(x)',
])('the check refuses %s', (code) => expect(scriptFaults(code)).not.toEqual([]));

test.each([
  'a { color: color-mix(in srgb, red, blue) }',
  'a { width: 2cqw }',
  'a:has(b) { top: 0 }',
  'a { & b { top: 0 } }',
  '@media (width <= 5rem) { a { top: 0 } }',
])('the check refuses %s', async (css) => expect(await styleFaults(css)).not.toEqual([]));

test('the scripts run there', () => {
  const faults = built('.js').flatMap(([name, code]) =>
    scriptFaults(code).map((fault) => `${name}: ${fault}`),
  );
  expect(built('.js').length).toBeGreaterThan(9);
  expect(faults).toEqual([]);
});

test('the styles apply there', async () => {
  expect(built('.css').length).toBeGreaterThan(1);
  for (const [name, css] of built('.css')) expect.soft(await styleFaults(css), name).toEqual([]);
});
