import * as v from 'valibot';
import {
  collect,
  type Collection,
  collectionsSchema,
  emptyCollection,
  type Group,
  groupsOf,
  type Receipt,
  type SeatWork,
  workBySeat,
} from '../../../src/classroom/collection.ts';
import { type FileFlaw, MOST_BYTES, textOfFile } from '../../../src/classroom/file-text.ts';
import type { Paper } from '../../../src/classroom/hand-in.ts';
import { answered, answersTo, markbookRows, seedBehind } from '../../../src/classroom/marking.ts';
import {
  CARDS,
  Keys,
  keysWanted,
  papersOf,
  type QuestionPaper,
} from '../../../src/classroom/papers.ts';
import type { ExperimentJobs } from '../../../src/experiments/jobs.ts';
import type { Question } from '../../../src/classroom/interim.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { Rows } from '../../kit/download.ts';
import { Remembered } from '../../kit/remembered.ts';
import type { StoredFormat } from '../../kit/storage.ts';
import type { Workers } from '../../kit/workers.ts';
import { ClassTab } from './tab-model.ts';

const COLLECTED: StoredFormat<readonly Collection[]> = {
  name: 'class-collected',
  label: i18n._('what you have collected'),
  version: 1,
  read: (data) => (v.is(collectionsSchema, data) ? data : undefined),
};

type Unread = { name: string; flaw: FileFlaw }[];

/** What the teacher has collected from this class. */
export class InboxModel extends ClassTab {
  /** What became of the last paste or files. */
  receipt?: Receipt & { code: string; unread: Unread };
  /** A reload hides the truths again, for the next class to see the screen. */
  private readonly revealed = new Set<string>();
  private readonly stored = this.view.store(COLLECTED, () => this.view.undo.forget());
  /** Deals the keys that depend on a seat's cards. */
  private readonly marking = this.view.job();
  private readonly keys = new Keys();
  private readonly kept = {
    papers: new Remembered<QuestionPaper[]>(),
    collection: new Remembered<Collection>(),
    work: new Remembered<SeatWork[]>(),
    answered: new Remembered<QuestionPaper[]>(),
  };

  update(pool: Workers<ExperimentJobs>): void {
    const wanted = keysWanted(this.view.code, this.papers, this.work);
    this.marking.need(wanted, ({ signal }) => this.keys.deal(wanted, { pool, signal }));
  }

  /** Whether every answer that has a key can be marked by now. */
  get marked(): boolean {
    return this.marking.state === 'done';
  }

  get collection(): Collection {
    const { code } = this.view;
    return this.kept.collection.get([this.stored.value, code], () => this.collectionOf(code));
  }

  get isEmpty(): boolean {
    return this.collection.handIns.length + this.collection.rows.length === 0;
  }

  /** From seat 1. */
  get work(): SeatWork[] {
    const { collection } = this;
    const { size } = this.view;
    return this.kept.work.get([collection, size], () => workBySeat(collection, size));
  }

  /** Those that somebody has answered. */
  get papers(): QuestionPaper[] {
    const { known, work } = this;
    return this.kept.answered.get([known, work], () => answered(known, work));
  }

  get paper(): QuestionPaper | undefined {
    return this.papers.find(({ id }) => id === this.values.paper) ?? this.papers.at(0);
  }

  get groups(): Group[] {
    return groupsOf(this.collection, this.work);
  }

  /** The seats with no answer to any of these questions. */
  missing({ id, questions }: Paper): number[] {
    const given = questions.flatMap((question) => answersTo(this.work, id, question));
    const heard = new Set(given.map(({ seat }) => seat));
    return this.work.map(({ seat }) => seat).filter((seat) => !heard.has(seat));
  }

  /** In the order of their text, which says nothing of who gave them. */
  answers(lesson: string, question: Question): string[] {
    return answersTo(this.work, lesson, question)
      .map(({ text }) => text)
      .sort();
  }

