// A game's events and refusals, in words.

import { OUTCOME_NAMES, winnerOf } from '../../rules/coup.ts';
import { resultInWords } from '../../rules/explain.ts';
import { i18n } from '../../text/i18n.ts';
import { pointsText } from '../../text/points.ts';
import { situationInWords } from '../wording.ts';
import type { Objection } from './actions.ts';
import type { GameEvent } from './events.ts';
import type { Sight } from './sight.ts';
import { seatName, type Stage, type CheminTable } from './table.ts';

/** A sentence's subject. `you` lets a language give the one unnamed person its own verb. */
export function subjectOf(table: CheminTable, seat: number): { name: string; you: 'yes' | 'no' } {
  const { people, names } = table.setup;
  const you = seat === 0 && people === 1 && names.length === 0;
  return { name: seatName(table, seat), you: you ? 'yes' : 'no' };
}

/** What a hand knows when it moves: "5", or "3 against a 9". */
export function sightInWords(sight: Sight): string {
  return sight.side === 'player' ? String(sight.total) : situationInWords(sight);
}

function resultEventInWords({ number, coup, ...sums }: GameEvent & { kind: 'result' }): string {
  const [amount, commission] = [sums.amount, sums.commission].map(pointsText);
  const named = { number, result: resultInWords(coup), amount, commission };
  switch (winnerOf(coup)) {
    case 'banker':
      return i18n._(
        'Coup {number}: {result} The bank won {amount}, and paid {commission} of it as commission.',
        named,
      );
    case 'player':
      return i18n._('Coup {number}: {result} The bank paid {amount}.', named);
    case 'tie':
      return i18n._('Coup {number}: {result} The stakes went back.', named);
  }
}

export function eventInWords(event: GameEvent, table: CheminTable): string {
  const named = {
    ...('seat' in event && subjectOf(table, event.seat)),
    ...('amount' in event && { amount: pointsText(event.amount) }),
    ...('side' in event && { hand: OUTCOME_NAMES[event.side] }),
  };
  switch (event.kind) {
    case 'sentence':
      return event.text;
    case 'shuffled':
      return i18n._('The cut card came out, and the shoe was shuffled.');
    case 'no-stakes':
      return i18n._('Nobody staked, so the bank passed on.');
    case 'result':
      return resultEventInWords(event);
    case 'bank':
      return i18n._('{you, select, yes {You} other {{name}}} put up a bank of {amount}.', named);
    case 'decline':
      return i18n._('{you, select, yes {You} other {{name}}} declined the bank.', named);
    case 'stake':
      return i18n._('{you, select, yes {You} other {{name}}} staked {amount}.', named);
    case 'pass':
      return i18n._('{you, select, yes {You} other {{name}}} staked nothing.', named);
    case 'banco':
      return event.returned
        ? i18n._(
            '{you, select, yes {You} other {{name}}} called Banco for {amount}, and the other stakes went back.',
            named,
          )
        : i18n._('{you, select, yes {You} other {{name}}} called Banco for {amount}.', named);
    case 'took-cards':
      return i18n._('{you, select, yes {You} other {{name}}} took Player’s cards.', named);
    case 'draw':
      return i18n._('{you, select, yes {You} other {{name}}} drew as {hand}.', named);
    case 'stand':
      return i18n._('{you, select, yes {You} other {{name}}} stood as {hand}.', named);
    case 'keep':
      return i18n._('{you, select, yes {You} other {{name}}} kept the bank, now {amount}.', named);
    case 'withdraw':
      return i18n._('{you, select, yes {You} other {{name}}} withdrew with {amount}.', named);
  }
}

const WAITING_FOR: Record<Stage, string> = {
  offer: i18n._('The bank must first be taken or declined.'),
  stakes: i18n._('The stakes are still being placed.'),
  player: i18n._('The cards are dealt, and Player is to move.'),
  banker: i18n._('The cards are dealt, and Banker is to move.'),
  won: i18n._('The bank has won: it must be kept or withdrawn.'),
  settled: i18n._('The coup is over, and the next has not begun.'),
  over: i18n._('The game is over.'),
};

export function refusalInWords(refusal: Objection, table: CheminTable): string {
  const named = {
    bank: pointsText(table.bank),
    limit: 'limit' in refusal ? pointsText(refusal.limit) : '',
  };
  switch (refusal.code) {
    case 'out-of-turn':
      return WAITING_FOR[refusal.stage];
    case 'no-win-to-withdraw':
      return i18n._('The banker may withdraw only after a win.');
    case 'decimals':
      return i18n._('A stake is a number of points with at most two decimals.');
    case 'too-little':
      return i18n._('The smallest bank or stake is {limit}.', named);
    case 'more-than-held':
      return i18n._('That is more than the points in hand: {limit}.', named);
    case 'no-room':
      return i18n._(
        'The stakes together cannot exceed the bank of {bank}: there is room for {limit}.',
        named,
      );
    case 'cannot-cover':
      return i18n._(
        'Banco stakes the whole bank of {bank}, and there are only {limit} in hand.',
        named,
      );
    case 'forced': {
      const where = { hand: OUTCOME_NAMES[refusal.sight.side], cards: sightInWords(refusal.sight) };
      return refusal.move === 'draw'
        ? i18n._('There is no choice here: {hand} must draw on {cards}.', where)
        : i18n._('There is no choice here: {hand} must stand on {cards}.', where);
    }
  }
}
