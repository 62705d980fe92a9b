// A table, with a role for each column that is read.

import { remembering } from '../../../text/remembering.ts';
import { SIDES, type Letter, LETTERS } from '../../letters.ts';
import { dealOut, type Entry, isDueACard, nextToDraw, recordCoup } from '../../audit.ts';
import { askBetween } from '../../findings.ts';
import { type Hand, joined, NO_HAND, parseHand, singly, tidyHand } from '../../hands.ts';
import { shoeMarker } from '../../headings.ts';
import { type Fault, FEWEST_IN_A_SHOE, MOST_IN_A_SHOE } from '../../recording.ts';
import { secondsOf } from '../../times.ts';
import { isMissing, isScore, isTick, plainValue } from '../../words.ts';
import { filled, type Row } from '../grid/grid.ts';
import type { Account, RowReader } from './account.ts';
import { textOf } from './lines.ts';

const OUTCOMES = ['player', 'banker', 'tie'] as const;

const SHOE_AND_COUP = /^(\w+)-(\d+)$/;

/** The 3 of "3-12". */
export function shoeInNumber(text: string): string {
  return text.includes('-') ? (SHOE_AND_COUP.exec(text)?.[1] ?? '') : '';
}

/** The 12 of "12", "12th", "#N12" and "3-12", where the shoe's number comes first. Else NaN. */
export function coupNumber(text: string): number {
  if (text.includes('-')) return parseInt(SHOE_AND_COUP.exec(text)?.[2] ?? text);
  const number = parseInt(text.length > 3 ? plainValue(text) : text);
  return isNaN(number) ? Number(/^\D{1,8}(\d+)\D{0,2}$/.exec(text)?.[1]) : number;
}

function isDigit(text: string): boolean {
  return text.length === 1 && text >= '0' && text <= '9';
}

