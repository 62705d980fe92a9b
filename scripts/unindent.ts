import type { Plugin } from 'vite';

/** The minifier leaves templates as they are written, and their indentation means nothing. */
export function unindent(): Plugin {
  return {
    name: 'unindent',
    apply: 'build',
    transform: {
      filter: { id: /\/web\/(kit|course|shell|views)\/.*\.ts$/ },
      handler: (code) => code.replace(/^[ \t]+/gm, ''),
    },
  };
}
