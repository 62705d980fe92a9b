// Was a coup dealt by the rules, and called as its cards say?

import { valueOf } from '../rules/cards.ts';
import { type Coup, isNatural, outcomeOf, totalOf } from '../rules/coup.ts';
import { PUNTO_BANCO, STOOD } from '../rules/drawing.ts';
import { type Hand, joined, NO_HAND } from './hands.ts';
import { type Letter, LETTERS, type Side, SIDES } from './letters.ts';
import type { Rules } from './read/reading.ts';
import type { Fault, Recorder } from './recording.ts';

const PLAYER_CHOOSES_ON = 5;

/** What was written down about one coup. Any part may be missing. */
export interface Entry {
  winner?: Letter;
  hands?: Record<Side, Hand>;
  totals?: Record<Side, number>;
}

function firstTotal([first, second]: Coup[Side]): number {
  return (valueOf(first) + valueOf(second)) % 10;
}

function thirdOf({ player }: Coup): number {
  return player.length > 2 ? valueOf(player[2]) : STOOD;
}

/** Whether punto banco gives this hand a third card, after what Player really did. */
export function isDueACard(coup: Coup, side: Side): boolean {
  const player = firstTotal(coup.player);
  const banker = firstTotal(coup.banker);
  if (isNatural(player) || isNatural(banker)) return false;
  return side === 'player' ? PUNTO_BANCO.player[player] : PUNTO_BANCO.banker[banker][thirdOf(coup)];
}

/** The hand that the next card goes to, in the order of dealing. None, once the coup is complete. */
export function nextToDraw(coup: Coup): Side | undefined {
  const { player, banker } = coup;
  if (player.length < 2 || banker.length < 2) {
    return player.length <= banker.length ? 'player' : 'banker';
  }
  return SIDES.find((side) => coup[side].length === 2 && isDueACard(coup, side));
}

/**
 * Gives cards to the hands in the order of dealing, from `start` on. Given `all`, it goes on past
 * the end of the coup, so that a card too many is seen as a fault.
 */
export function dealOut(cards: readonly Hand[], start: number, all: boolean): Record<Side, Hand> {
  const hands = { player: NO_HAND, banker: NO_HAND };
  for (let next = start; next < cards.length; next++) {
    const side = nextToDraw({ player: hands.player.cards, banker: hands.banker.cards });
    if (!side && !all) break;
    const to = side ?? (hands.banker.cards.length > 2 ? 'player' : 'banker');
    hands[to] = joined(hands[to], cards[next]);
  }
  return hands;
}

function misdeal(coup: Coup, side: Side, rules: Rules): Fault | undefined {
  const drew = coup[side].length > 2;
  if (drew === isDueACard(coup, side)) return undefined;
  const total = firstTotal(coup[side]);
  const natural = [side, ...SIDES].find((each) => isNatural(firstTotal(coup[each])));
  if (natural) return { code: 'after-natural', side, natural, total: firstTotal(coup[natural]) };
  if (rules === 'chemin' && (side === 'banker' || total === PLAYER_CHOOSES_ON)) return undefined;
  return { code: 'wrong-draw', side, drew, total, third: thirdOf(coup) };
}

/** Checks the cards, and returns their totals if each hand has two or three. */
function checkCards(
  coup: Coup,
  written: Entry['totals'],
  rules: Rules,
  faults: Fault[],
): Entry['totals'] {
  const before = faults.length;
  for (const side of SIDES) {
    const cards = coup[side].length;
    if (cards < 2 || cards > 3) faults.push({ code: 'card-count', side, cards });
  }
  if (faults.length > before) return undefined;
  const totals = { player: totalOf(coup.player), banker: totalOf(coup.banker) };
  for (const side of SIDES) {
    const fault = misdeal(coup, side, rules);
    if (fault) faults.push(fault);
    if (!written || written[side] === totals[side]) continue;
    faults.push({ code: 'wrong-total', side, written: written[side], made: totals[side] });
  }
  return totals;
}

/**
 * Records a coup and whatever is wrong with it, after any `faults` met in reading it. It counts if
 * its winner can be told: the recorded one where there is one, and otherwise the cards'.
 */
export function recordCoup(
  recorder: Recorder,
  row: number,
  { winner, hands, totals: written }: Entry,
  rules: Rules,
  faults: Fault[] = [],
): void {
  const coup = hands && { player: hands.player.cards, banker: hands.banker.cards };
  const ofCards = coup && checkCards(coup, written, rules, faults);
  const totals = ofCards ?? written;
  const due = totals && LETTERS[outcomeOf(totals.player, totals.banker)];
  if (winner && totals && winner !== due) {
    faults.push({ code: 'wrong-call', winner, ...totals, from: ofCards ? 'cards' : 'totals' });
  }
  const letter = winner ?? due;
  if (coup) recorder.checked++;
  if (letter) recorder.add(letter, hands && `${hands.player.names}|${hands.banker.names}`);
  else if (faults.length === 0) faults.push({ code: 'no-result' });
  recorder.report(row, faults, letter !== undefined);
}
