export interface Speech {
  language: string;
  /** Translations, by the keys of their messages. English has none. */
  catalogue?: Readonly<Record<string, string>>;
}

const ENGLISH: Speech = { language: 'en' };

/** The language of words and numbers. Only the page changes it, once, before anything is worded. */
export let speech = ENGLISH;

export function speak(chosen: Speech): void {
  speech = chosen;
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
