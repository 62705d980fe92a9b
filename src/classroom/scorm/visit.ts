// A student's visit to a course page: their work comes from it, and goes back with its score.

import type { Work } from '../../lessons/sheets.ts';
import type { ClassValues } from '../class.ts';
import type { Paper } from '../paper.ts';
import { papersOf } from '../papers.ts';
import { PROBLEMS } from '../practice-items.ts';
import { type Seat, seedOf } from '../seat.ts';
import { seatOfLearner } from './course.ts';
import { idsSet, type Report, reportOf } from './report.ts';
import type { Runtime } from './runtime.ts';
import { type LeftOut, readSuspended, type Suspended, writeSuspended } from './suspend.ts';

export class CourseVisit {
  readonly seat: Seat;
  readonly name: string;
  /** What the course page had at the start. Undefined if that could not be read. */
  readonly found: ReturnType<typeof readSuspended>;
  /** Whether it was opened to look at, so that the course page may keep nothing. */
  readonly isPreview: boolean;
  /** How the last save went. */
  refused = false;
  leftOut: LeftOut = { writing: 0, papers: 0 };
  score?: number;
  private readonly set: Paper[];

  constructor(
    private readonly runtime: Runtime,
    private readonly values: ClassValues,
    id: string,
  ) {
    this.seat = seatOfLearner(values.code ?? '', id);
    this.name = runtime.get('cmi.core.student_name').trim() || id;
    this.isPreview = ['browse', 'review'].includes(runtime.get('cmi.core.lesson_mode'));
    this.set = this.papers().filter((paper) => idsSet(values).includes(paper.id));
    this.found = readSuspended(runtime.get('cmi.suspend_data'), seedOf(this.seat), (held) =>
      this.papers([held]).find((paper) => paper.id === held),
    );
    runtime.knowOf(this.reportOn(this.found?.work ?? []).interactions);
  }

  save(now: Suspended): void {
    const all = this.papers(now.work.map(({ lesson }) => lesson));
    const isSet = ({ id }: Paper): boolean => this.set.some((paper) => paper.id === id);
    const papers = [...all.filter(isSet), ...all.filter((paper) => !isSet(paper))];
    const { text, leftOut } = writeSuspended(now, seedOf(this.seat), papers);
    const report = this.reportOn(now.work);
    this.leftOut = leftOut;
    this.score = report.score;
    this.refused = !this.runtime.save(text, report);
  }

  private papers(held: readonly string[] = []): Paper[] {
    return papersOf(this.values, [], { held, problems: PROBLEMS });
  }

  private reportOn(work: readonly Work[]): Report {
    const blank = { seed: seedOf(this.seat), answers: {}, locked: [], dealt: false };
    const workOn = (lesson: string): Work =>
      work.find((each) => each.lesson === lesson) ?? { ...blank, lesson };
    return reportOf(this.seat, this.set, workOn);
  }
}
