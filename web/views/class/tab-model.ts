import { TabModel } from '../../kit/tab-model.ts';
import type { ClassViewValues } from './settings.ts';

/** What the models of the view's tabs need of the view's own. */
interface Classroom {
  readonly code: string;
  /** How many seats there are. */
  readonly size: number;
  reveal<T>(value: T): T | undefined;
}

export abstract class ClassTab extends TabModel<ClassViewValues, Classroom> {}