export function tableReader(account: Account): RowReader {
  const { words, reading, log } = account;
  const { roles, names, rowHolds, rules = 'punto-banco' } = reading;
  const {
    winner: winners = [],
    shoe: [shoe] = [],
    coup: [coup] = [],
    table: [table] = [],
    time,
    dealt,
  } = roles;
  const isPlaced = (shoe ?? coup ?? table ?? time) !== undefined;
  const cards = roles['player-cards'] &&
    roles['banker-cards'] && [roles['player-cards'], roles['banker-cards']];
  const totals = roles['player-total'] &&
    roles['banker-total'] && [roles['player-total'][0], roles['banker-total'][0]];
  const value = remembering(plainValue);
  const hand = remembering((text) => parseHand(text, reading.cardStyle));
  const at = ({ cells }: Row, column = -1): string => {
    const cell = column < 0 ? '' : (cells[column] ?? '');
    return isDigit(cell) ? cell : value(cell);
  };
  let shoeValue = '';
  let shoeLabel = '';
  let previousCoup = '';
  let undealt: Hand[] = [];
  const named = names.filter(Boolean).length;
  const isNumbered = (text: string): boolean => /\d|^#[A-Z]/.test(text);

  function winnerIn(row: Row, faults: Fault[]): Letter | undefined {
    if (winners.length === 0) {
      const ticked = OUTCOMES.filter((id) =>
        roles[`${id}-mark`]?.some((column) => isTick(at(row, column), names[column])),
      );
      if (ticked.length > 1) faults.push({ code: 'several-marks' });
      return ticked.length === 1 ? LETTERS[ticked[0]] : undefined;
    }
    const cell = row.cells[winners[0]] ?? '';
    const { letters, strays } = words.cell(cell);
    if (
      letters &&
      winners.length > 1 &&
      winners.some((other) => words.cell(row.cells[other] ?? '').letters !== letters)
    ) {
      throw askBetween(winners.map((index) => ({ index, name: names[index] })));
    }
    if (letters.length === 1 && strays.every(isScore)) return letters as Letter;
    if (isMissing(value(cell))) return undefined;
    const leads = letters.length === 1 && words.isResult(cell.trim().split(/[\s(,?]/)[0]);
    faults.push({
      code: leads ? 'more-than-result' : 'not-result',
      text: cell.trim().slice(0, 200),
    });
    return leads ? (letters as Letter) : undefined;
  }

  function handIn(row: Row, columns: number[], faults: Fault[], side?: 'player' | 'banker'): Hand {
    let all = NO_HAND;
    for (const column of columns) {
      const cell = row.cells[column] ?? '';
      const some = tidyHand(cell) ?? hand(cell);
      if (some && !(side && columns.length > 2 && some.cards.length > 1)) all = joined(all, some);
      else faults.push({ code: 'bad-cards', side, text: cell.trim().slice(0, 200) });
    }
    return all;
  }

  function handsIn(row: Row, faults: Fault[]): Entry['hands'] {
    const before = faults.length;
    const hands = cards
      ? {
          player: handIn(row, cards[0], faults, 'player'),
          banker: handIn(row, cards[1], faults, 'banker'),
        }
      : dealt && dealOut(singly(handIn(row, dealt, faults)), 0, true);
    if (!hands || faults.length > before || hands.player.names + hands.banker.names === '')
      return undefined;
    for (const side of reading.zeroForNone ? SIDES : []) {
      const { cards, names } = hands[side];
      if (cards.length !== 3 || !names.endsWith(' 0')) continue;
      if (isDueACard({ player: hands.player.cards, banker: hands.banker.cards }, side)) continue;
      hands[side] = { cards: cards.slice(0, 2), names: names.slice(0, -2) };
    }
    return hands;
  }

  function totalIn(row: Row, side: number): string {
    if (totals) return at(row, totals[side]);
    return /(\d) ?[([]/.exec(at(row, cards?.[side][0]))?.[1] ?? '';
  }

  function totalsIn(row: Row, faults: Fault[]): Entry['totals'] {
    if (!totals && !reading.totalsInFront) return undefined;
    const given = [totalIn(row, 0), totalIn(row, 1)];
    if (given.every(isDigit)) return { player: Number(given[0]), banker: Number(given[1]) };
    const text = given.find((total) => !isDigit(total) && !isMissing(total));
    if (text) faults.push({ code: 'bad-total', text });
    return undefined;
  }

  /** Deals a run of cards out by the rules. Those that make no whole coup wait for the next row. */
  function dealOn(row: Row, faults: Fault[]): void {
    // A run may go on past the columns that were given roles.
    const cells = row.cells.filter(
      (_, column) => column >= names.length || dealt?.includes(column),
    );
    const texts = cells.flatMap((cell) => cell.split(/[\s,;]+/));
    const more = singly(handIn({ ...row, cells: texts }, [...texts.keys()], faults));
    if (more.length > MOST_IN_A_SHOE) startShoe();
    account.report(row.number, faults, false);
    for (undealt = undealt.concat(more); ;) {
      const hands = dealOut(undealt, 0, false);
      if (nextToDraw({ player: hands.player.cards, banker: hands.banker.cards })) return;
      undealt.splice(0, hands.player.cards.length + hands.banker.cards.length);
      recordCoup(account, row.number, { hands }, rules);
    }
  }

  function startShoe(label?: string): void {
    if (undealt.splice(0).length > 0)
      account.report(account.lastRow, [{ code: 'cards-left' }], false);
    account.startShoe(label);
  }

  /** An empty cell carries on the shoe above, as a merged cell does. */
  function followShoe(row: Row, faults: Fault[]): void {
    const now = at(row, shoe);
    const same = now === shoeValue || isMissing(now);
    // Tables number their shoes alike, so the coup's number may be all that tells two apart.
    if (shoe === undefined && rowHolds === 'shoe') startShoe();
    else if (reading.counting)
      account.numbered(
        coupNumber(row.cells[coup] ?? ''),
        shoe === undefined ? 0 : same ? FEWEST_IN_A_SHOE : Infinity,
      );
    if (same) return;
    const text = row.cells[shoe].trim();
    if (reading.labelled && !/^\d/.test(now)) return void faults.push({ code: 'bad-shoe', text });
    if (shoeValue === '') account.label = text;
    else startShoe(text);
    shoeValue = now;
    shoeLabel = text;
  }

  /** Passes over a row with no result that only opens or closes a shoe. */
  function skipsMarker(row: Row): boolean {
    const marker = row.cells
      .map((cell) => shoeMarker(value(cell)))
      .find((each) => each !== undefined);
    const opens =
      filled(row).length === 1 && at(row, shoe) !== shoeValue && /\d/.test(at(row, shoe));
    if (marker === undefined && !opens) return false;
    if (isMissing(at(row, shoe))) {
      startShoe(marker);
      log.mark(tableIn(row), marker ?? '');
    } else followShoe(row, []);
    account.skip('marker', row);
    return true;
  }

  /** A row with a result is a total only if it lacks a coup's number, or stands apart and says so. */
  function skipsTotal(row: Row): boolean {
    const label = shoe === undefined ? '' : (row.cells[shoe] ?? '');
    if (
      label.length > 8 &&
      /^\D+\d+ \D+$/.test(label) &&
      account.skipsTotal(row, value(label), false)
    )
      return true;
    const unnumbered =
      coup === undefined
        ? row.cells.length > named && filled(row).length > named
        : !isNumbered(row.cells[coup] ?? '');
    if (unnumbered) {
      // A word in place of the number may be "Total" in any language.
      return (
        account.skipsTotal(row, undefined, true) ||
        (!!reading.counting && account.skipsTotal(row, textOf(row, [coup]), true))
      );
    }
    const follows = account.lastRow < 0 || row.number === account.lastRow + 1;
    if (
      reading.counting ||
      (follows && (at(row, shoe) === shoeValue || !/^\D{3}/.test(at(row, shoe))))
    )
      return false;
    return account.skipsTotal(
      row,
      filled(row).length > 2 ? value(filled(row)[0]) : undefined,
      !!account.totals,
    );
  }

  function passesOver(row: Row, { winner, hands, totals }: Entry): boolean {
    if (hands) return false;
    if (winner ?? totals) return skipsTotal(row);
    const written = at(row, winners[0]);
    if (reading.codes?.[written] === '') {
      account.skip('told', row);
      return true;
    }
    if (/^\p{P}$/u.test(written) && isMissing(written)) account.sign(written);
    // A sheet may have a million rows that are only numbered.
    if (!row.cells.some((cell) => /\p{L}/u.test(cell)))
      return shoe !== undefined && skipsMarker(row);
    return skipsMarker(row) || account.skipsTotal(row, undefined, true);
  }

  function tableIn({ cells }: Row): string {
    return table === undefined ? '' : (cells[table] ?? '').trim();
  }

  function timeIn({ cells }: Row, columns: number[]): number {
    const text =
      columns.length === 1 ? cells[columns[0]] : columns.map((column) => cells[column]).join(' ');
    return secondsOf(text ?? '', reading.monthFirst);
  }

  function noteTieless(row: Row): void {
    if (reading.tielessColumn !== undefined)
      account.tieless = isTick(at(row, reading.tielessColumn));
  }

  function read(row: Row): void {
    const faults: Fault[] = row.openQuote ? [{ code: 'open-quote' }] : [];
    if (rowHolds !== 'coup') {
      const phrase = words.cell(row.cells[winners[0]] ?? '');
      if (!phrase.letters && passesOver(row, {})) return;
      followShoe(row, faults);
      if (rowHolds === 'cards') dealOn(row, faults);
      else
        account.phrase(
          row.number,
          phrase,
          phrase.letters || phrase.strays[0] ? faults : [{ code: 'no-result' }],
        );
      account.lastRow = row.number;
      noteTieless(row);
      if (time && phrase.letters && rowHolds === 'shoe') account.shoeTimes.push(timeIn(row, time));
      return;
    }
    const entry: Entry = {
      winner: winnerIn(row, faults),
      hands: handsIn(row, faults),
      totals: totalsIn(row, faults),
    };
    if (passesOver(row, entry)) return;
    account.lastRow = row.number;
    followShoe(row, faults);
    // Only a table with a row for each seat repeats a coup on purpose.
    if (roles.seat && at(row, coup) !== '') {
      const key = [
        shoeValue,
        at(row, coup),
        entry.winner,
        entry.hands?.player.names,
        entry.hands?.banker.names,
      ].join();
      if (key === previousCoup) return void account.seen.merged++;
      previousCoup = key;
    }
    const before = account.coups;
    const holdsSomething = faults.length > 0;
    recordCoup(account, row.number, entry, rules, faults);
    if (account.coups === before) {
      if (holdsSomething) account.stranger(at(row, winners[0]));
      return;
    }
    noteTieless(row);
    if (!isPlaced) return;
    const inNumber =
      shoe === undefined && reading.counting ? shoeInNumber(row.cells[coup] ?? '') : '';
    // Where tables are mixed, the row above may be of another table's shoe.
    const isOwn = table === undefined || at(row, shoe) === shoeValue;
    log.enter(tableIn(row), (isOwn && shoeValue) || inNumber, shoeLabel || inNumber);
    log.add(
      row.number,
      coup === undefined ? undefined : coupNumber(row.cells[coup] ?? ''),
      time && timeIn(row, time),
    );
  }

  return { read, end: startShoe };
}
