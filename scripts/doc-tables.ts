// Fills the manual's glossary, and its tables of settings from the schemas. A table lies between
// `<!-- settings: FILE#EXPORT -->` and `<!-- /settings -->`. The export is a schema or a group of
// settings, and any further `FILE#EXPORT` is left out of it.

import { readdir, readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format, resolveConfig } from 'prettier';
import type { AnySetting } from '../src/settings/schema.ts';
import { GLOSSARY } from '../web/kit/glossary.ts';

const TABLE = /(<!-- settings: (.*?) -->)[^]*?(<!-- \/settings -->)/g;

async function settingsAt(place: string): Promise<AnySetting[]> {
  const [file, name] = place.split('#');
  const module = (await import(/* @vite-ignore */ pathToFileURL(resolve(file)).href)) as Record<
    string,
    object
  >;
  const found = module[name];
  if (!found) throw new Error(`${file} exports no ${name}.`);
  return Object.values('settings' in found ? (found.settings as object) : found) as AnySetting[];
}

function rowOf(setting: AnySetting): string {
  const initial = setting.format(setting.initial());
  const cells = [
    `\`${setting.name}\``,
    setting.initialText ?? (initial ? `\`${initial}\`` : 'none'),
    setting.accepts,
    setting.help,
  ];
  return `| ${cells.map((cell) => cell.replace(/[|<*]/g, '\\$&')).join(' | ')} |`;
}

async function tableOf(places: string): Promise<string> {
  const [all, ...others] = await Promise.all(places.split(/\s+/).map(settingsAt));
  const leftOut = others.flat().map(({ name }) => name);
  const rows = all.filter(({ name, help }) => help && !leftOut.includes(name)).map(rowOf);
  return ['| Setting | Default | Takes | Meaning |', '|-|-|-|-|', ...rows].join('\n');
}

function glossaryPage(): string {
  const rows = Object.values(GLOSSARY).map((entry) => `| ${entry?.term} | ${entry?.meaning} |`);
  const source = '<!-- `npm run docs` writes this from web/kit/glossary.ts. -->';
  return ['# Glossary', '', source, '', '| Term | Meaning |', '|-|-|', ...rows.sort()].join('\n');
}

/** Each page that has such tables, as it is and as it should be. */
export async function filledPages(): Promise<{ path: string; text: string; filled: string }[]> {
  const pages = [];
  for (const name of await readdir('docs', { recursive: true })) {
    const path = `docs/${name}`;
    const text = name.endsWith('.md') ? await readFile(path, 'utf8') : '';
    let filled = name === 'glossary.md' ? glossaryPage() : text;
    for (const [whole, start, places, end] of text.matchAll(TABLE)) {
      const table = await tableOf(places);
      filled = filled.replace(whole, () => `${start}\n\n${table}\n\n${end}`);
    }
    if (filled === text && !text.includes('<!-- /settings -->')) continue;
    filled = await format(filled, { ...(await resolveConfig(path)), filepath: path });
    pages.push({ path, text, filled });
  }
  return pages;
}
