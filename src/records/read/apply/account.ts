import { remembering } from '../../../text/remembering.ts';
import { type Counts, type Note, type Skip } from '../../findings.ts';
import { tallyOf } from '../../headings.ts';
import { type Fault, Recorder } from '../../recording.ts';
import { isBetResult, isScore, type Phrase, plain, Vocabulary } from '../../words.ts';
import { filled, type Row } from '../grid/grid.ts';
import type { Reading } from '../reading.ts';
import { LogKeeper, restarts } from './log.ts';

export interface RowReader {
  read(row: Row): void;
  end?(): void;
}

export const MOST_NAMED = 20;
const MOST_STRANGERS = 1000;
/** A key names each result twice, as in "B Banker, P Player, T Tie". */
const MOST_IN_A_TITLE = 6;
/** Only in so short a record can a total be small enough to pass for a score. */
const FEW_COUPS = 40;

/** A row as a note shows it. */
export function quoted(row: Row): { number: number; text: string } {
  return { number: row.number, text: filled(row).join(', ').slice(0, 200) };
}

/** What a reading made of every row: results, rows passed over for a reason, and the unexplained. */
export class Account extends Recorder {
  readonly words: Vocabulary;
  /** Rows and words that hold something, and gave no result. */
  unexplained = 0;
  /** How often each unknown word stood where a result should. */
  readonly strangers = new Map<string, number>();
  /** What the lines of totals add up to. */
  totals?: Counts;
  readonly skipped = new Map<Skip, Extract<Note, { code: 'skipped' }>>();
  readonly seen = { headed: 0, several: 0, labels: 0, restarts: 0, merged: 0, strokes: 0 };
  readonly log = new LogKeeper();
  /** When each shoe was dealt, where a row holds a whole shoe and its date. */
  readonly shoeTimes: number[] = [];
  /** How many coups came before each empty row, title, heading or line of totals. */
  readonly breaks = new Set<number>();
  /** How often each sign with no meaning stood in place of a result, or beside one on a road. */
  readonly signs = new Map<string, number>();
  /** The first and last rows that were passed over though they are full of results. */
  leftOver?: [first: number, last: number];
  /** The last row that was neither passed over nor a total. */
  lastRow = -1;
  private lastNumber = NaN;
  /** In 3, 2, 1 nothing starts again. */
  private isFalling = false;
  private readonly tally = remembering((text) => tallyOf(text, this.words) ?? null);

  constructor(readonly reading: Reading) {
    super();
    this.words = new Vocabulary(reading.codes ?? {});
  }

  skip(why: Skip, row: Row): void {
    const note = this.skipped.get(why) ?? { code: 'skipped', why, rows: [], total: 0 };
    this.skipped.set(why, note);
    this.breaks.add(this.coups);
    if (why === 'above') {
      const { letters, strays } = this.words.phrase(plain(row.cells.join(' ')));
      if (letters.length > MOST_IN_A_TITLE + 2 * strays.length)
        this.leftOver = [this.leftOver?.[0] ?? row.number, row.number];
    }
    note.total++;
    if (note.total <= MOST_NAMED) note.rows.push(quoted(row));
  }

  /** Passes over a line of totals. "Banker 8" is one only if it stands apart, or is the true count. */
  skipsTotal(
    row: Row,
    text = plain(filled(row).join(' ')),
    apart = row.number > this.lastRow + 1,
  ): boolean {
    const tally = this.tally(text);
    const [letter = '', times] = Object.entries(tally?.counts ?? {})[0] ?? [];
    const addsUp = (): boolean => this.coups < FEW_COUPS && this.timesOf(letter) === times;
    if (!tally || !(tally.certain || apart || addsUp())) return false;
    if (this.reading.scores && !tally.titled && Object.keys(tally.counts).length === 1)
      return false;
    const { B = 0, P = 0, T = 0 } = tally.counts;
    const sum = this.totals ?? { B: 0, P: 0, T: 0 };
    if (B + P + T !== 0) this.totals = { B: sum.B + B, P: sum.P + P, T: sum.T + T };
    this.skip('total', row);
    return true;
  }

  sign(text: string): void {
    this.signs.set(text, (this.signs.get(text) ?? 0) + 1);
  }

  stranger(word: string): void {
    this.unexplained++;
    const times = this.strangers.get(word) ?? 0;
    if (times > 0 || this.strangers.size < MOST_STRANGERS) this.strangers.set(word, times + 1);
  }

  /** Starts a shoe where the coup's number starts again, after at least `least`. */
  numbered(number: number, least = 0): void {
    const countsDown = this.isFalling && number === this.lastNumber - 1;
    this.isFalling = number === this.lastNumber - 1;
    if (!countsDown && restarts(this.lastNumber, number, least)) {
      this.seen.restarts++;
      this.startShoe(least > 0 ? this.label : '');
    } else if (!this.isFalling && number < this.lastNumber) this.breaks.add(this.coups);
    if (!isNaN(number)) this.lastNumber = number;
  }

  phrase(row: number, { letters, strays }: Phrase, given?: Fault[]): void {
    if (letters) this.add(letters);
    if (strays.length === 0 && !given) return;
    const faults = given ?? [];
    if (strays.length > 0 && !(letters.length === 1 && strays.every(isScore))) {
      faults.push({
        code: 'strays',
        words: strays.slice(0, MOST_NAMED).map((word) => word.slice(0, 200)),
        total: strays.length,
      });
      // A row's own number is no mystery, and a remark beside one result puts nothing in doubt.
      for (const word of strays)
        if (letters.length === 1 ? isBetResult(word) : letters || !/^\d+$/.test(word))
          this.stranger(word);
    }
    this.report(row, faults, letters !== '');
  }
}
