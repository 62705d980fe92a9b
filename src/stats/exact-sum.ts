const LIMB = 2 ** 22;
const LARGEST = LIMB * LIMB;
/** So many products of limbs, two at a time, still add up exactly in a double. */
const ADDS_PER_CARRY = 128;

/** A sum of products of whole numbers, with nothing rounded, and seldom a slow big integer. */
export class ExactSum {
  private carried = 0n;
  /** The parts of the sum that count in ones, in limbs and in limbs squared. */
  private readonly parts = new Float64Array(3);
  private adds = 0;

  add(a: number, b = 1): void {
    if (Math.abs(a) >= LARGEST || Math.abs(b) >= LARGEST) {
      this.carried += BigInt(a) * BigInt(b);
      return;
    }
    const aHigh = Math.floor(a / LIMB);
    const bHigh = Math.floor(b / LIMB);
    const aLow = a - aHigh * LIMB;
    const bLow = b - bHigh * LIMB;
    this.parts[0] += aLow * bLow;
    this.parts[1] += aLow * bHigh + aHigh * bLow;
    this.parts[2] += aHigh * bHigh;
    this.adds++;
    if (this.adds === ADDS_PER_CARRY) this.carry();
  }

  total(): bigint {
    this.carry();
    return this.carried;
  }

  private carry(): void {
    this.carried += this.parts.reduceRight((sum, part) => sum * BigInt(LIMB) + BigInt(part), 0n);
    this.parts.fill(0);
    this.adds = 0;
  }
}
