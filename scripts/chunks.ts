// Gathers the site into a few files, where the bundler would make some ninety. A small file
// compresses badly, and each is a round trip on a weak connection.

import { fileURLToPath } from 'node:url';
import { normalizePath, type Rolldown } from 'vite';

type Context = Parameters<Rolldown.CodeSplittingNameFunction>[1];

const ROOTS = {
  /** What loads before the catalogue. */
  start: ['web/main.ts'],
  /** Chart.js, which the page and the charts' worker load once there is a chart to draw. */
  drawing: ['web/kit/charts/drawing.ts'],
  firstScreen: ['web/shell/shell.ts', 'web/views/simulate/view.ts', 'web/views/simulate/worker.ts'],
};
/** Large subjects that few views need. They are not gathered, nor is whatever imports them. */
const APART = /\/src\/(lessons|practice|chemin|records|files)\//;

function pathOf(file: string): string {
  return normalizePath(fileURLToPath(new URL(`../${file}`, import.meta.url)));
}

function reachedFrom(ids: readonly string[], context: Context): Set<string> {
  const reached = new Set(ids);
  for (const id of reached) {
    for (const imported of context.getModuleInfo(id)?.importedIds ?? []) reached.add(imported);
  }
  return reached;
}

/** Whether a worker, which has no page, can load it. */
function needsNoPage(id: string): boolean {
  return (
    /\/(comlink|@lingui|@messageformat|moo|valibot|fflate)\//.test(id) ||
    ['src/', 'build/'].some((folder) => id.startsWith(pathOf(folder)))
  );
}

export function chunkGroups(): Rolldown.CodeSplittingGroup[] {
  const known: Partial<Record<keyof typeof ROOTS, Set<string>>> = {};
  const isIn = (root: keyof typeof ROOTS, id: string, context: Context): boolean =>
    (known[root] ??= reachedFrom(ROOTS[root].map(pathOf), context)).has(id);

  const anywhere = (id: string, context: Context): string | undefined => {
    if (isIn('start', id, context)) return needsNoPage(id) ? 'messages' : undefined;
    if (isIn('drawing', id, context))
      return isIn('firstScreen', id, context) ? 'engine' : 'drawing';
    if (!isIn('firstScreen', id, context)) return id.endsWith('.css') ? 'styles' : undefined;
    if (context.getModuleInfo(id)?.isEntry) return undefined;
    return needsNoPage(id) ? 'engine' : 'kit';
  };
  /** For what several later views or workers use. */
  const shared = (id: string, context: Context): string | undefined => {
    if (isIn('start', id, context) || isIn('firstScreen', id, context)) return undefined;
    if ([...reachedFrom([id], context)].some((each) => APART.test(each))) return undefined;
    if (needsNoPage(id)) return 'subjects';
    return /\/(web\/kit|lit|lit-html)\//.test(id) ? 'parts' : undefined;
  };
  return [
    { name: anywhere, debugName: 'anywhere', includeDependenciesRecursively: false, priority: 1 },
    { name: shared, debugName: 'shared', includeDependenciesRecursively: false, minShareCount: 2 },
  ];
}
