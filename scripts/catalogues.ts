// The build's part in translation. A language is one PO file in locales/.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatter } from '@lingui/format-po';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { keyOf } from '../src/text/i18n.ts';
import type { Speech } from '../src/text/speech.ts';

const FOLDER = fileURLToPath(new URL('../locales', import.meta.url));

/** The English is each message's id, and a message says which files it is in but not where. */
export const PO_FORMAT = formatter({ explicitIdAsDefault: true, lineNumbers: false });

export function languages(): string[] {
  return readdirSync(FOLDER).flatMap((file) => /^(.*)\.po$/.exec(file)?.[1] ?? []);
}

/** A language's messages, as English and translation. */
export async function translations(language: string): Promise<[string, string][]> {
  const filename = join(FOLDER, `${language}.po`);
  const context = { locale: language, sourceLocale: 'en', filename };
  const catalogue = await PO_FORMAT.parse(readFileSync(filename, 'utf8'), context);
  return Object.entries(catalogue)
    .filter(([, { obsolete }]) => !obsolete)
    .map(([english, { translation }]) => [english, translation ?? '']);
}

export function speechOf(language: string, messages: readonly [string, string][]): Speech {
  const keyed = messages.map(([english, text]) => [keyOf(english), text] as const);
  if (new Map(keyed).size < keyed.length) throw new Error('Two messages share a key: reword one.');
  return { language, catalogue: Object.fromEntries(keyed.filter(([, text]) => text)) };
}

/** A page with a catalogue written into it. A block of data is outside the content policy. */
export function withCatalogue(page: string, speech: Speech): string {
  const data = JSON.stringify(speech).replaceAll('<', '\\u003c');
  const end = page.lastIndexOf('</head>');
  const block = `<script type="application/json" id="catalogue">${data}</script>`;
  return page.slice(0, end) + block + page.slice(end);
}

/** The paragraphs that the page shows until its script has loaded. */
export function coverOf(page: string): string[] {
  return [...page.matchAll(/<p>([^<]*)<\/p>/g)].map(([, text]) => text.replace(/\s+/g, ' ').trim());
}

/** The cover in each language, since it is shown while the catalogue is on its way. */
async function covers(page: string): Promise<HtmlTagDescriptor[]> {
  const coverIn = async (language: string): Promise<HtmlTagDescriptor> => {
    const words = new Map(await translations(language));
    const texts = coverOf(page).map((english) => words.get(english) || english);
    return {
      tag: 'meta',
      attrs: { name: `cover-${language}`, content: JSON.stringify(texts) },
      injectTo: 'head',
    };
  };
  return Promise.all(languages().map(coverIn));
}

/** Makes a module of each PO file. The single file is built with none. */
export function catalogues(kind: 'hosted' | 'inline'): Plugin {
  return {
    name: 'catalogues',
    transformIndexHtml: (page) => (kind === 'hosted' ? covers(page) : []),
    async load(id) {
      if (!id.endsWith('.po')) return undefined;
      if (kind === 'inline') return 'export default {}';
      const language = basename(id, '.po');
      const speech = JSON.stringify(speechOf(language, await translations(language)));
      return `export default { ...${speech}, address: import.meta.url }`;
    },
  };
}

/** Writes a copy of the single file for each language, with that language's catalogue alone. */
export function singleFilePerLanguage(): Plugin {
  return {
    name: 'single-file-per-language',
    async writeBundle({ dir = '.' }) {
      const page = readFileSync(join(dir, 'baccarat-lab.html'), 'utf8');
      for (const language of languages()) {
        const speech = speechOf(language, await translations(language));
        writeFileSync(join(dir, `baccarat-lab-${language}.html`), withCatalogue(page, speech));
      }
    },
  };
}

/** Keeps the message library out of the site's workers. */
export function wordlessWorkers(): Plugin {
  return {
    name: 'wordless-workers',
    enforce: 'pre',
    resolveId(source, importer) {
      if (!source.endsWith('/i18n.ts')) return undefined;
      return this.resolve(source.replace(/\.ts$/, '-worker.ts'), importer);
    },
  };
}
