import { fileURLToPath } from 'node:url';
import { normalizePath, type Rolldown } from 'vite';

type Context = Parameters<Rolldown.CodeSplittingNameFunction>[1];

const ENTRY = 'web/main.ts';
const FIRST_SCREEN = ['web/shell/shell.ts', 'web/views/simulate/view.ts'];
const FIRST_WORKER = 'web/views/simulate/worker.ts';

function pathOf(file: string): string {
  return normalizePath(fileURLToPath(new URL(`../${file}`, import.meta.url)));
}

function reachedFrom(files: readonly string[], context: Context): Set<string> {
  const reached = new Set(files.map(pathOf));
  for (const id of reached) {
    for (const imported of context.getModuleInfo(id)?.importedIds ?? []) reached.add(imported);
  }
  return reached;
}

/**
 * Gathers what the first screen needs into a few files, where the bundler would make dozens: what
 * loads before the catalogue, what a worker may load too, and what needs a page.
 */
export function firstLoadGroups(): Rolldown.CodeSplittingGroup[] {
  let sets: Record<'start' | 'first', Set<string>> | undefined;
  const name = (id: string, context: Context): string | undefined => {
    sets ??= {
      start: reachedFrom([ENTRY], context),
      first: reachedFrom([...FIRST_SCREEN, FIRST_WORKER], context),
    };
    const wordless =
      /\/(comlink|@lingui|@messageformat|moo)\//.test(id) ||
      ['src/', 'build/'].some((folder) => id.startsWith(pathOf(folder)));
    if (sets.start.has(id)) return wordless ? 'messages' : undefined;
    if (!sets.first.has(id) || /\/web\/(views|shell)\//.test(id)) return undefined;
    return wordless ? 'engine' : 'kit';
  };
  return [{ name, debugName: 'first-load', includeDependenciesRecursively: false }];
}
