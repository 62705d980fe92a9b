import { GENERATORS, QUAD, ROW } from './layout';

const MULTIPLIER_0: u64 = 0xd2511f53;
const MULTIPLIER_1: u64 = 0xcd9e8d57;
const KEY_STEP_0: u32 = 0x9e3779b9;
const KEY_STEP_1: u32 = 0xbb67ae85;
const ROUNDS: i32 = 10;

/** Starts a lane's generator at Philox4x32-10 of the counter (shoe, trial, stream) under the key. */
export function seedLane(
  lane: i32,
  key0: u32,
  key1: u32,
  trial: u32,
  shoe: u64,
  stream: u32,
): void {
  let a = u32(shoe);
  let b = u32(shoe >> 32);
  let c = trial;
  let d = stream;
  for (let round = 0; round < ROUNDS; round++) {
    const first = MULTIPLIER_0 * u64(a);
    const second = MULTIPLIER_1 * u64(c);
    a = u32(second >> 32) ^ b ^ key0;
    b = u32(second);
    c = u32(first >> 32) ^ d ^ key1;
    d = u32(first);
    key0 += KEY_STEP_0;
    key1 += KEY_STEP_1;
  }
  const state = GENERATORS + (lane & -QUAD) * ROW + (lane & (QUAD - 1)) * 4;
  store<u32>(state, a);
  store<u32>(state, b, ROW);
  store<u32>(state, c, 2 * ROW);
  store<u32>(state, d, 3 * ROW);
}
