import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

function hashesOf(html: string, tag: 'script' | 'style'): string {
  const elements = html.matchAll(/<(script|style)\b[^>]*>([^]*?)<\/\1>/g);
  return [...elements]
    .filter(([, name, text]) => name === tag && text)
    .map(([, , text]) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`)
    .join(' ');
}

function policyFor(html: string, kind: 'hosted' | 'inline'): string {
  const own = (tag: 'script' | 'style'): string =>
    [kind === 'hosted' && "'self'", hashesOf(html, tag)].filter(Boolean).join(' ');
  // Workers are made from blobs. A hosted site also has its service worker.
  const workers = kind === 'hosted' ? "'self' blob:" : 'blob:';
  return [
    "default-src 'none'",
    `script-src ${own('script')} 'wasm-unsafe-eval'`,
    `style-src ${own('style')}`,
    `worker-src ${workers}`,
    // Safari before 15.5 has no worker-src, and reads this instead.
    `child-src ${workers}`,
    // The hosted site fetches its own single file, to make a course page's package.
    ...(kind === 'hosted' ? ["connect-src 'self'"] : []),
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Writes a strict policy into the page: its own files, or in one file its own hashes. */
export function contentSecurityPolicy(kind: 'hosted' | 'inline'): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      // The hashes must be of the page as it is finally written.
      order: 'post',
      handler(_, bundle) {
        const page = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.html'));
        if (page?.type !== 'asset') throw new Error('The build has no page.');
        const html = String(page.source);
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html, kind)}" />`;
        page.source = html.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${meta}`);
      },
    },
  };
}
