// The rules of a coup, in words.

import { i18n } from '../text/i18n.ts';
import { paragraph } from '../text/punctuation.ts';
import { type Card, valueOf } from './cards.ts';
import { type Coup, isNatural, OUTCOME_NAMES, outcomeOf, totalOf } from './coup.ts';
import { STOOD } from './drawing.ts';

/** A cell of the drawing table. Banker's also depends on Player's third card, or `STOOD`. */
export type DrawingCell =
  { hand: 'player'; total: number } | { hand: 'banker'; total: number; third: number };

/** A rule that applied in a coup, with its cell where it comes from the drawing table. */
export interface Ruling {
  sentence: string;
  cell?: DrawingCell;
}

export function playerRuling(total: number, draws: boolean): Ruling {
  return {
    sentence: draws
      ? i18n._('Player has {total}, and draws on {total}.', { total })
      : i18n._('Player has {total}, and stands on {total}.', { total }),
    cell: { hand: 'player', total },
  };
}

function bankerSentence(total: number, third: number, draws: boolean): string {
  const values = { total, third };
  if (third === STOOD) {
    return draws
      ? i18n._('Banker has {total}, and draws on {total} when Player has stood.', values)
      : i18n._('Banker has {total}, and stands on {total} when Player has stood.', values);
  }
  return draws
    ? i18n._('Banker has {total}, and draws on {total} against a third card worth {third}.', values)
    : i18n._(
        'Banker has {total}, and stands on {total} against a third card worth {third}.',
        values,
      );
}

export function bankerRuling(total: number, third: number, draws: boolean): Ruling {
  return { sentence: bankerSentence(total, third, draws), cell: { hand: 'banker', total, third } };
}

/** Why nobody draws, given the two hands' totals. */
export function naturalInWords(player: number, banker: number): string {
  if (isNatural(player) && isNatural(banker)) {
    return i18n._('Both hands have a natural (8 or 9 on two cards), so nobody draws.');
  }
  return i18n._('{hand} has a natural {total} (8 or 9 on two cards), so nobody draws.', {
    hand: OUTCOME_NAMES[outcomeOf(player, banker)],
    total: Math.max(player, banker),
  });
}

/** The cells that decided a coup, Player's first. After a natural there are none. */
export function cellsOf({ player, banker }: Coup): DrawingCell[] {
  const totals = [player, banker].map((hand) => totalOf(hand.slice(0, 2)));
  if (totals.some(isNatural)) return [];
  return [
    { hand: 'player', total: totals[0] },
    { hand: 'banker', total: totals[1], third: player.length > 2 ? valueOf(player[2]) : STOOD },
  ];
}

/** Why each hand drew or stood, in order. */
export function rulingsOf(coup: Coup): Ruling[] {
  const rulings = cellsOf(coup).map((cell) => {
    const draws = coup[cell.hand].length > 2;
    return cell.hand === 'player'
      ? playerRuling(cell.total, draws)
      : bankerRuling(cell.total, cell.third, draws);
  });
  if (rulings.length > 0) return rulings;
  return [{ sentence: naturalInWords(totalOf(coup.player), totalOf(coup.banker)) }];
}

/** The result as it is called, such as "Banker wins, 7 to 4." */
export function resultInWords(coup: Coup): string {
  const player = totalOf(coup.player);
  const banker = totalOf(coup.banker);
  if (player === banker) return i18n._('A tie, {total} each.', { total: player });
  return i18n._('{hand} wins, {high} to {low}.', {
    hand: OUTCOME_NAMES[outcomeOf(player, banker)],
    high: Math.max(player, banker),
    low: Math.min(player, banker),
  });
}

function addition(hand: readonly Card[]): { text: string; carries: boolean } {
  const values = hand.map(valueOf);
  const sum = values.reduce((a, b) => a + b, 0);
  return { text: `${values.join(' + ')} = ${sum}`, carries: sum !== totalOf(hand) };
}

/** How a hand adds up, in signs alone: "2 + 0 = 2", or "5 + 7 = 12 → 2". */
export function sumText(hand: readonly Card[]): string {
  const { text, carries } = addition(hand);
  return carries ? `${text} → ${totalOf(hand)}` : text;
}

/** How a hand adds up, with whichever rules of counting it needs. */
export function sumInWords(hand: readonly Card[]): string {
  const { text: sum, carries } = addition(hand);
  const values = hand.map(valueOf);
  return paragraph(
    carries
      ? i18n._('{sum}, and only the last digit counts: {total}.', { sum, total: totalOf(hand) })
      : i18n._('The sum is {sum}.', { sum }),
    values.includes(0) && i18n._('Tens, jacks, queens and kings count 0.'),
    values.includes(1) && i18n._('An ace counts 1.'),
  );
}
