import { type Answers, LONGEST_ANSWER } from '../../../src/experiments/questions.ts';
import { randomSeed } from '../../../src/rules/seed.ts';
import {
  clearStored,
  loadStored,
  saveStored,
  type StoredFormat,
  watchStored,
} from '../../kit/storage.ts';

/** What has been done in one lesson, with one seed. So each seat of a class has its own. */
export interface Work {
  seed: string;
  lesson: string;
  answers: Answers;
  /** The questions whose answers can no longer change. */
  locked: readonly string[];
  /** Whether the experiment has been run. Its result is not kept: the seed gives it again. */
  dealt: boolean;
  /** What happened, for each prediction, as the student saw it. */
  found: Answers;
}

interface Pages {
  /** The seed of a student who is in no class. */
  ownSeed: string;
  name: string;
  work: readonly Work[];
}

const isText = (value: unknown): value is string => typeof value === 'string';

function isAnswers(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.values(value).every(isText);
}

function isWork({ seed, lesson, answers, locked, dealt, found }: Work): boolean {
  const texts = [seed, lesson, ...locked];
  return texts.every(isText) && [answers, found].every(isAnswers) && typeof dealt === 'boolean';
}

const stored: StoredFormat<Pages> = {
  name: 'lessons',
  label: 'your answers',
  version: 1,
  read: (data) => {
    const { ownSeed, name, work } = data as Pages;
    const good = isText(ownSeed) && ownSeed && isText(name) && work.every(isWork);
    return good ? { ownSeed, name, work } : undefined;
  },
};

const blankPages = (): Pages => ({ ownSeed: randomSeed(), name: '', work: [] });

/** Everything that students have answered in this browser. It lasts a visit even without storage. */
export class Notebook {
  /** Why the answers could not be opened, or will not be kept. */
  problem?: string;
  private pages = this.load();

  constructor(private readonly changed: () => void) {
    watchStored(stored, () => this.reload());
  }

  private load(): Pages {
    const { value, problem } = loadStored(stored);
    this.problem = problem;
    return value ?? blankPages();
  }

  /** Takes up what another tab has written, so that the next save does not undo it. */
  private reload(): void {
    const { value } = loadStored(stored);
    if (value || this.pages.work.length > 0) this.pages = value ?? blankPages();
    this.changed();
  }

  get ownSeed(): string {
    return this.pages.ownSeed;
  }

  get name(): string {
    return this.pages.name;
  }

  get isEmpty(): boolean {
    return this.pages.work.length === 0 && !this.pages.name;
  }

  workOn(seed: string, lesson: string): Work {
    const begun = this.pages.work.find((work) => work.seed === seed && work.lesson === lesson);
    return begun ?? { seed, lesson, answers: {}, locked: [], dealt: false, found: {} };
  }

  write(work: Work): void {
    const old = this.workOn(work.seed, work.lesson);
    this.save({ work: [...this.pages.work.filter((each) => each !== old), work] });
  }

  sign(name: string): void {
    this.save({ name: name.slice(0, LONGEST_ANSWER) });
  }

  /** Forgets every student's answers, and draws a new seed for the next. */
  clear(): void {
    clearStored(stored);
    this.pages = blankPages();
    this.problem = undefined;
    this.changed();
  }

  private save(changes: Partial<Pages>): void {
    this.pages = { ...this.pages, ...changes };
    this.problem = saveStored(stored, this.pages);
    this.changed();
  }
}
