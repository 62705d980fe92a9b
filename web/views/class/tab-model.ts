import type { LinkedSettings } from '../../kit/linked-settings.ts';
import type { ClassSession } from '../../kit/session.ts';
import type { Undo } from '../../kit/undo.ts';
import type { ClassViewValues } from './settings.ts';

/** What the models of the view's tabs need of the view's own. */
export interface ClassState {
  readonly settings: LinkedSettings<ClassViewValues>;
  readonly values: ClassViewValues;
  readonly session: ClassSession;
  readonly undo: Undo;
  readonly code: string;
  /** How many seats there are. */
  readonly size: number;
  reveal<T>(value: T): T | undefined;
}

/** Keeps the last result, and makes it again only when one of its inputs is another. */
export class Remembered<T> {
  private kept?: { inputs: readonly unknown[]; value: T };

  get(inputs: readonly unknown[], make: () => T): T {
    if (!this.kept?.inputs.every((input, index) => input === inputs[index]))
      this.kept = { inputs, value: make() };
    return this.kept.value;
  }
}
