// Pages of the manual, as blocks of messages for the site's Help. The build imports these modules,
// and the extractor reads the very same ones, so the manual is their only source.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { lexer, type MarkedToken, type Token } from 'marked';
import type { Plugin } from 'vite';

/** A comment with these words ends what Help shows of a page. */
const END = 'as far as here';
const I18N = fileURLToPath(new URL('../src/text/i18n.ts', import.meta.url));

/** A link to another page of the manual is plain text in the site. */
function inline(tokens: readonly Token[] = []): string {
  const textOf = (token: MarkedToken): string => {
    if (token.type === 'strong') return `<b>${inline(token.tokens)}</b>`;
    if (token.type === 'em') return `<i>${inline(token.tokens)}</i>`;
    if ('tokens' in token && token.tokens) return inline(token.tokens);
    const text = ('text' in token ? token.text : ' ').replaceAll("'", '’').replace(/[{}]/g, "'$&'");
    return token.type === 'codespan' ? `<code>${text}</code>` : text;
  };
  return (tokens as MarkedToken[]).map(textOf).join('').replace(/\s+/g, ' ').trim();
}

/** Figures and code alone are no message. */
function message({ tokens }: { tokens?: Token[] }): string {
  const text = inline(tokens);
  const worded = /\p{L}/u.test(text.replace(/<code>.*?<\/code>/g, ''));
  return worded ? `i18n._(${JSON.stringify(text)})` : JSON.stringify(text);
}

function blockOf(token: MarkedToken): string[] {
  const list = (items: { tokens?: Token[] }[]): string => `[${items.map(message).join(', ')}]`;
  switch (token.type) {
    case 'heading':
      return token.depth > 1 ? [`{ heading: ${message(token)}, depth: ${token.depth} }`] : [];
    case 'paragraph':
      return [`{ paragraph: ${message(token)} }`];
    case 'list':
      return [`{ items: ${list(token.items)}, ordered: ${token.ordered} }`];
    case 'table':
      return [`{ head: ${list(token.header)}, rows: [${token.rows.map(list).join(', ')}] }`];
    case 'blockquote':
      return (token.tokens as MarkedToken[]).flatMap(blockOf);
    case 'space':
    case 'html':
      return [];
    default:
      throw new Error(`Help cannot show a ${token.type}: ${token.raw}`);
  }
}

/** The code of a module whose default export is the page's blocks. */
export function helpModule(markdown: string): string {
  const tokens = lexer(markdown) as MarkedToken[];
  const end = tokens.findIndex(({ type, raw }) => type === 'html' && raw.includes(END));
  const blocks = tokens.slice(0, end < 0 ? undefined : end).flatMap(blockOf);
  return `import { i18n } from ${JSON.stringify(I18N)};\nexport default [\n${blocks.join(',\n')}\n];`;
}

export function helpPages(): Plugin {
  return {
    name: 'help-pages',
    load: (id) => (id.endsWith('.md') ? helpModule(readFileSync(id, 'utf8')) : undefined),
  };
}
