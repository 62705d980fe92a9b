import { normalSeed } from '../rules/seed.ts';
import { type Block, type Key, philox } from './philox.ts';

/** Hashes a seed to a 64-bit key, by chaining Philox over its code points. */
export function keyOf(seed: string): Key {
  let key: Key = [0, 0];
  let position = 0;
  for (const character of normalSeed(seed)) {
    const [a, b] = philox([character.codePointAt(0) ?? 0, position++, key[0], key[1]], key);
    key = [a, b];
  }
  return key;
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/**
 * Scales 16 random bits to an index below `bound`. 2^16 is seldom a multiple of the bound, so the
 * few spare inputs are rejected, as −1, and every index keeps equally many.
 */
export function scaleToIndex(bits: number, bound: number): number {
  const product = bits * bound;
  return (product & 0xffff) < 0x10000 % bound ? -1 : product >>> 16;
}

/** The xoshiro128++ generator. */
export class Random {
  private readonly state: Int32Array;

  constructor(state: Block) {
    this.state = Int32Array.from(state);
  }

  /** A whole number from 0 to 2^32 − 1. */
  word(): number {
    const s = this.state;
    const result = rotateLeft(s[0] + s[3], 7) + s[0];
    const shifted = s[1] << 9;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotateLeft(s[3], 11);
    return result >>> 0;
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.word() / 2 ** 32;
  }

  /** An index from each half of a word. If either is rejected, the next word is tried for both. */
  twoIndices(lowBound: number, highBound: number): [number, number] {
    for (;;) {
      const word = this.word();
      const low = scaleToIndex(word & 0xffff, lowBound);
      const high = scaleToIndex(word >>> 16, highBound);
      if (low >= 0 && high >= 0) return [low, high];
    }
  }
}

/** Choices by strategies and computer players never disturb the cards. */
const STREAMS = { cards: 0, choices: 1 };

/** Every shoe of every trial has its own generator, so any shoe can be dealt at once. */
export function randomFor(
  key: Key,
  trial: number,
  shoe: number,
  stream: keyof typeof STREAMS = 'cards',
): Random {
  const counter: Block = [shoe % 2 ** 32, Math.floor(shoe / 2 ** 32), trial, STREAMS[stream]];
  return new Random(philox(counter, key));
}
