/** Keeps the last result, and makes it again only when one of its inputs is another. */
export class Remembered<T> {
  private kept?: { inputs: readonly unknown[]; value: T };

  get(inputs: readonly unknown[], make: () => T): T {
    if (!this.kept?.inputs.every((input, index) => input === inputs[index]))
      this.kept = { inputs, value: make() };
    return this.kept.value;
  }

  /** For plain data that is built anew each time, and so is compared by what it holds. */
  for(data: unknown, make: () => T): T {
    return this.get([JSON.stringify(data)], make);
  }
}
