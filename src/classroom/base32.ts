// The characters of a hand-in code: Crockford's 32, which leave out I, L, O and U.

import { keyOf } from '../reference/random.ts';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BITS = 5n;

export function toBase32(value: bigint, width = 1): string {
  const digits = Array.from(value.toString(32), (digit) => ALPHABET[parseInt(digit, 32)]);
  return digits.join('').padStart(width, '0');
}

export function fromBase32(text: string): bigint {
  return Array.from(text).reduce((sum, each) => (sum << BITS) | BigInt(ALPHABET.indexOf(each)), 0n);
}

/** What somebody typed, with each letter that looks like a digit taken for that digit. */
export function asTyped(text: string): string {
  return text.toUpperCase().replace(/[IL]/g, '1').replace(/O/g, '0').replace(/U/g, 'V');
}

/** Up to six characters that stand for a text. Like a seed's cards, they never change. */
export function tagOf(text: string, width: number): string {
  return toBase32(BigInt(keyOf(text)[0] >>> 0), width).slice(-width);
}

/** x⁵ + x² + 1, whose root has order 31 in the field of 32 elements. */
const POLYNOMIAL = 0b100101;

/**
 * Each place has its own weight in that field, so any one wrong character, and any two that have
 * changed places, change the check.
 */
export function checkOf(text: string): string {
  let sum = 0;
  for (const each of text) {
    sum = (sum ^ ALPHABET.indexOf(each)) << 1;
    if (sum >= ALPHABET.length) sum ^= POLYNOMIAL;
  }
  return ALPHABET[sum];
}

const FNV = { basis: 0x811c9dc5, prime: 0x1000193, width: 7 };

/** FNV-1a, in seven characters. It shows damage, and does nothing against forgery. */
export function checksumOf(text: string, basis = FNV.basis): string {
  let hash = basis;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV.prime);
  return toBase32(BigInt(hash >>> 0), FNV.width);
}

/** Stands for some data among all that a class hands in. One hash would leave clashes to chance. */
export function fingerprintOf(data: unknown): string {
  const text = JSON.stringify(data);
  return checksumOf(text) + checksumOf(text, text.length);
}
