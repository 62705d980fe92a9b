import type { Outcome } from '../rules/coup.ts';
import { type Letter, OUTCOME_OF, type Side } from './letters.ts';
import { LIMITS, PastLimit } from './limits.ts';
import type { Note } from './findings.ts';

export interface RecordedShoe {
  /** What the record calls it, if anything. */
  label: string;
  /** A letter for each coup. */
  results: string;
  /** Each coup's cards, as in `7D 6S|JD 6D,,K 9|2 3`. Empty if no coup has any. */
  hands: string;
  /** Its ties were left out, as they often are on a Big Road. */
  tieless?: boolean;
}

/** Eight decks hold this many coups of four cards. */
export const MOST_IN_A_SHOE = 104;
/** A shorter run of coups is more likely a part of a shoe than a whole one. */
export const FEWEST_IN_A_SHOE = 40;

export function isShoeLength(coups: number): boolean {
  return coups >= FEWEST_IN_A_SHOE && coups <= MOST_IN_A_SHOE;
}

/** `misdealt` breaks a drawing rule, `miscalled` disagrees with the cards, `unread` is unclear. */
export type ProblemKind = 'misdealt' | 'miscalled' | 'unread';

export type Fault =
  /** As the first release stored it. */
  | { code: 'said'; kind: ProblemKind; text: string }
  | { code: 'no-result' | 'several-marks' | 'open-quote' | 'cards-left' }
  | { code: 'strays'; words: string[]; total: number }
  | { code: 'not-result' | 'more-than-result' | 'bad-total' | 'bad-shoe'; text: string }
  | { code: 'bad-cards'; side?: Side; text: string }
  | { code: 'off-the-road' | 'either-streak'; column: number }
  | { code: 'card-count'; side: Side; cards: number }
  | { code: 'after-natural'; side: Side; natural: Side; total: number }
  | { code: 'wrong-draw'; side: Side; drew: boolean; total: number; third: number }
  | { code: 'wrong-total'; side: Side; written: number; made: number }
  | {
      code: 'wrong-call';
      winner: Letter;
      player: number;
      banker: number;
      from: 'cards' | 'totals';
    };

const KINDS: Partial<Record<Fault['code'], ProblemKind>> = {
  'card-count': 'misdealt',
  'after-natural': 'misdealt',
  'wrong-draw': 'misdealt',
  'wrong-total': 'miscalled',
  'wrong-call': 'miscalled',
};

/** The kinds of these faults, each once, in order. */
export function kindsOf(faults: readonly Fault[]): ProblemKind[] {
  const kindOf = (fault: Fault): ProblemKind =>
    fault.code === 'said' ? fault.kind : (KINDS[fault.code] ?? 'unread');
  return [...new Set(faults.map(kindOf))];
}

/** All that is wrong with a row. */
export interface Problem {
  row: number;
  faults: Fault[];
  /** Whether the row gave a result all the same. */
  counted: boolean;
  /** The sheet or the file, where several are read together. */
  source?: string;
  /** For a coup entered by hand, which has no row that anybody can see. */
  place?: { shoe: number; coup: number };
}

/** The rows with a problem, those with each kind of it, and those that gave no result. */
export type ProblemCounts = Record<'rows' | ProblemKind | 'lost', number>;

/** Problems past these are counted, and not listed. */
export const MOST_PROBLEMS = 10_000;

/** Somebody's results. Strings keep a million coups small, and quick to send and to store. */
export interface Recording {
  shoes: RecordedShoe[];
  problems: Problem[];
  problemCounts: ProblemCounts;
  /** The coups whose cards were checked against the rules. */
  checked: number;
  /** How the input was understood. */
  notes: Note[];
}

/** A recording, and what to call it: a file's name, or how it was entered. */
export interface Named {
  name: string;
  recording: Recording;
}

