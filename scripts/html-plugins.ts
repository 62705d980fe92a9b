import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** A plugin that has the last word on the built page. */
function onPage(name: string, change: (html: string) => { html: string; as?: string }): Plugin {
  return {
    name,
    apply: 'build',
    enforce: 'post',
    generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') throw new Error('The build has no index.html.');
      const { html, as } = change(String(page.source));
      page.source = html;
      if (!as) return;
      delete bundle['index.html'];
      this.emitFile({ type: 'asset', fileName: as, source: html });
    },
  };
}

function hashesOf(html: string, tag: 'script' | 'style'): string {
  const elements = html.matchAll(/<(script|style)\b[^>]*>([^]*?)<\/\1>/g);
  return [...elements]
    .filter(([, name]) => name === tag)
    .map(([, , text]) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`)
    .join(' ');
}

/** Writes a strict policy into the page: its own files, or in one file its own hashes. */
export function contentSecurityPolicy(kind: 'hosted' | 'inline'): Plugin {
  return onPage('content-security-policy', (html) => {
    const own = (tag: 'script' | 'style'): string =>
      kind === 'hosted' ? "'self'" : hashesOf(html, tag);
    const policy = [
      "default-src 'none'",
      `script-src ${own('script')} 'wasm-unsafe-eval'`,
      `style-src ${own('style')}`,
      'worker-src blob:',
      // Safari before 15.5 has no worker-src, and reads this instead.
      'child-src blob:',
      'img-src data:',
      "base-uri 'none'",
      "form-action 'none'",
    ].join('; ');
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
    return { html: html.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${meta}`) };
  });
}

export function renameIndex(fileName: string): Plugin {
  return onPage('rename-index', (html) => ({ html, as: fileName }));
}
