// What a problem is, and how one is made from a seed.

import { type Blank, blanksOf, type Diagram } from '../questions/diagram.ts';
import type { Task, Written } from '../questions/task.ts';
import { keyOf, randomFor } from '../reference/random.ts';
import { i18n } from '../text/i18n.ts';
import { paragraph } from '../text/punctuation.ts';
import { fitsIn, toFigures } from './figures.ts';
import { Picker } from './picker.ts';
import { VERSION } from './stored.ts';
import type { Trial } from './trial.ts';

/** The chance of each value, with those of an event lit. */
export interface Bars {
  kind: 'bars';
  along: string;
  bars: readonly { value: number; chance: number; lit: boolean }[];
}

export type Picture = Diagram | Bars;

/** What a problem offers once it is answered. */
export interface Afterwards {
  picture?(this: void): Picture | undefined;
  trials?: readonly Trial[];
  /** Settings of the Samples view that open the same experiment, by their names in a link. */
  samples?: Readonly<Record<string, string | number>>;
}

export type Problem = (Task | Written) & Afterwards;

type Unnamed<Q> = Q extends unknown ? Omit<Q, 'id'> : never;
export type Draft = Unnamed<Task | Written> & Afterwards;

export interface ProblemKind {
  /** Answers are stored under this. It has no full stop. */
  id: string;
  /** The skill that it practises. */
  title: string;
  /** Undefined if the numbers that were picked do not suit the story. Others are then picked. */
  make(pick: Picker): Draft | undefined;
}

const MOST_PICKS = 200;
/** An answer is marked to no fewer figures than this. */
const FEWEST_FIGURES = 2;
const ASKED_FIGURES = 3;

/** A key or a mistake is a plain number or a fraction. */
function valueOf(text: string): number {
  const [top, bottom = 1] = text.split('/').map(Number);
  return top / bottom;
}

function numbersIn(draft: Draft): Blank[] {
  if (draft.kind === 'blanks') return blanksOf(draft.diagram).map(({ slot }) => slot);
  return draft.kind === 'number' ? [draft] : [];
}

/** Whether a known mistake, once rounded, would pass for the right answer. */
function hidesAMistake({ key, mistakes = [] }: Blank): boolean {
  const rounded = (text: string): number => toFigures(valueOf(text), FEWEST_FIGURES);
  const right = rounded(key);
  return mistakes.some(({ answer }) => rounded(answer) === right);
}

function howToRound(numbers: readonly Blank[]): string | undefined {
  // A question with a tolerance of its own says how to round.
  const long = numbers.filter(
    ({ key, whole, within }) => !whole && !within && !fitsIn(ASKED_FIGURES, valueOf(key)),
  );
  if (long.length === 0) return undefined;
  return long.every(({ key }) => key.includes('/'))
    ? i18n._('Give a fraction, or round to 3 significant figures.')
    : i18n._('You may round to 3 significant figures, but only at the end.');
}

/** Each use has numbers of its own, so that practice does not give a test away. */
export type Use = 'practice' | 'test' | 'worksheet' | 'printed test';

export interface Occasion {
  use: Use;
  lesson: string;
  seed: string;
  /** How many times the student has asked for another like it. */
  round?: number;
}

const streams = new Map<string, number>();

/** Each kind takes its numbers from a part of the seed's randomness that no other uses. */
function streamOf(name: string): number {
  const stream = streams.get(name) ?? keyOf(name)[0];
  streams.set(name, stream);
  return stream;
}

/** A released version's problems never change: the teacher's machine makes them again to mark them. */
export function problemOf(kind: ProblemKind, occasion: Occasion, id = kind.id): Problem {
  const { use, lesson, seed, round = 0 } = occasion;
  const stream = streamOf(`${VERSION} ${use} ${lesson} ${kind.id}`);
  const pick = new Picker(randomFor(keyOf(seed), stream, round, 'choices'));
  for (let picks = 0; picks < MOST_PICKS; picks++) {
    const draft = kind.make(pick);
    const numbers = draft ? numbersIn(draft) : [];
    if (!draft || numbers.some(hidesAMistake)) continue;
    return { ...draft, id, ask: paragraph(draft.ask, howToRound(numbers)) };
  }
  throw new RangeError(`No numbers suit the problem ${lesson}/${kind.id}`);
}
