// Reads a table, a coup to a row, once its layout is known.

import { OUTCOME_NAMES } from '../../rules/coup.ts';
import { count, counted } from '../../text/numbers.ts';
import { quote } from '../../text/quote.ts';
import { type Entry, isDueACard, recordCoup, type Rules, type Side, SIDES } from '../audit.ts';
import { type Hand, NO_HAND, parseHand } from '../hands.ts';
import { type Fault, type Letter, Recorder, type Recording } from '../recording.ts';
import { isMissing, plainValue, remembering, type Vocabulary } from '../words.ts';
import { type CardColumns, type Column, isTick } from './columns.ts';
import { describeLayout } from './describe.ts';
import { shoeMarker } from './headings.ts';
import type { Layout } from './layout.ts';
import { recordPhrase } from './lines.ts';
import { type Grid, mostly, type Row, Skipped } from './source.ts';
import { askBetween, holdsShoes } from './winner.ts';

/** What may stand beside a result without putting it in doubt, as in "Banker, natural 8 to 5". */
const SCORE = /^(\d|to|with|natural|hand|the|a|is|it|s|game)$/;

function joined(first: Hand, second: Hand): Hand {
  if (first.cards.length === 0) return second;
  const names = `${first.names} ${second.names}`.trim();
  return { cards: [...first.cards, ...second.cards], names };
}

function dropUndueZeros(hands: Record<Side, Hand>): void {
  for (const side of SIDES) {
    const coup = { player: hands.player.cards, banker: hands.banker.cards };
    const { cards, names } = hands[side];
    if (cards.length !== 3 || !names.endsWith(' 0') || isDueACard(coup, side)) continue;
    hands[side] = { cards: cards.slice(0, 2), names: names.slice(0, -2) };
  }
}

class TableReader {
  private readonly recorder = new Recorder();
  private readonly above = new Skipped('Taken as a title, above the results');
  private readonly repeated = new Skipped('The header again');
  private readonly value = remembering(plainValue);
  private readonly hand = remembering((text) => parseHand(text, this.layout.cards?.style));
  private readonly shoe?: Column;
  private readonly coup?: Column;
  private readonly numbersShoes: boolean;
  private readonly shoeToARow: boolean;
  private readonly firstRow: number;
  private shoeValue = '';
  private previousCoup = '';
  private merged = 0;

  constructor(
    private readonly layout: Layout,
    private readonly words: Vocabulary,
    private readonly rules: Rules,
  ) {
    const { columns, winners } = layout;
    const headed = (role: string): Column | undefined =>
      columns.find((column) => column.heading.role === role && !winners.includes(column));
    this.shoe = headed('shoe');
    this.numbersShoes = mostly(this.shoe?.values ?? [], (value) => /^\d+$/.test(value), 0.75);
    // Only a table with a row for each seat repeats a coup on purpose.
    this.coup = headed('seat') && headed('coup');
    this.shoeToARow = winners.length > 0 && holdsShoes(winners[0], words);
    this.firstRow = columns[0].rows.at(0)?.number ?? Infinity;
  }

  read(row: Row): void {
    const { header } = this.layout;
    if (row.number === header?.number) return;
    if (row.number < this.firstRow) return this.above.add(row);
    if (header?.cells.every((name, index) => this.at(row, { index }) === this.value(name))) {
      return this.repeated.add(row);
    }
    const faults: Fault[] = row.damage ? [{ kind: 'unread', message: row.damage }] : [];
    if (this.startsShoe(row, faults)) return;
    if (this.shoeToARow) {
      const phrase = this.words.cell(row.cells[this.layout.winners[0].index] ?? '');
      return recordPhrase(this.recorder, row.number, phrase, faults);
    }
    const entry: Entry = {
      winner: this.winnerIn(row, faults),
      hands: this.layout.cards && this.handsIn(row, this.layout.cards, faults),
      totals: this.totalsIn(row, faults),
    };
    if (this.repeatsCoup(row, entry)) this.merged++;
    else recordCoup(this.recorder, row.number, entry, this.rules, faults);
  }

  finish(): Recording {
    const { recorder, layout, merged } = this;
    const bare = layout.cards ? recorder.coups - recorder.checked : 0;
    return recorder.finish([
      ...describeLayout(layout, this.shoe, this.shoeToARow),
      ...this.above.notes,
      ...this.repeated.notes,
      ...(merged > 0 ? [`${counted(merged, 'row')} repeated a coup for another seat or bet.`] : []),
      ...(bare > 0 ? [`Coups with no cards to check: ${count(bare)}.`] : []),
    ]);
  }

  private at({ cells }: Row, { index }: Pick<Column, 'index'>): string {
    return this.value(cells[index] ?? '');
  }

