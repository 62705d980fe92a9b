import { SEQUENCE_LENGTH } from '../../experiments/sequences.ts';
import { Refusal } from '../../settings/setting.ts';
import { i18n } from '../../text/i18n.ts';
import { quote } from '../../text/quote.ts';
import type { Rules } from '../question.ts';

/** The letters of a typed sequence, without whatever was put between them. */
export function lettersOf(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s,.-]/g, '');
}

function read(text: string): string | Refusal {
  const letters = lettersOf(text);
  const stranger = /[^BP]/u.exec(letters)?.[0];
  if (stranger)
    return new Refusal(
      i18n._('Use only the letters B and P, not {text}.', { text: quote(stranger) }),
    );
  if (letters.length === SEQUENCE_LENGTH) return letters;
  return new Refusal(
    i18n._('It takes {wanted} results, and you have {given}.', {
      wanted: SEQUENCE_LENGTH,
      given: letters.length,
    }),
  );
}

function longestStreak(letters: string): number {
  return Math.max(0, ...(letters.match(/B+|P+/g) ?? []).map(({ length }) => length));
}

export const sequence: Rules<'sequence'> = {
  read: (_, text) => read(text),
  inWords: (_, answer) => answer.replace(/.{5}(?!$)/g, '$& '),
  locks: true,
  // A bit for each letter, behind a 1 that shows where they start.
  code: {
    pack: (_, answer) =>
      /^[BP]+$/.test(answer)
        ? BigInt(`0b1${answer.replace(/B/g, '0').replace(/P/g, '1')}`)
        : undefined,
    unpack: (_, packed) =>
      packed.toString(2).slice(1).replace(/0/g, 'B').replace(/1/g, 'P') || undefined,
  },
  cell: (_, answer) => answer,
  spread: () => ({ as: 'numbers', quantity: i18n._('Longest streak'), valueOf: longestStreak }),
};
