import { setupI18n } from '@lingui/core';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { remembering } from './remembering.ts';
import { numberLocale, speech } from './speech.ts';

const lingui = setupI18n({ locale: 'en', messages: { en: {} } });

/** Running figures are worded many times a second, and parsing a message is slow. */
const compiled = new Map<string, CompiledMessage>();

lingui.setMessagesCompiler((message) => {
  const parts = compiled.get(message) ?? compileMessageOrThrow(message);
  compiled.set(message, parts);
  return parts;
});

/** A catalogue files a message under this hash of its English, which halves the download. */
export function keyOf(message: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < message.length; at++) {
    hash = Math.imul(hash ^ message.charCodeAt(at), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

export { inEnglish } from './speech.ts';

/** Lingui turns `\u001b` into the character even inside a value, so backslashes pass as this. */
const BACKSLASH = '\ufdd0';

const PLAIN_VALUE = /\{(\w+)\}/g;
const ICU_SYNTAX = /[{}'\\]/;

const knownKeyOf = remembering(keyOf);

/** A message's words and its values' names, by turns. Null if it has a plural or a format in it. */
const plainPartsOf = remembering((text) =>
  ICU_SYNTAX.test(text.replace(PLAIN_VALUE, '')) ? null : text.split(PLAIN_VALUE),
);

export const i18n = {
  /**
   * Every sentence that the page shows goes through `i18n._('…', { values })`. The English is the
   * message's id, so that the command, the library and an English page need no catalogue.
   */
  _(message: string, values: Readonly<Record<string, string | number>> = {}): string {
    const text = speech.catalogue?.[knownKeyOf(message)] ?? message;
    // Most messages have no plural or format in them, and parsing them all would slow every start.
    const parts = plainPartsOf(text);
    if (parts) return parts.map((part, at) => (at % 2 ? (values[part] ?? '') : part)).join('');
    const locale = numberLocale();
    if (lingui.locale !== locale) lingui.loadAndActivate({ locale, messages: {} });
    const guarded = Object.entries(values).map(([name, value]): [string, string | number] => [
      name,
      typeof value === 'string' ? value.replaceAll('\\', BACKSLASH) : value,
    ]);
    return lingui._(text, Object.fromEntries(guarded)).replaceAll(BACKSLASH, '\\');
  },
};
