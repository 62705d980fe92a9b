import { seedsOf } from '../../../src/classroom/seat.ts';
import type { ExperimentJobs } from '../../../src/experiments/jobs.ts';
import { keyFor, type SeedKey } from '../../../src/lessons/key.ts';
import type { Lesson } from '../../../src/lessons/lesson.ts';
import type { Work } from '../../../src/lessons/sheets.ts';
import { SubModel } from '../../kit/sub-model.ts';
import type { Workers } from '../../kit/workers.ts';
import { type LessonsValues, USUAL_SEATS } from './settings.ts';

interface Dealer {
  readonly workers: Workers<ExperimentJobs>;
  readonly lesson: Lesson | undefined;
  readonly barred: string | undefined;
  readonly theory: object | undefined;
  workOn(lesson: Lesson): Work;
}

/** A teacher's key: what each seat's seed deals in a lesson. */
export class KeyModel extends SubModel<LessonsValues, Dealer> {
  readonly dealing = this.job<SeedKey[]>();

  get usualSeats(): number {
    return this.view.session.seats ?? USUAL_SEATS;
  }

  override update(): void {
    const { lesson, barred, theory } = this.view;
    if (!lesson || barred || !theory) return this.dealing.reset();
    const seeds = this.seedsFor(lesson);
    const done: SeedKey[] = [];
    this.dealing.need(
      [lesson.id, seeds],
      async ({ signal, report }) => {
        for (const seed of seeds.slice(done.length)) {
          const next = await keyFor(lesson, { pool: this.view.workers, seed, signal });
          signal.throwIfAborted();
          report(done.push(next), seeds.length);
        }
        return done;
      },
      seeds.length,
    );
  }

  /** The class's seats, or else this browser's own seed. */
  private seedsFor(lesson: Lesson): string[] {
    const { keyCode, keySeats } = this.values;
    const code = keyCode ?? this.view.session.code;
    return code ? seedsOf(code, keySeats ?? this.usualSeats) : [this.view.workOn(lesson).seed];
  }
}
