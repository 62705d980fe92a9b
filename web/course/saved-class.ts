// A teacher's classes, and what was collected from each. Class keeps them, and Lessons shows them.

import {
  type Collected,
  collectedFormat,
  only,
  RELEASED_COLLECTIONS,
} from '../../src/classroom/collection.ts';
import {
  bareDocument,
  type ClassDocument,
  CLASSES,
  type Taught,
} from '../../src/classroom/document.ts';
import { Markbook } from '../../src/classroom/markbook.ts';
import type { Paper } from '../../src/classroom/paper.ts';
import { papersOf } from '../../src/classroom/papers.ts';
import { PROBLEMS } from '../../src/classroom/practice-items.ts';
import { type Roll, rollOf } from '../../src/classroom/students.ts';
import { Remembered } from '../kit/remembered.ts';
import type { ClassSession } from '../kit/session.ts';
import type { StoredList } from '../kit/storage.ts';
import { Inheritance } from '../kit/storage/inherit.ts';
import { listOf } from '../kit/storage/list.ts';

const listeners: (() => void)[] = [];
const tellAll = (): void => listeners.forEach((listener) => listener());

export const classes = listOf(CLASSES, null);
classes.watch(tellAll);

export class SavedClass {
  readonly collected: StoredList<Collected>;
  private readonly bare: ClassDocument;
  private readonly kept = {
    papers: new Remembered<Paper[]>(),
    roll: new Remembered<Roll>(),
    book: new Remembered<Markbook>(),
  };

  constructor(readonly code: string) {
    this.bare = bareDocument(code);
    this.collected = listOf(collectedFormat(code), null);
    this.collected.watch(tellAll);
  }

  /** Whether storage has answered, even if only to refuse. */
  get ready(): boolean {
    return [classes, this.collected].every(({ loaded, problem }) => loaded || problem);
  }

  get document(): ClassDocument {
    return classes.get(this.code) ?? this.bare;
  }

  get values(): Taught {
    return this.document.values;
  }

  /** Applied to the class as it is stored, so that another tab's changes stay. */
  change(change: (now: ClassDocument) => ClassDocument): void {
    classes.change(this.code, (now) => change(now ?? this.bare));
  }

  /** Every paper that could be handed in. */
  get papers(): Paper[] {
    const { values, retired } = this.document;
    const parts = only('hand-in', this.collected.items).flatMap(({ parts }) => parts);
    const held = [...new Set(parts.map(({ lesson }) => lesson))];
    return this.kept.papers.get([values, retired, held], () =>
      papersOf(values, retired, { held, problems: PROBLEMS }),
    );
  }

  get roll(): Roll {
    const { papers, values } = this;
    const items = this.collected.items.filter(({ kind }) => kind !== 'mark');
    return this.kept.roll.get([items, values.seats, papers], () =>
      rollOf(items, values.seats, papers),
    );
  }

  get book(): Markbook {
    const { papers, roll, code } = this;
    const marks = new Map(only('mark', this.collected.items).map(({ id, right }) => [id, right]));
    return this.kept.book.get(
      [roll, papers, marks],
      () => new Markbook(code, roll.students, papers, marks),
    );
  }

  /** Everybody's first answer to a question, in an order that says nothing of who gave which. */
  answersTo(paper: string, question: string): string[] {
    const known = this.papers.find(({ id }) => id === paper);
    const column = known && this.book.sheetOf(known).columns.find(({ id }) => id === question);
    return (column?.answered ?? []).flatMap(({ tries }) => tries.at(0) ?? []).sort();
  }

  /** Returns what it removed, which `collected.add` puts back. */
  remove(which: (item: Collected) => boolean): Collected[] {
    const items = this.collected.items.filter(which);
    void releaseInherited();
    this.collected.remove(items.map(({ id }) => id));
    return items;
  }
}

const opened = new Map<string, SavedClass>();

export function savedClass(code: string): SavedClass {
  const saved = opened.get(code) ?? new SavedClass(code);
  opened.set(code, saved);
  return saved;
}

export const inherited = new Inheritance(RELEASED_COLLECTIONS, (collections) => {
  for (const { code, items } of collections) {
    const seats = only('hand-in', items).map(({ seat }) => seat);
    const { seats: usual } = bareDocument(code).values;
    classes.add([bareDocument(code, Math.max(usual, ...seats))]);
    savedClass(code).collected.add(items);
  }
});

/** What is removed must not come back from the second release's copy, once all of that is safe. */
async function releaseInherited(): Promise<void> {
  const lists = [classes, ...[...opened.values()].map(({ collected }) => collected)];
  await Promise.all(lists.map(({ settled }) => settled));
  if (lists.every(({ saved }) => saved)) inherited.release();
}

/** `changed` hears of any change to any class, in any tab, for the life of the page. */
export function watchClasses(changed: () => void): void {
  listeners.push(changed);
  inherited.look();
}

/** The class that this browser is teaching, if any. Call `watchClasses` too. */
export function taughtClass({ code, value }: ClassSession): SavedClass | undefined {
  return code !== undefined && value.role === 'teacher' ? savedClass(code) : undefined;
}
