import { type I18n, setupI18n } from '@lingui/core';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

/** Running figures are worded many times a second, and parsing a message is slow. */
const compiled = new Map<string, CompiledMessage>();

/** Calls to this are marked pure, so that a worker that words nothing is built without Lingui. */
function englishLingui(): I18n {
  return setupI18n({ locale: 'en', messages: { en: {} } }).setMessagesCompiler((message) => {
    const parts = compiled.get(message) ?? compileMessageOrThrow(message);
    compiled.set(message, parts);
    return parts;
  });
}

/** The message library's state: the language, and its catalogue. Only start-up changes it. */
export const lingui = /* @__PURE__ */ englishLingui();

/** Lingui turns `\u001b` into the character even inside a value, so backslashes pass as this. */
const BACKSLASH = '\ufdd0';

const english = /* @__PURE__ */ englishLingui();
let speaking = lingui;

/** Words for JSON and CSV, which stay English whatever the page's language. */
export function inEnglish<T>(words: () => T): T {
  const before = speaking;
  speaking = english;
  try {
    return words();
  } finally {
    speaking = before;
  }
}

export const i18n = {
  /**
   * Every sentence that the page shows goes through `i18n._('…', { values })`. The English is the
   * message's id, so that the command, the library and an English page need no catalogue.
   */
  _(message: string, values: Readonly<Record<string, string | number>> = {}): string {
    const guarded = Object.entries(values).map(([name, value]): [string, string | number] => [
      name,
      typeof value === 'string' ? value.replaceAll('\\', BACKSLASH) : value,
    ]);
    return speaking._(message, Object.fromEntries(guarded)).replaceAll(BACKSLASH, '\\');
  },
};
