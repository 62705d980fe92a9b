import type { StoredFormat } from '../../../src/settings/stored.ts';
import { setAside, unseal } from './common.ts';
import { copyAside, isAside, sharedKeys } from './keys.ts';

/**
 * What the first two releases stored under one name, where it now has another shape: a value for each
 * seat, or a list. It is taken in now, and whenever a tab of such a release writes again.
 */
export class Inheritance<T> {
  /** Why some of it could not be opened. */
  problem?: string;
  /** The texts that have been given to `take`, by key. */
  private readonly taken = new Map<string, string>();

  /** `take` merges it into today's stores. It may be given the same thing twice. */
  constructor(
    private readonly format: StoredFormat<T>,
    private readonly take: (value: T) => void,
  ) {
    addEventListener('storage', () => this.look());
  }

  /** Call it once the stores that `take` uses exist. */
  look(): void {
    const { format, taken } = this;
    try {
      for (const key of sharedKeys(format.name)) {
        const text = localStorage.getItem(key);
        if (text === null) taken.delete(key);
        if (text === null || text === taken.get(key)) continue;
        const { value, flaw } = unseal(format, text);
        if (flaw && isAside(key)) continue;
        if (flaw) {
          this.problem = setAside(flaw, format.label);
          copyAside(key, text);
        }
        taken.set(key, text);
        if (!flaw) this.take(value);
      }
    } catch {
      // It stays where it is, and today's stores report the same failure.
    }
  }

  /**
   * Removes the old copy, so that what is changed or removed today does not come back from it. Call
   * it after each change, and only if today's stores are saved.
   */
  release(): void {
    this.problem = undefined;
    try {
      for (const [key, text] of this.taken) {
        if (localStorage.getItem(key) === text) localStorage.removeItem(key);
        this.taken.delete(key);
      }
    } catch {
      // The next change tries again.
    }
  }
}
