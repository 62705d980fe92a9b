import {
  type ClassValues,
  dealSettings,
  invitationOf,
  NO_CLASS,
} from '../../../src/classroom/class.ts';
import type { ClassJobs } from '../../../src/classroom/jobs.ts';
import { packed, unpacked } from '../../../src/classroom/packed-work.ts';
import { offers } from '../../../src/classroom/restrictions.ts';
import { seatsSetting } from '../../../src/classroom/seat.ts';
import { hashOf } from '../../../src/settings/link.ts';
import { paySettings } from '../../../src/settings/pay.ts';
import { recipeOf } from '../../../src/settings/recipe.ts';
import { pick } from '../../../src/settings/schema.ts';
import {
  classes,
  inherited,
  type SavedClass,
  savedClass,
  watchClasses,
} from '../../course/saved-class.ts';
import { hrefOf } from '../../kit/address.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import { without } from '../../kit/recipe.ts';
import { Tabs } from '../../kit/tab-table.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { ClassesModel } from './classes-model.ts';
import { InboxModel } from './inbox-model.ts';
import { MarksModel } from './marks-model.ts';
import type { Page } from './part-model.ts';
import { SeatsModel } from './seats-model.ts';
import { classViewSchema, type ClassViewValues } from './settings.ts';
import { StudentModel } from './student-model.ts';
import { WorkModel } from './work-model.ts';

/** The Class view. A student's address spells out the class, and a teacher's only names a saved one. */
export class ClassModel extends Model<ClassViewValues> {
  readonly dealers: Workers<ClassJobs>;
  /** Apart from the dealers, since Cancel ends them. */
  readonly readers: Workers<ClassJobs>;
  readonly classes: ClassesModel = new ClassesModel(this);
  readonly student: StudentModel = new StudentModel(this);
  readonly work: WorkModel = new WorkModel(this);
  readonly seats: SeatsModel = new SeatsModel(this);
  readonly inbox: InboxModel = new InboxModel(this);
  readonly marks: MarksModel = new MarksModel(this);
  override readonly tabs: Tabs<ClassViewValues, 'tab'> = new Tabs(this.settings, 'tab', {
    work: {},
    answers: { offered: () => this.page === 'teacher' },
    marks: { offered: () => this.page === 'teacher' },
    cards: {},
    seats: { model: this.seats },
  });

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'class', classViewSchema);
    this.dealers = this.startWorkers(Entry);
    this.readers = this.startWorkers(Entry);
    watchClasses(() => host.requestUpdate());
  }

  get page(): Page {
    if (this.session.inCoursePage) return 'student';
    if (this.values.role === 'teacher') return this.session.seat ? 'shut' : 'teacher';
    return this.session.seat ? 'student' : 'join';
  }

  get code(): string {
    return (this.page === 'teacher' ? this.values.code : this.session.code) ?? '';
  }

  /** The teacher's page holds to its own class, even while another tab teaches another. */
  get saved(): SavedClass {
    return savedClass(this.code);
  }

  /** Whether there is a class to show. */
  get ready(): boolean {
    return this.page === 'teacher' ? this.code !== '' && this.saved.ready : this.page === 'student';
  }

  /** The class as it is set up. */
  get setUp(): ClassValues {
    return this.page === 'teacher' && this.code ? this.saved.values : unpacked(this.session.value);
  }

  /** A student who typed the code does not know it, and sees a usual class with their seat in it. */
  get size(): number {
    return this.setUp.seats ?? Math.max(seatsSetting.initial(), this.session.seat?.number ?? 0);
  }

  reveal<T>(value: T): T | undefined {
    const { hide, code } = this.setUp;
    const open = hide === this.session.value.opened && code === this.session.code;
    return hide === null || open ? value : undefined;
  }

  /** The address to give to students. */
  get invitation(): string {
    return hrefOf(hashOf('class', invitationOf(packed(this.setUp))));
  }

  /** A course page gets the students' link, or a chart of the seats with only what deals them. */
  linkToEmbed(chart?: string): string {
    if (!chart) return this.invitation;
    const { code, seats, hide, without } = this.setUp;
    const deal = pick(dealSettings, this.setUp);
    return hrefOf(this.settings.hashWith({ ...NO_CLASS, ...deal, code, seats, hide, without }));
  }

  override get recipe(): Recipe {
    const deal = recipeOf(dealSettings, this.setUp);
    const named = offers(this.setUp.without, 'bets') ? deal : without(deal, paySettings);
    return { class: this.code, seats: this.size, ...named };
  }

  override get problems(): (string | undefined)[] {
    if (this.page === 'join') return super.problems;
    const own =
      this.page === 'teacher' && this.code
        ? [classes.problem, this.saved.collected.problem, inherited.problem, this.classes.problem]
        : [this.session.storageProblem, this.student.answers.problem];
    return [...super.problems, ...own];
  }

  /** Shows or hides the exact values in the teacher's own browser. */
  peek(shown: boolean): void {
    this.session.teach(packed(this.setUp));
    this.session.set({ opened: shown ? this.setUp.hide : null });
  }

  protected override changed(previous: ClassViewValues): void {
    const { coups } = this.values;
    if (coups !== previous.coups && this.page === 'student') this.session.set({ coups });
  }
}
