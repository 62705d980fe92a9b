// Was a coup dealt by the rules, and called as its cards say?

import { valueOf } from '../rules/cards.ts';
import { type Coup, isNatural, OUTCOME_NAMES, outcomeOf, totalOf } from '../rules/coup.ts';
import { PUNTO_BANCO, STOOD } from '../rules/drawing.ts';
import { counted } from '../text/numbers.ts';
import type { Hand } from './hands.ts';
import { type Fault, type Letter, LETTERS, OUTCOME_OF, type Recorder } from './recording.ts';

export const SIDES = ['player', 'banker'] as const;
export type Side = (typeof SIDES)[number];

/** In chemin de fer, Player chooses on 5 and Banker on every total. */
export type Rules = 'punto-banco' | 'chemin';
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
  const [player, banker] = [firstTotal(coup.player), firstTotal(coup.banker)];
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

function against(third: number): string {
  if (third === STOOD) return 'after Player stood';
  if (third === 0) return 'against a ten or court card';
  return `against ${{ 1: 'an ace', 8: 'an 8' }[third] ?? `a ${third}`}`;
}

function misdeal(coup: Coup, side: Side, rules: Rules): string | undefined {
  const drew = coup[side].length > 2;
  if (drew === isDueACard(coup, side)) return undefined;
  const name = OUTCOME_NAMES[side];
  const total = firstTotal(coup[side]);
  const natural = [side, ...SIDES].find((each) => isNatural(firstTotal(coup[each])));
  if (natural) {
    const whose = natural === side ? 'on a' : `against ${OUTCOME_NAMES[natural]}’s`;
    const value = firstTotal(coup[natural]);
    return `${name} drew ${whose} natural ${value}; the rules say that nobody draws after a natural`;
  }
  if (rules === 'chemin' && (side === 'banker' || total === PLAYER_CHOOSES_ON)) return undefined;
  const when = side === 'banker' ? ` ${against(thirdOf(coup))}` : '';
  const [did, should] = drew ? ['drew', 'stand'] : ['stood', 'draw'];
  return `${name} ${did} on ${total}${when}; the rules say ${should}`;
}

function miscall(winner: Letter, { player, banker }: Record<Side, number>, source: string): Fault {
  const nameOf = (letter: Letter): string =>
    letter === 'T' ? 'a tie' : `a ${OUTCOME_NAMES[OUTCOME_OF[letter]]} win`;
  const message =
    `Recorded as ${nameOf(winner)}, but the ${source} give Player ${player} and Banker ${banker}, ` +
    `which is ${nameOf(LETTERS[outcomeOf(player, banker)])}`;
  return { kind: 'miscalled', message };
}

/** Checks the cards, and returns their totals if each hand has two or three. */
function checkCards(
  coup: Coup,
  written: Entry['totals'],
  rules: Rules,
  faults: Fault[],
): Entry['totals'] {
  const odd = SIDES.filter((side) => coup[side].length < 2 || coup[side].length > 3);
  for (const side of odd) {
    const has = `${OUTCOME_NAMES[side]} has ${counted(coup[side].length, 'card')}`;
    faults.push({ kind: 'misdealt', message: `${has}; the rules give a hand two or three` });
  }
  if (odd.length > 0) return undefined;
  const totals = { player: totalOf(coup.player), banker: totalOf(coup.banker) };
  for (const side of SIDES) {
    const message = misdeal(coup, side, rules);
    if (message) faults.push({ kind: 'misdealt', message });
    if (!written || written[side] === totals[side]) continue;
    faults.push({
      kind: 'miscalled',
      message: `${OUTCOME_NAMES[side]}’s total is recorded as ${written[side]}, but the cards make ${totals[side]}`,
    });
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
    faults.push(miscall(winner, totals, ofCards ? 'cards' : 'totals'));
  }
  const letter = winner ?? due;
  if (coup) recorder.checked++;
  if (letter) recorder.add(letter, hands && `${hands.player.names}|${hands.banker.names}`);
  else if (faults.length === 0) faults.push({ kind: 'unread', message: 'The row has no result' });
  recorder.report(row, faults, letter !== undefined);
}