  /** Moves on to the row's shoe, and says whether that is all that the row does. */
  private startsShoe(row: Row, faults: Fault[]): boolean {
    const { recorder, shoe } = this;
    const alone = row.cells.every((cell, index) => index === 0 || cell.trim() === '');
    const marker = alone ? shoeMarker(this.value(row.cells[0])) : undefined;
    const value = shoe ? this.at(row, shoe) : '';
    if (marker !== undefined || (this.shoeToARow && !shoe)) recorder.startShoe(marker);
    // An empty cell carries on the shoe above, as a merged cell does.
    else if (shoe && value !== this.shoeValue && !isMissing(value)) {
      const label = row.cells[shoe.index].trim();
      if (this.numbersShoes && !/^\d/.test(value)) {
        faults.push({ kind: 'unread', message: `${quote(label)} is not the number of a shoe` });
        return false;
      }
      if (this.shoeValue === '') recorder.label = label;
      else recorder.startShoe(label);
      this.shoeValue = value;
    }
    return marker !== undefined;
  }

  private repeatsCoup(row: Row, { winner, hands }: Entry): boolean {
    if (!this.coup || this.at(row, this.coup) === '') return false;
    const parts = [this.shoeValue, this.at(row, this.coup), winner];
    const key = [...parts, hands?.player.names, hands?.banker.names].join();
    const same = key === this.previousCoup;
    this.previousCoup = key;
    return same;
  }

  private winnerIn(row: Row, faults: Fault[]): Letter | undefined {
    const { winners, ticks } = this.layout;
    if (winners.length === 0) {
      const ticked = ticks?.filter(([, column]) => isTick(this.at(row, column))) ?? [];
      if (ticked.length > 1) faults.push({ kind: 'unread', message: 'Several results are marked' });
      return ticked.length === 1 ? ticked[0][0] : undefined;
    }
    const cell = row.cells[winners[0].index] ?? '';
    const { letters, strays } = this.words.cell(cell);
    for (let other = 1; other < winners.length; other++) {
      const theirs = this.words.cell(row.cells[winners[other].index] ?? '').letters;
      if (theirs !== letters) throw askBetween(winners);
    }
    if (letters.length === 1 && strays.every((stray) => SCORE.test(stray)))
      return letters as Letter;
    if (isMissing(this.value(cell))) return undefined;
    const leads = letters.length === 1 && this.words.isResult(cell.trim().split(/[\s(,?]/)[0]);
    const doubt = leads ? 'holds more than a result' : 'is not Banker, Player or Tie';
    faults.push({ kind: 'unread', message: `${quote(cell.trim())} ${doubt}` });
    return leads ? (letters as Letter) : undefined;
  }

  private handsIn(row: Row, columns: CardColumns, faults: Fault[]): Entry['hands'] {
    const hands = { player: NO_HAND, banker: NO_HAND };
    const before = faults.length;
    for (const side of SIDES) {
      for (const { index } of columns[side]) {
        const cell = row.cells[index] ?? '';
        const hand = this.hand(cell);
        const crowded = columns[side].length > 2 && (hand?.cards.length ?? 0) > 1;
        if (hand && !crowded) hands[side] = joined(hands[side], hand);
        else {
          const message = `${OUTCOME_NAMES[side]}’s cards cannot be read from ${quote(cell.trim())}`;
          faults.push({ kind: 'unread', message });
        }
      }
    }
    if (faults.length > before || SIDES.every((side) => hands[side].names === '')) return undefined;
    if (columns.zeroForNone) dropUndueZeros(hands);
    return hands;
  }

  private totalsIn(row: Row, faults: Fault[]): Entry['totals'] {
    const { totals } = this.layout;
    if (!totals) return undefined;
    const [player, banker] = [this.at(row, totals.player), this.at(row, totals.banker)];
    if (/^\d$/.test(player) && /^\d$/.test(banker)) {
      return { player: Number(player), banker: Number(banker) };
    }
    const odd = [player, banker].find((total) => !/^\d$/.test(total) && !isMissing(total));
    if (odd) faults.push({ kind: 'unread', message: `${quote(odd)} is not a total from 0 to 9` });
    return undefined;
  }
}

export function readTable(grid: Grid, layout: Layout, words: Vocabulary, rules: Rules): Recording {
  const reader = new TableReader(layout, words, rules);
  grid.each((row) => reader.read(row));
  return reader.finish();
}

/** A table with a column for each shoe. */
export function readShoeColumns(grid: Grid, columns: Column[], words: Vocabulary): Recording {
  const recorder = new Recorder();
  const above = new Skipped('Taken as a title or header, above the results');
  const first = columns[0].rows.at(0)?.number ?? Infinity;
  for (const column of columns) {
    recorder.startShoe(column.name);
    grid.each((row) => {
      const cell = row.cells[column.index] ?? '';
      if (row.number >= first) {
        if (!isMissing(plainValue(cell))) recordPhrase(recorder, row.number, words.cell(cell));
      } else if (column === columns[0]) above.add(row);
    });
  }
  recorder.problems.sort((a, b) => a.row - b.row);
  return recorder.finish(['Each column headed as a shoe is one, read downwards.', ...above.notes]);
}
