import { classSchema, dealSettings, invitationOf } from '../../../src/classroom/class.ts';
import type { ClassJobs } from '../../../src/classroom/jobs.ts';
import { codeSetting, seatsSetting } from '../../../src/classroom/seat.ts';
import { NO_SESSION } from '../../../src/classroom/session.ts';
import { withoutAnswers } from '../../../src/classroom/work.ts';
import type { ExperimentJobs } from '../../../src/experiments/jobs.ts';
import { hashOf } from '../../../src/settings/link.ts';
import { paySettings } from '../../../src/settings/pay.ts';
import { pick, schemaOf, writeSettings } from '../../../src/settings/schema.ts';
import { hrefOf } from '../../kit/address.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import { without } from '../../kit/recipe.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { InboxModel } from './inbox-model.ts';
import { SeatsModel } from './seats-model.ts';
import { classViewSchema, type ClassViewValues } from './settings.ts';
import { StudentModel } from './student-model.ts';
import { WorkModel } from './work-model.ts';

/** Who is looking. A student's seat keeps the teacher's page `shut`. */
export type Page = 'join' | 'student' | 'teacher' | 'shut';

/** The Class view. A student's link repeats the session, and a teacher's link sets it. */
export class ClassModel extends Model<ClassViewValues> {
  readonly student: StudentModel = new StudentModel(this);
  readonly work: WorkModel = new WorkModel(this);
  readonly seats: SeatsModel = new SeatsModel(this);
  readonly inbox: InboxModel = new InboxModel(this);
  private readonly dealers: Workers<ClassJobs>;
  private readonly markers: Workers<ExperimentJobs>;

  constructor(host: Host, Entry: WorkerEntry, LessonsEntry = Entry) {
    super(host, 'class', classViewSchema);
    this.dealers = this.startWorkers(Entry);
    this.markers = this.startWorkers(LessonsEntry);
  }

  get page(): Page {
    if (this.values.role === 'teacher') return this.session.seat ? 'shut' : 'teacher';
    return this.session.seat ? 'student' : 'join';
  }

  get tab(): ClassViewValues['tab'] {
    return this.page === 'student' && this.values.tab === 'answers' ? 'work' : this.values.tab;
  }

  get code(): string {
    return this.values.code ?? '';
  }

  /** A student who typed the code does not know it, and sees a usual class with their seat in it. */
  get size(): number {
    return this.values.seats ?? Math.max(seatsSetting.initial(), this.session.seat?.number ?? 0);
  }

  /** The teacher's page holds to its own link, even while another tab teaches another class. */
  reveal<T>(value: T): T | undefined {
    const { hide, code } = this.values;
    const open = hide === this.session.value.opened && code === this.session.code;
    return hide === null || open ? value : undefined;
  }

  /** The address to give to students. */
  get invitation(): string {
    return hrefOf(hashOf('class', invitationOf(this.values)));
  }

  /** A course page gets the students' link, or a chart of the teacher's without the right answers. */
  linkToEmbed(chart?: string): string {
    if (!chart) return this.invitation;
    return hrefOf(this.settings.hashWith({ questions: withoutAnswers(this.values.questions) }));
  }

  /** Whether the students' link carries something that a student who only types the code would not get. */
  get needsLink(): boolean {
    const { code, seats } = this.values;
    const typed = invitationOf({ ...NO_SESSION, code, seats });
    return JSON.stringify(typed) !== JSON.stringify(invitationOf(this.values));
  }

  override get recipe(): Recipe {
    const deal = writeSettings(schemaOf(dealSettings), this.values);
    const named = this.session.offers('bets') ? deal : without(deal, paySettings);
    return { class: this.code, seats: this.size, ...named };
  }

  override get problems(): (string | undefined)[] {
    const own = [this.session.storageProblem, this.student.answers.problem];
    return [...super.problems, ...(this.page === 'join' ? [] : own)];
  }

  /** Shows or hides the exact values in the teacher's own browser. */
  peek(shown: boolean): void {
    this.session.teach(this.values);
    this.session.set({ opened: shown ? this.values.hide : null });
  }

  /** For a teacher who has been trying out a seat. */
  reclaim(): void {
    this.session.standUp();
    this.session.teach(this.values);
  }

  protected override opened(): void {
    this.teach();
  }

  protected override changed(previous: ClassViewValues): void {
    const { coups, at } = this.values;
    if (coups !== previous.coups && at !== null) this.amend({ at: null });
    if (coups !== previous.coups && this.page === 'student') this.session.set({ coups });
    this.teach();
  }

  protected override update(): void {
    const { value } = this.session;
    if (value.role === 'teacher' && this.values.role !== 'teacher')
      this.amend({ ...pick(classSchema.settings, value), role: 'teacher' });
    this.student.update();
    if (this.tab === 'seats' && ['teacher', 'student'].includes(this.page))
      this.seats.update(this.dealers);
    if (this.page === 'teacher') this.inbox.update(this.markers);
  }

  private teach(): void {
    if (this.page !== 'teacher') return;
    const { code, seats } = this.values;
    if (code !== null && seats !== null) return this.session.teach(this.values);
    this.amend({ code: code ?? codeSetting.initial(), seats: seats ?? seatsSetting.initial() });
  }

  /** A change that the user did not make must not take away what is wrong with their link. */
  private amend(changes: Partial<ClassViewValues>): void {
    const { linkProblems, unknownNames } = this.settings;
    this.settings.set(changes);
    this.settings.linkProblems = linkProblems;
    this.settings.unknownNames = unknownNames;
  }
}
