export interface Speech {
  language: string;
  /** The language with the visitor's region, such as `es-MX`. It decides the marks in numbers. */
  locale?: string;
  /** Translations, by the keys of their messages. English has none. */
  catalogue?: Readonly<Record<string, string>>;
}

const ENGLISH: Speech = { language: 'en' };

/** The language of words and numbers. Only the page changes it, once, before anything is worded. */
export let speech = ENGLISH;

export function speak(chosen: Speech): void {
  speech = chosen;
}

/** What numbers are both printed and read in. */
export function numberLocale(): string {
  return speech.locale ?? speech.language;
}

/** The first of a browser's tags that is this language, in the same script, with a region. */
export function regionalLocale(language: string, browserTags: readonly string[]): string {
  const scriptOf = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script;
  const isRegional = (tag: string): boolean =>
    /^([a-z]+)-(?:[A-Z]{2}|\d{3})$/.exec(tag)?.[1] === language &&
    scriptOf(tag) === scriptOf(language);
  return browserTags.find(isRegional) ?? language;
}

/** Words for JSON and CSV, which stay English whatever the page's language. */
export function inEnglish<T>(words: () => T): T {
  const before = speech;
  speech = ENGLISH;
  try {
    return words();
  } finally {
    speech = before;
  }
}
