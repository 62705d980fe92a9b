/**
 * A row of sixteen cards, from the first four bytes of each vector. Gathering a row a quad at a
 * time is quicker than all in one, since each card must wait for those before it in its vector.
 */
export function joinQuads(a: v128, b: v128, c: v128, d: v128): v128 {
  return i64x2.shuffle(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(c, d, 0, 4, 1, 5), 0, 2);
}
