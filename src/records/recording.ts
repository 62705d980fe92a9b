import type { Outcome } from '../rules/coup.ts';
import { count } from '../text/numbers.ts';

export type Letter = 'B' | 'P' | 'T';
export const LETTERS: Record<Outcome, Letter> = { banker: 'B', player: 'P', tie: 'T' };
export const OUTCOME_OF: Record<string, Outcome> = { B: 'banker', P: 'player', T: 'tie' };

export const MOST_BYTES = 150_000_000;
export const MOST_COUPS = 5_000_000;

export interface RecordedShoe {
  /** What the record calls it, if anything. */
  label: string;
  /** A letter for each coup. */
  results: string;
  /** Each coup's cards, as in `7D 6S|JD 6D,,K 9|2 3`. Empty if no coup has any. */
  hands: string;
}

/** `misdealt` breaks a drawing rule, `miscalled` disagrees with the cards, `unread` is unclear. */
export type ProblemKind = 'misdealt' | 'miscalled' | 'unread';

export interface Fault {
  kind: ProblemKind;
  message: string;
}

export interface Problem extends Fault {
  row: number;
  /** Whether the row gave a result all the same. */
  counted: boolean;
}

/** Somebody's results. Strings keep a million coups small, and quick to send and to store. */
export interface Recording {
  shoes: RecordedShoe[];
  problems: Problem[];
  /** The coups whose cards were checked against the rules. */
  checked: number;
  /** How the input was understood, a sentence at a time. */
  notes: string[];
}

/** Input that cannot be read at all. The message says why. */
export class Unreadable extends Error {}

export function tooLarge(what: string): string {
  return `${what} is over the limit of ${MOST_BYTES / 1e6} MB. Split it into smaller files.`;
}

export function tooMany(what: string): Unreadable {
  return new Unreadable(`It has more than ${count(MOST_COUPS)} ${what}, which is the limit.`);
}

export function coupsIn(shoes: readonly RecordedShoe[]): number {
  return shoes.reduce((sum, shoe) => sum + shoe.results.length, 0);
}

export function outcomesOf(letters: string): Outcome[] {
  return Array.from(letters, (letter) => OUTCOME_OF[letter]);
}

/** The names of each coup's cards: Player's, then Banker's. Both are empty where none were given. */
export function handsIn({ results, hands }: RecordedShoe): [string, string][] {
  const coups = hands.split(',');
  return Array.from(results, (_, index) => {
    const [player = '', banker = ''] = coups.at(index)?.split('|') ?? [];
    return [player, banker];
  });
}

/** Gathers a recording, coup by coup. */
export class Recorder {
  coups = 0;
  checked = 0;
  /** The name of the shoe being gathered. */
  label = '';
  readonly problems: Problem[] = [];
  private readonly shoes: RecordedShoe[] = [];
  private results: string[] = [];
  private hands: string[] = [];

  /** A shoe with no coups leaves no trace. */
  startShoe(label = ''): void {
    if (this.results.length > 0) {
      const hands = this.hands.some(Boolean) ? this.hands.join(',') : '';
      this.shoes.push({ label: this.label, results: this.results.join(''), hands });
    }
    this.label = label;
    this.results = [];
    this.hands = [];
  }

  /** One coup with its hands, or several without. */
  add(letters: string, hands = ''): void {
    this.coups += letters.length;
    if (this.coups > MOST_COUPS) throw tooMany('coups');
    this.results.push(letters);
    this.hands.push(hands);
  }

  /** All that is wrong with a row is one problem, of the first fault's kind. */
  report(row: number, faults: readonly Fault[], counted: boolean): void {
    if (faults.length === 0) return;
    const message = faults.map((fault) => fault.message).join('. ');
    this.problems.push({ row, message, kind: faults[0].kind, counted });
  }

  finish(notes: string[]): Recording {
    this.startShoe();
    return { shoes: this.shoes, problems: this.problems, checked: this.checked, notes };
  }
}
