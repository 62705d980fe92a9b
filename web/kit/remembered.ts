import { same } from './same.ts';

/** Keeps the last result, and makes it again only when its inputs have changed. */
export class Remembered<T> {
  private kept?: { inputs: unknown; value: T };

  /** The inputs are kept for the next comparison, so they must not be changed in place. */
  get(inputs: unknown, make: () => T): T {
    if (!this.kept || !same(inputs, this.kept.inputs)) this.kept = { inputs, value: make() };
    return this.kept.value;
  }
}
