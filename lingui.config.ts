import { defineConfig } from '@lingui/cli';
import { languages, PO_FORMAT } from './scripts/catalogues.ts';
import { messageFiles, messagesIn } from './scripts/messages.ts';

export default defineConfig({
  sourceLocale: 'en',
  locales: languages(),
  catalogs: [{ path: 'locales/{locale}', include: messageFiles() }],
  format: PO_FORMAT,
  orderBy: 'origin',
  extractors: [
    {
      match: () => true,
      extract: (file, text, found) =>
        messagesIn(file, text).forEach((id, place) => found({ id, origin: [file, place] })),
    },
  ],
});