/** Several recordings as one. */
export function pooled(all: readonly Recording[]): Recording {
  const { problemCounts } = new Recorder();
  for (const key of Object.keys(problemCounts) as (keyof ProblemCounts)[]) {
    for (const each of all) problemCounts[key] += each.problemCounts[key];
  }
  return {
    shoes: all.flatMap(({ shoes }) => shoes),
    problems: all.flatMap(({ problems }) => problems).slice(0, MOST_PROBLEMS),
    problemCounts,
    checked: all.reduce((sum, { checked }) => sum + checked, 0),
    notes: all.flatMap(({ notes }) => notes),
  };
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

/** Each coup's part of `hands`, which is empty where it has no cards. */
export function handsByCoup({ results, hands }: RecordedShoe): string[] {
  return hands ? hands.split(',') : Array<string>(results.length).fill('');
}

export function shoeOf(label: string, results: string, hands: readonly string[]): RecordedShoe {
  return { label, results, hands: hands.some(Boolean) ? hands.join(',') : '' };
}

/** Several shoes as one, under the first one's label. */
export function joinedShoe(shoes: readonly RecordedShoe[]): RecordedShoe {
  const hands = shoes.some((shoe) => shoe.hands) ? shoes.flatMap(handsByCoup) : [];
  const results = shoes.map((shoe) => shoe.results).join('');
  return { ...shoes[0], ...shoeOf(shoes[0].label, results, hands) };
}

export function reversedShoe(shoe: RecordedShoe): RecordedShoe {
  const results = [...shoe.results].reverse().join('');
  return { ...shoe, results, hands: shoe.hands.split(',').reverse().join(',') };
}

/** Gathers a recording, coup by coup. */
export class Recorder {
  coups = 0;
  checked = 0;
  /** The name of the shoe being gathered. */
  label = '';
  /** Whether that shoe is said to leave out its ties. */
  tieless = false;
  readonly problems: Problem[] = [];
  readonly problemCounts = { rows: 0, misdealt: 0, miscalled: 0, unread: 0, lost: 0 };
  private readonly shoes: RecordedShoe[] = [];
  private results: string[] = [];
  private hands: string[] = [];

  /** A shoe with no coups leaves no trace. */
  startShoe(label = ''): void {
    if (this.results.length > 0) {
      // Coups with no cards leave holes in `hands`, which are joined as empty texts.
      if (this.hands.length > 0) this.hands.length = this.results.length;
      const shoe = shoeOf(this.label, this.results.join(''), this.hands);
      this.shoes.push(this.tieless ? { ...shoe, tieless: true } : shoe);
    }
    this.label = label;
    this.results = [];
    this.hands = [];
  }

  /** One coup with its hands, or several without. */
  add(letters: string, hands = ''): void {
    this.coups += letters.length;
    if (this.coups > LIMITS.coups) throw new PastLimit('coups');
    if (hands) this.hands[this.results.length] = hands;
    this.results.push(letters);
  }

  /** How often a result has come in the shoe being gathered. */
  timesOf(letter: string): number {
    return this.results.join('').split(letter).length - 1;
  }

  report(row: number, faults: Fault[], counted: boolean): void {
    if (faults.length === 0) return;
    if (++this.problemCounts.rows <= MOST_PROBLEMS) this.problems.push({ row, faults, counted });
    if (!counted) this.problemCounts.lost++;
    for (const kind of kindsOf(faults)) this.problemCounts[kind]++;
  }

  finish(notes: Note[]): Recording {
    this.startShoe();
    const { shoes, problems, problemCounts, checked } = this;
    problems.sort((a, b) => a.row - b.row);
    return { shoes, problems, problemCounts, checked, notes };
  }
}

/** Several records as one, whose problems say which record they are in. */
export function pooledRecords(records: readonly Named[]): Recording {
  if (records.length === 1) return records[0].recording;
  return pooled(
    records.map(({ name, recording }) => ({
      ...recording,
      problems: recording.problems.map((each) => ({
        ...each,
        source: [name, each.source ?? []].flat().join(', '),
      })),
    })),
  );
}