  /** Whether each answer that has a key is right. */
  marks(lesson: string, question: Question): boolean[] {
    return answersTo(this.work, lesson, question).flatMap((given) => {
      const seed = seedBehind(this.view.code, given.seat, given);
      return this.keys.mark(lesson, question, seed, given.text)?.right ?? [];
    });
  }

  get rows(): Rows {
    const { work: seats } = this;
    const papers = [...this.papers, ...answered([CARDS], seats)];
    return markbookRows({ code: this.view.code, seats, papers, mark: this.keys.mark });
  }

  isRevealed(key: string): boolean {
    return this.revealed.has(`${this.view.code}/${key}`);
  }

  toggleTruth(key: string): void {
    const own = `${this.view.code}/${key}`;
    if (!this.revealed.delete(own)) this.revealed.add(own);
    this.view.host.requestUpdate();
  }

  /** Returns whether it held anything to take. */
  paste(text: string): boolean {
    return text.length > MOST_BYTES
      ? this.take([], [{ name: text, flaw: 'too-large' }])
      : this.take([text], []);
  }

  async drop(files: readonly File[]): Promise<void> {
    const read = async (file: File): Promise<ReturnType<typeof textOfFile>> =>
      file.size > MOST_BYTES
        ? { flaw: 'too-large' }
        : textOfFile(file.name, new Uint8Array(await file.arrayBuffer()));
    // The oldest first, so that a seat's first file is its first hand-in.
    const sorted = [...files].sort((a, b) => a.lastModified - b.lastModified);
    const texts: string[] = [];
    const unread: Unread = [];
    for (const file of sorted) {
      const reading = await read(file).catch(() => ({ flaw: 'unreadable' as const }));
      if ('text' in reading) texts.push(reading.text);
      else unread.push({ name: file.name, ...reading });
    }
    this.take(texts, unread);
  }

  useLatest(seat: number, chosen: boolean): void {
    const others = this.collection.latest.filter((each) => each !== seat);
    this.save({ ...this.collection, latest: chosen ? [...others, seat] : others });
  }

  /** `row` is counted from 1. */
  removeRow(row: number): void {
    const { collection } = this;
    const [removed] = collection.rows.slice(row - 1);
    this.save({ ...collection, rows: collection.rows.filter((each) => each !== removed) });
    this.undoable(i18n._('The row was removed.'), collection.code, (now) => {
      return { ...now, rows: [...now.rows.slice(0, row - 1), removed, ...now.rows.slice(row - 1)] };
    });
  }

  clear(): void {
    const { code, handIns, rows, latest } = this.collection;
    this.receipt = undefined;
    this.save(emptyCollection(code));
    this.undoable(i18n._('What you collected from this class was cleared.'), code, (now) => {
      return { code, latest, handIns: [...handIns, ...now.handIns], rows: [...rows, ...now.rows] };
    });
  }

  private get known(): QuestionPaper[] {
    const { values } = this;
    const inputs = [values.lessons, values.questions, values.without];
    return this.kept.papers.get(inputs, () => papersOf(values));
  }

  private collectionOf(code: string): Collection {
    return this.stored.value?.find((each) => each.code === code) ?? emptyCollection(code);
  }

  private take(texts: string[], unread: Unread): boolean {
    const { code, size: seats } = this.view;
    const papers = [...this.known, CARDS];
    const { collection, receipt } = collect(this.collection, texts, { seats, papers });
    this.receipt = { ...receipt, code, unread };
    this.save(collection);
    return receipt.handIns + receipt.rows + receipt.known > 0;
  }

  /** Undo puts back what went, beside whatever has come since. */
  private undoable(done: string, code: string, restore: (now: Collection) => Collection): void {
    this.view.undo.did({ done, undo: () => this.save(restore(this.collectionOf(code))) });
  }

  private save(collection: Collection): void {
    const { stored } = this;
    const others = (stored.value ?? []).filter(({ code }) => code !== collection.code);
    const all = [...others, collection].filter(({ handIns, rows }) => handIns.length + rows.length);
    stored.save(all.length > 0 ? all : undefined);
  }
}
