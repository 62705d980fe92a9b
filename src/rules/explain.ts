import { valueOf } from './cards.ts';
import { type Coup, isNatural, OUTCOME_NAMES, totalOf, winnerOf } from './coup.ts';
import { STOOD } from './drawing.ts';

/** A cell of the drawing table. Banker's also depends on Player's third card, or `STOOD`. */
export type DrawingCell =
  { hand: 'player'; total: number } | { hand: 'banker'; total: number; third: number };

/** A rule that applied in a coup, with its cell where it comes from the drawing table. */
export interface Ruling {
  sentence: string;
  cell?: DrawingCell;
}

function verb(draws: boolean): string {
  return draws ? 'draws' : 'stands';
}

export function playerRuling(total: number, draws: boolean): Ruling {
  return {
    sentence: `Player has ${total}, and ${verb(draws)} on ${total}.`,
    cell: { hand: 'player', total },
  };
}

export function bankerRuling(total: number, third: number, draws: boolean): Ruling {
  const when = third === STOOD ? 'when Player has stood' : `against a third card worth ${third}`;
  return {
    sentence: `Banker has ${total}, and ${verb(draws)} on ${total} ${when}.`,
    cell: { hand: 'banker', total, third },
  };
}

function naturalRuling(player: number, banker: number): Ruling {
  let who = isNatural(player) ? `Player has a natural ${player}` : `Banker has a natural ${banker}`;
  if (isNatural(player) && isNatural(banker)) who = 'Both hands have a natural';
  return { sentence: `${who} (8 or 9 on two cards), so nobody draws.` };
}

/** Why each hand drew or stood, in order. */
export function rulingsOf({ player, banker }: Coup): Ruling[] {
  const playerTotal = totalOf(player.slice(0, 2));
  const bankerTotal = totalOf(banker.slice(0, 2));
  if (isNatural(playerTotal) || isNatural(bankerTotal)) {
    return [naturalRuling(playerTotal, bankerTotal)];
  }
  const third = player.length > 2 ? valueOf(player[2]) : STOOD;
  return [
    playerRuling(playerTotal, player.length > 2),
    bankerRuling(bankerTotal, third, banker.length > 2),
  ];
}

/** The result as it is called, such as "Banker wins, 7 to 4." */
export function resultInWords(coup: Coup): string {
  const totals = [totalOf(coup.player), totalOf(coup.banker)];
  const winner = winnerOf(coup);
  if (winner === 'tie') return `A tie, ${totals[0]} each.`;
  return `${OUTCOME_NAMES[winner]} wins, ${Math.max(...totals)} to ${Math.min(...totals)}.`;
}
