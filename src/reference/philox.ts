export type Key = readonly [number, number];
export type Block = readonly [number, number, number, number];

/** The top 32 bits of a 64-bit product, worked in halves so that doubles stay exact. */
function multiplyHigh(a: number, b: number): number {
  const carry = Math.floor(((a & 0xffff) * b) / 0x10000);
  return Math.floor(((a >>> 16) * b + carry) / 0x10000);
}

/** Philox4x32-10: turns a counter into four random words, differently for every key. */
export function philox(counter: Block, key: Key): Block {
  let [a, b, c, d] = counter;
  let [key0, key1] = key;
  for (let round = 0; round < 10; round++) {
    const nextA = multiplyHigh(c, 0xcd9e8d57) ^ b ^ key0;
    const nextC = multiplyHigh(a, 0xd2511f53) ^ d ^ key1;
    b = Math.imul(c, 0xcd9e8d57);
    d = Math.imul(a, 0xd2511f53);
    a = nextA;
    c = nextC;
    key0 = (key0 + 0x9e3779b9) | 0;
    key1 = (key1 + 0xbb67ae85) | 0;
  }
  return [a >>> 0, b >>> 0, c >>> 0, d >>> 0];
}
