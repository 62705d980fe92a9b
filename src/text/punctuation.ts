// What stands between finished pieces of text. Chinese has wide marks, and no spaces after them.

import { speech } from './speech.ts';

const SPACED = {
  gap: ' ',
  item: ', ',
  clause: ', ',
  colon: ': ',
  stop: '. ',
  open: '"',
  close: '"',
};
const WIDE = { gap: '', item: '、', clause: '，', colon: '：', stop: '。', open: '“', close: '”' };
const OWN: Record<string, typeof SPACED | undefined> = {
  zh: WIDE,
  es: { ...SPACED, open: '«', close: '»' },
  fr: { ...SPACED, colon: '\u00a0: ', open: '«\u00a0', close: '\u00a0»' },
};

export function marks(): typeof SPACED {
  return OWN[speech.language] ?? SPACED;
}

/** Whole sentences, one after another. Those that are absent are skipped. */
export function paragraph(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(marks().gap);
}

/** Sentences that lack their full stops. The last is left without one. */
export function withStopsBetween(sentences: readonly string[]): string {
  return sentences.join(marks().stop);
}

/** Names or numbers: "Banker, Player, Tie". */
export function commaList(items: readonly (string | number)[]): string {
  return items.join(marks().item);
}

/** Phrases that each say something: "8 decks, 4% commission". */
export function clauses(phrases: readonly string[]): string {
  return phrases.join(marks().clause);
}
