// Finds the messages in the source and in the manual's pages that Help shows.

import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { coverOf } from './catalogues.ts';
import { helpModule } from './help-pages.ts';

const HELP_PAGES = ['docs/game.md', 'docs/teachers.md', 'docs/languages.md'];

/** The command speaks only English. */
export function messageFiles(): string[] {
  const sources = ['src', 'web'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
      (name) => `${folder}/${name.replaceAll('\\', '/')}`,
    ),
  );
  return [
    ...sources.filter((file) => file.endsWith('.ts') && !file.startsWith('src/cli/')),
    ...HELP_PAGES,
    'web/index.html',
  ];
}

/** Lingui's own extractor takes ten times as long, and stumbles on values that are spread. */
export function messagesIn(file: string, text = readFileSync(file, 'utf8')): string[] {
  if (file.endsWith('.html')) return coverOf(text);
  const code = file.endsWith('.md') ? helpModule(text) : text;
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    if (
      ts.isCallExpression(node) &&
      code.slice(node.expression.pos, node.expression.end).endsWith('i18n._')
    ) {
      const [message] = node.arguments;
      if (ts.isStringLiteral(message)) found.push(message.text);
    }
    ts.forEachChild(node, visit);
  };
  if (code.includes('i18n._'))
    visit(ts.createSourceFile('source.ts', code, ts.ScriptTarget.Latest));
  return found;
}

export function allMessages(): string[] {
  return [...new Set(messageFiles().flatMap((file) => messagesIn(file)))];
}
