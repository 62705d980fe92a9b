import type { ClassValues } from '../../../src/classroom/class.ts';
import type { ClassJobs } from '../../../src/classroom/jobs.ts';
import type { SavedClass } from '../../course/saved-class.ts';
import { SubModel } from '../../kit/sub-model.ts';
import type { Workers } from '../../kit/workers.ts';
import type { ClassViewValues } from './settings.ts';

/** Who is looking. A student's seat keeps the teacher's page `shut`. */
export type Page = 'join' | 'student' | 'teacher' | 'shut';

/** What the parts of the view's model need of the whole. */
interface Classroom {
  readonly page: Page;
  readonly code: string;
  readonly ready: boolean;
  readonly saved: SavedClass;
  readonly setUp: ClassValues;
  /** How many seats there are. */
  readonly size: number;
  readonly dealers: Workers<ClassJobs>;
  readonly readers: Workers<ClassJobs>;
  readonly classes: { rename(code: string): void };
  reveal<T>(value: T): T | undefined;
}

export abstract class ClassPart extends SubModel<ClassViewValues, Classroom> {}
