// What docs/architecture.md says of the code and the manual, held true.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { filledPages } from '../../scripts/doc-tables.ts';
import { GLOSSARY } from '../../web/kit/glossary.ts';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const SOURCES = new Map(
  ['src', 'web']
    .flatMap((folder) => filesIn(folder, '.ts'))
    .map((file) => [file, readFileSync(file, 'utf8')]),
);
const where = (pattern, folder) =>
  [...SOURCES]
    .filter(([file, text]) => file.startsWith(join(folder)) && pattern.test(text))
    .map(([file]) => file.replaceAll('\\', '/'));

test('no imports run in a circle, not even of types', () => {
  const done = new Set();
  const circles = [];
  const visit = (file, trail) => {
    if (trail.includes(file))
      return circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (done.has(file) || !SOURCES.has(file)) return;
    for (const { fileName } of ts.preProcessFile(SOURCES.get(file)).importedFiles) {
      visit(join(dirname(file), fileName), [...trail, file]);
    }
    done.add(file);
  };
  for (const file of SOURCES.keys()) visit(file, []);
  expect(circles).toEqual([]);
});

test.each(readdirSync('web/views'))('the %s view has the files that every view has', (view) => {
  const names = readdirSync(join('web/views', view)).filter((name) => !name.endsWith('.d.ts'));
  expect(
    names.filter((name) => name !== 'worker.ts' && !name.endsWith('-model.ts')).sort(),
  ).toEqual(['model.ts', 'parts', 'route.ts', 'settings.ts', 'view.css', 'view.ts']);
  expect(SOURCES.get(join('web/views', view, 'view.ts'))).toMatch(/extends View\b/);
  expect(SOURCES.get(join('web/views', view, 'model.ts'))).toMatch(/Model extends Model</);
});

test.each([
  ['cancels work', /new AbortController/],
  ['touches a canvas', /getContext\(|CanvasRenderingContext2D|from 'chart\.js'/],
  ['writes the address', /history\.(push|replace)State/],
  ['makes a button', /<button\b/],
  ['makes its heading', /<h1\b/],
  ['compares data as JSON', /JSON\.stringify/],
  ['touches storage', /localStorage\.\w/],
  ['asks whether exact values are hidden', /exactHidden/],
  ['has a form, which a sandboxed frame may not submit', /<form\b/],
])('no view %s by itself', (_, pattern) => expect(where(pattern, 'web/views')).toEqual([]));

test('every marked term is in the glossary', () => {
  const marked = [...SOURCES.values()].flatMap((text) =>
    [...text.matchAll(/<\/dfn-([\w-]+)>/g)].map(([, name]) => name),
  );
  expect(marked.length).toBeGreaterThan(20);
  expect(marked.filter((name) => !GLOSSARY[name])).toEqual([]);
});

test('the manual’s tables are the schemas’ own: `npm run docs` mends them', async () => {
  const pages = await filledPages();
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.filter(({ text, filled }) => text !== filled).map(({ path }) => path)).toEqual([]);
});

test('every link in the manual leads to a page and a heading that exist', () => {
  const anchorsOf = (page) =>
    [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = [
    'README.md',
    'CONTRIBUTING.md',
    'CHANGELOG.md',
    ...filesIn('docs', '.md'),
  ].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
