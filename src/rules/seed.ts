/**
 * A seed is any text, in which letter case, outer spaces and Unicode form do not matter. Going
 * through upper case folds such letters as ß and ς together with their capitals.
 */
export function normalSeed(text: string): string {
  return text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').trim();
}

/** Leaves out the characters that are mistaken for each other on a whiteboard. */
const SEED_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const SEED_LENGTH = 8;

export function randomSeed(): string {
  const words = crypto.getRandomValues(new Uint32Array(SEED_LENGTH));
  return Array.from(words, (word) => SEED_ALPHABET[word % SEED_ALPHABET.length]).join('');
}
