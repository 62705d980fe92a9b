// What a lesson, a problem or a teacher can ask. An answer of any kind is a string, in no language.

import type { Refusal } from '../settings/setting.ts';
import type { Diagram, GridDiagram, Range } from './diagram.ts';

interface Asking {
  /** Answers are stored under this, and under a choice's key: neither may ever change. */
  id: string;
  ask: string;
  /** What must be read first, for the question to make sense. */
  story?: string;
  /** The table or diagram that the story speaks of. It has no blanks. */
  shows?: Diagram;
}

/** Each kind of question, with what it needs. Add a kind here, and the compiler asks for the rest. */
export interface Kinds {
  choice: {
    /** A code gives a choice by its place, so released options keep their order for good. */
    options: Readonly<Record<string, string>>;
    /** Whether the order means nothing, so that each seed is shown one of its own. */
    shuffled?: boolean;
  };
  /** Its answer is plain English: `1000`, `0.107`, `10.7%` or `3/28`. */
  number: Range;
  /** Made-up results, as the letters B and P. */
  sequence: object;
  text: object;
  /** Banker's, Player's and Tie's counts, with commas between. */
  tally: object;
  /** Its answer is a number for each blank, with semicolons between. */
  blanks: { diagram: Diagram };
  /** Its answer is the numbers of the marked cells, rising, with commas between. */
  cells: { grid: GridDiagram };
}

export type Kind = keyof Kinds;
export type Question<K extends Kind = Kind> = { [P in K]: Asking & { kind: P } & Kinds[P] }[K];

/** By question. They are kept as typed until they are locked, and tidy from then on. */
export type Answers = Readonly<Record<string, string | undefined>>;

/** Who wrote some text: a person in the page's language, or this program, in English. */
export type Source = 'typed' | 'stored';

/** Many answers, ready to draw. */
export type Spread =
  | { as: 'options'; options: Readonly<Record<string, string>> }
  | { as: 'numbers'; quantity: string; valueOf(this: void, answer: string): number }
  | { as: 'list' };

/** All that one kind of question does. Every answer but `read`'s text is a tidy one. */
export interface Rules<K extends Kind> {
  /** The tidy answer, or a sentence on why there is none. */
  read(question: Question<K>, text: string, source: Source): string | Refusal;
  inWords(question: Question<K>, answer: string): string;
  /** Whether an answer must be locked before it counts. Writing counts as it stands. */
  locks: boolean;
  /** Absent where only a person can judge. */
  agrees?(question: Question<K>, answer: string, key: string): boolean;
  /** Which part of a wrong answer to look at again. */
  nudge?(question: Question<K>, answer: string, key: string): string;
  /** The answer as a whole number, for a code to read out. Absent where only a sheet has room. */
  code?: {
    pack(question: Question<K>, answer: string): bigint | undefined;
    unpack(question: Question<K>, packed: bigint): string | undefined;
  };
  /** For a spreadsheet. */
  cell(question: Question<K>, answer: string): string | number;
  spread(question: Question<K>): Spread;
}
