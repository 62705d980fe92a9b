import { type CollectedAs, only, seatId } from '../../../src/classroom/collection.ts';
import { CARDS_PAPER } from '../../../src/classroom/hand-in.ts';
import type { MarkSheet } from '../../../src/classroom/markbook.ts';
import { type Marked, markId } from '../../../src/classroom/marking.ts';
import type { Paper } from '../../../src/classroom/paper.ts';
import type { SharedSeat, Student } from '../../../src/classroom/students.ts';
import { ClassPart } from './part-model.ts';
import type { ClassViewValues } from './settings.ts';

/** The markbook. Whose work is open, and whether names show, is never in the address. */
export class MarksModel extends ClassPart {
  namesShown = false;
  private chosen?: Pick<Student, 'seat' | 'sharer'>;

  override opened(): void {
    this.putAway();
  }

  override changed({ code, tab }: ClassViewValues): void {
    if (code !== this.values.code || tab !== this.values.tab) this.putAway();
  }

  /** Those that somebody has handed in. */
  get papers(): Paper[] {
    return this.view.saved.book.papers.filter(({ id }) => id !== CARDS_PAPER);
  }

  get sheet(): MarkSheet | undefined {
    const { papers } = this;
    const paper = papers.find(({ id }) => id === this.values.paper) ?? papers.at(0);
    return paper && this.view.saved.book.sheetOf(paper);
  }

  /** Whose work is open. */
  get student(): Student | undefined {
    const { chosen } = this;
    const atSeat = this.view.saved.roll.students.filter(({ seat }) => seat === chosen?.seat);
    return atSeat.find(({ sharer }) => sharer === chosen?.sharer) ?? atSeat.at(0);
  }

  /** The nearest student on that side who has handed in. */
  neighbour(by: -1 | 1): Student | undefined {
    const { student } = this;
    const all = this.view.saved.roll.students.filter(
      (each) => each.handIns > 0 || each === student,
    );
    return student && all[all.indexOf(student) + by];
  }

  open(student: Student | undefined): void {
    this.chosen = student;
    this.view.host.requestUpdate();
  }

  showNames(shown: boolean): void {
    this.namesShown = shown;
    this.view.host.requestUpdate();
  }

  /** Undefined takes the teacher's mark away. */
  mark(student: Student, paper: Paper, marked: Marked, right: boolean | undefined): void {
    const { collected } = this.view.saved;
    const id = markId(student, paper.id, marked);
    if (right === undefined) collected.remove([id]);
    else collected.put([{ kind: 'mark', id, right }]);
  }

  usesLatest(seat: number): boolean {
    return only('seat', this.view.saved.collected.items).some(
      (each) => each.seat === seat && each.latest,
    );
  }

  useLatest(seat: number, latest: boolean): void {
    this.rule(seat, { latest });
  }

  sayWhose({ seat, names }: SharedSeat, same: boolean): void {
    this.rule(seat, { names: { among: names.length, same } });
  }

  private rule(seat: number, ruling: Pick<CollectedAs<'seat'>, 'latest' | 'names'>): void {
    const id = seatId(seat);
    this.view.saved.collected.change(id, (now) => ({ ...now, kind: 'seat', id, seat, ...ruling }));
  }

  private putAway(): void {
    this.namesShown = false;
    this.chosen = undefined;
  }
}
