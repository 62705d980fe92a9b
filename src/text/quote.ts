import { marks } from './punctuation.ts';

const LONGEST_QUOTE = 60;

/** Somebody's input, for a message: in quotes, on one line, and not too long. */
export function quote(text: string): string {
  const characters = Array.from(text.slice(0, 2 * LONGEST_QUOTE + 1));
  const shown = characters.slice(0, LONGEST_QUOTE).join('');
  const { open, close } = marks();
  return `${open}${printable(shown)}${shown === text ? '' : '…'}${close}`;
}

/** Spells out the control characters, which would break a line or drive a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
