import type { Plugin } from 'vite';

const QUERY = '?worker&inline';
const PREFIX = '\0shared-worker:';

/**
 * Builds the hosted site's workers as modules that share the page's files. Inlined, as they are in
 * the single file, each would carry its own copy of the rules and the engines.
 */
export function sharedWorkers(): Plugin {
  return {
    name: 'shared-workers',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!source.endsWith(QUERY)) return undefined;
      const entry = await this.resolve(source.slice(0, -QUERY.length), importer);
      return entry && PREFIX + entry.id;
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      const file = this.emitFile({ type: 'chunk', id: id.slice(PREFIX.length) });
      return `export default function (options) {
        return new Worker(import.meta.ROLLUP_FILE_URL_${file}, { ...options, type: 'module' });
      }`;
    },
  };
}
