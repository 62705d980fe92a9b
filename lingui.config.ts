import { defineConfig } from '@lingui/cli';
import { extractor } from '@lingui/cli/api';
import { languages, PO_FORMAT } from './scripts/catalogues.ts';
import { helpModule } from './scripts/help-pages.ts';

const HELP_PAGES = ['docs/game.md', 'docs/teachers.md', 'docs/languages.md'];

export default defineConfig({
  sourceLocale: 'en',
  locales: languages(),
  catalogs: [
    {
      path: 'locales/{locale}',
      include: ['src', 'web', ...HELP_PAGES],
      exclude: ['src/cli', '**/*.d.ts'],
    },
  ],
  format: PO_FORMAT,
  orderBy: 'origin',
  extractorParserOptions: { tsExperimentalDecorators: true },
  extractors: [
    extractor,
    {
      match: (file) => file.endsWith('.md'),
      extract: (file, text, found, context) =>
        extractor.extract(`${file}.js`, helpModule(text), found, context),
    },
  ],
});
